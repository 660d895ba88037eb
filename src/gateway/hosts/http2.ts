import { connect, type IncomingHttpHeaders } from 'node:http2';
import { isIP } from 'node:net';
import { Readable } from 'node:stream';
import { connect as connectSecurely } from 'node:tls';
import { destinationOf } from '../../io/host-patterns.js';
import { openTunnel } from './tunnel.js';

interface Request {
  origin: string;
  path: string;
  method: string;
  headers: IncomingHttpHeaders;
  body: Buffer | Readable;
  signal: AbortSignal;
}

/** Sends one request over HTTP/2, on a connection of its own as AWS's client does. undici only offers that protocol, and cannot insist. */
export async function requestOverHttp2({ origin, path, method, headers, body, signal }: Request) {
  const url = new URL(origin);
  const socket = await openTunnel(destinationOf(url));
  const { hostname: host } = url;
  const session = connect(url, {
    createConnection: () =>
      connectSecurely({ socket, host, servername: isIP(host) ? undefined : host, ALPNProtocols: ['h2'] }),
  });
  const stream = session.request({ ...headers, ':method': method, ':path': path, ':authority': url.host }, { signal });
  const { ':status': statusCode = 0, ...answered } = await new Promise<IncomingHttpHeaders & { ':status'?: number }>(
    (resolve, reject) => {
      session.on('error', reject);
      stream
        .on('response', resolve)
        .on('error', reject)
        .on('close', () => {
          session.destroy();
          reject(new Error('the connection closed before its answer'));
        });
      Readable.from(body).pipe(stream);
    },
  );
  // A stream whose connection is lost ends as a whole one does.
  async function* chunks() {
    yield* stream;
    if (stream.rstCode) throw new Error('the connection closed in the middle of its answer');
  }
  // Node adds a symbol to them, which is no header.
  return { statusCode, headers: Object.fromEntries(Object.entries(answered)), body: Readable.from(chunks()) };
}
