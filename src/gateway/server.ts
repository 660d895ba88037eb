import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Duplex } from 'node:stream';
import { type Attempt, refusedConnection } from '../calls/record.js';
import { destinationOf, findOwnTreatment, type HostRules, treatConnection } from '../io/host-patterns.js';
import { loadPrices } from '../models/prices.js';
import type { ModelAddress } from '../process/worker.js';
import type { HostProxy, ProxyClient } from './hosts/proxy.js';
import { Line, type TrialWays } from './line.js';
import { receive, type Route } from './receive.js';
import { createDispatcher, usesProxy } from './steps/forward.js';
import { refuse, type RelaySettings } from './steps/step.js';
import { basePath, isReachedByHost, keyVariables, type Upstream, upstreamPath } from './upstreams.js';

const HOST = '127.0.0.1';
export const PLACEHOLDER_KEY = 'no-key-needed-for-cached-calls';

/** One process's way in. Its calls belong to whichever attempt the process is serving. */
interface Entrance {
  upstreams: Map<string, Upstream>;
  /** Our own model client has none. */
  hosts: HostRules;
  ownClient?: boolean;
  line?: Line;
}

/** The loopback server that stands between agents and what they call, for the length of a run. */
export class GatewayServer {
  /** The calls that belong to no trial, such as those made while an agent loads. */
  readonly strays: Attempt = { role: 'agent', calls: [] };
  private readonly strayLine: Line;
  private readonly entrances = new Map<string, Entrance>();
  private readonly settings: RelaySettings;
  private readonly server = createServer(
    { requestTimeout: 0, keepAliveTimeout: 0, maxHeaderSize: 1 << 17 },
    this.serve.bind(this),
  );
  private proxy?: HostProxy;
  private origin = '';

  constructor(
    private readonly agents: Pick<Entrance, 'upstreams' | 'hosts'> & { outsideTrials?: TrialWays },
    settings: Omit<RelaySettings, 'dispatcher'>,
  ) {
    this.settings = { ...settings, dispatcher: createDispatcher() };
    this.strayLine = new Line(this, this.strays, agents.outsideTrials);
    settings.budget.open(this.strays);
  }

  async listen(): Promise<void> {
    // With the prices at hand, a call is on record before its client can send the next.
    await loadPrices();
    if (Object.keys(this.agents.hosts).length) {
      const proxy = await (await import('./hosts/proxy.js')).HostProxy.open(this.agents.hosts);
      this.proxy = proxy;
      this.server.on('connect', (incoming: IncomingMessage, socket: Duplex, head: Buffer) => {
        const entrance = this.findProxyUser(incoming);
        socket.unshift(head);
        proxy.connect(incoming, socket, entrance && this.asProxyClient(entrance)).catch(() => socket.destroy());
      });
    }
    await once(this.server.listen(0, HOST), 'listening');
    this.origin = `http://${HOST}:${(this.server.address() as AddressInfo).port}`;
  }

  /** A new address for one process of the agent. Its variables are those in `given`, with the gateway's own added. */
  createAddress(given: Record<string, string> = {}): ModelAddress {
    const { upstreams, hosts } = this.agents;
    const routed = new Map([...upstreams].filter((upstream) => !isReachedByHost(upstream, hosts)));
    const address = this.openEntrance({ upstreams: routed, hosts });
    const env = { ...given, ...address.env };
    // Clients refuse to start without a key, even if they never need it.
    if (this.settings.cacheOnly)
      for (const name of keyVariables(upstreams, hosts)) if (!process.env[name]) env[name] = PLACEHOLDER_KEY;
    if (usesProxy())
      env.NO_PROXY = env.no_proxy = [process.env.no_proxy || process.env.NO_PROXY, HOST].filter(Boolean).join(',');
    // Without a password, several clients send no credentials at all.
    const proxy = this.origin.replace('//', `//${address.token}:x@`);
    return { ...address, env: this.proxy?.environment.extend(env, proxy) ?? env };
  }

