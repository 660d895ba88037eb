import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import { createSecureServer } from 'node:http2';
import type { Duplex } from 'node:stream';
import { type Destination, type HostRules, isDecrypted, parseHost, treatConnection } from '../../io/host-patterns.js';
import { type Authority, createAuthority } from './authority.js';
import { createProxyEnvironment, type ProxyEnvironment } from './environment.js';
import { openTunnel } from './tunnel.js';

const TLS_HANDSHAKE = 0x16;

/** What the gateway does with one process's connections. */
export interface ProxyClient {
  /** Answers a request that came through a decrypted connection to `origin`. */
  serve: (origin: URL, incoming: IncomingMessage, outgoing: ServerResponse) => void;
  /** Told of a connection that was refused: by us, or as a direct one by the process itself. */
  refused: (destination: Required<Destination>, direct: boolean) => void;
}

/** Answers CONNECT. A named host is decrypted with the run's own certificates, and any other is tunnelled or refused. */
export class HostProxy {
  private readonly sockets = new Set<Duplex>();

  private constructor(
    private readonly rules: HostRules,
    private readonly authority: Authority,
    readonly environment: ProxyEnvironment,
  ) {}

  static async open(rules: HostRules): Promise<HostProxy> {
    const authority = await createAuthority();
    return new HostProxy(rules, authority, createProxyEnvironment(rules, authority.certificate));
  }

  /** `client` is absent if the request had no valid token. */
  async connect({ url = '', headers }: IncomingMessage, socket: Duplex, client?: ProxyClient): Promise<void> {
    this.keep(socket);
    const { hostname, port } = parseHost(url) ?? {};
    // Our preloads say which of the two they are doing.
    const { 'agent-evals-connection': preload } = headers;
    const refuse = (status: string) => void socket.end(`HTTP/1.1 ${status}\r\ncontent-length: 0\r\n\r\n`);
    const accept = () => preload === 'routed' || socket.write('HTTP/1.1 200 Connection established\r\n\r\n');
    if (!client) {
      refuse('407 Proxy Authentication Required\r\nproxy-authenticate: Basic realm="agent-evals"');
      return;
    }
    if (!hostname || !port) {
      refuse('400 Bad Request');
      return;
    }
    const treatment = treatConnection(this.rules, { hostname, port });
    if (treatment === 'deny' || preload === 'refused') {
      client.refused({ hostname, port }, treatment !== 'deny');
      refuse('403 Denied by gateway.hosts');
      return;
    }
    if (isDecrypted(treatment)) {
      accept();
      return this.decrypt(socket, { hostname, port }, client);
    }
    const upstream = await openTunnel({ hostname, port }).catch(() => undefined);
    if (!upstream) {
      refuse('502 Bad Gateway');
      return;
    }
    this.keep(upstream).on('close', () => socket.end());
    accept();
    socket
      .on('close', () => upstream.destroy())
      .pipe(upstream)
      .pipe(socket);
  }

  close(): void {
    for (const socket of this.sockets) socket.destroy();
    this.environment.close();
  }

  private keep(socket: Duplex): Duplex {
    this.sockets.add(socket);
    return socket.on('error', () => socket.destroy()).on('close', () => this.sockets.delete(socket));
  }

  private async decrypt(socket: Duplex, { hostname, port }: Required<Destination>, client: ProxyClient): Promise<void> {
    await once(socket, 'readable');
    const first = socket.read() as Buffer | null;
    if (!first) return void socket.destroy();
    socket.unshift(first);
    const secure = first[0] === TLS_HANDSHAKE;
    const origin = new URL(`${secure ? 'https' : 'http'}://${hostname}:${port}`);
    // HTTP/2's requests and responses stand in for HTTP/1's, as they are made to.
    const serve = (incoming: unknown, outgoing: unknown) => {
      client.serve(origin, incoming as IncomingMessage, outgoing as ServerResponse);
    };
    const server = secure
      ? createSecureServer({ ...(await this.authority.issue(hostname)), allowHTTP1: true }, serve)
      : createServer({ keepAliveTimeout: 0 }, serve);
    server.emit('connection', socket);
    if (!secure) socket.resume();
  }
}