  /** The random token ties the calls that arrive with it to one process. */
  openEntrance(entrance: Entrance): ModelAddress {
    const token = randomBytes(16).toString('hex');
    this.entrances.set(token, entrance);
    const env = Object.fromEntries(
      [...entrance.upstreams].map(([name, { url }]) => [name, `${this.origin}/${token}/${name}${basePath(url)}`]),
    );
    return { token, env, close: () => this.entrances.delete(token) };
  }

  /** Sends an address's calls to a line, until the function that it returns is called. */
  attach(token: string, line: Line): () => void {
    const entrance = this.entrances.get(token);
    if (entrance) entrance.line = line;
    return () => {
      if (entrance?.line === line) entrance.line = undefined;
    };
  }

  close(): void {
    this.proxy?.close();
    this.server.close().closeAllConnections();
    void this.settings.dispatcher.destroy();
  }

  private findProxyUser({ headers }: IncomingMessage): Entrance | undefined {
    const [token = ''] = Buffer.from(headers['proxy-authorization']?.slice(6) ?? '', 'base64')
      .toString()
      .split(':');
    return this.entrances.get(token);
  }

  private asProxyClient(entrance: Entrance): ProxyClient {
    return {
      serve: (upstream, incoming, outgoing) => {
        const treatment = treatConnection(entrance.hosts, destinationOf(upstream));
        this.pass(entrance, { upstream, path: incoming.url ?? '/', treatment }, incoming, outgoing);
      },
      refused: (destination, direct) => {
        (entrance.line ?? this.strayLine).attempt.calls.push(refusedConnection(destination, direct));
      },
    };
  }

  private serve(incoming: IncomingMessage, outgoing: ServerResponse): void {
    // A client asks a proxy for a plain HTTP address by writing it out in full.
    const [, origin = this.origin, path = ''] = /^(https?:\/\/[^/?]+)?(.*)$/s.exec(incoming.url ?? '') ?? [];
    if (origin === this.origin) {
      this.serveUpstream(path, incoming, outgoing);
      return;
    }
    const entrance = this.proxy && URL.canParse(origin) ? this.findProxyUser(incoming) : undefined;
    if (!entrance) return void outgoing.writeHead(407, { 'proxy-authenticate': 'Basic realm="agent-evals"' }).end();
    incoming.url = path.replace(/^\/?/, '/');
    this.asProxyClient(entrance).serve(new URL(origin), incoming, outgoing);
  }

  private serveUpstream(asked: string, incoming: IncomingMessage, outgoing: ServerResponse): void {
    const [, token = '', name = '', rest = '/'] = /^\/(\w+)\/(\w+)([/?].*)?$/s.exec(asked) ?? [];
    const entrance = this.entrances.get(token);
    const { url: upstream, isDefault } = entrance?.upstreams.get(name) ?? {};
    if (!entrance || !upstream) {
      refuse(outgoing, 403, 'This is not an address that agent-evals gave out.');
      return;
    }
    // Azure's client for JavaScript prefers OPENAI_BASE_URL to its own endpoint, and its key must not go to OpenAI.
    if (name.startsWith('OPENAI_') && isDefault && /[?&]api-version=/.test(rest)) {
      refuse(
        outgoing,
        401,
        'This call is meant for Azure. Set OPENAI_BASE_URL to your Azure endpoint followed by /openai.',
      );
      return;
    }
    const treatment = findOwnTreatment(entrance.hosts, destinationOf(upstream)) ?? 'model';
    const path = upstreamPath(name, upstream, rest.replace(/^\/?/, '/'));
    this.pass(entrance, { upstream, path, treatment }, incoming, outgoing);
  }

  private pass(
    { line = this.strayLine, ownClient }: Entrance,
    route: Route,
    incoming: IncomingMessage,
    outgoing: ServerResponse,
  ): void {
    receive(route, incoming, { outgoing, line, ownClient, settings: this.settings }).catch(() => outgoing.destroy());
  }
}
