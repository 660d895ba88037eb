import { once } from 'node:events';
import { connect } from 'node:net';
import type { Duplex } from 'node:stream';
import { getProxyForUrl } from 'proxy-from-env';
import { Client } from 'undici';
import { type Destination, isLoopback } from '../../io/host-patterns.js';
import { basicCredentials } from '../steps/forward.js';

/** Opens a connection to a host that is not decrypted, through the run's own proxy if it has one. */
export async function openTunnel({ hostname, port }: Required<Destination>): Promise<Duplex> {
  const authority = `${hostname}:${port}`;
  const outer = isLoopback(hostname) ? '' : getProxyForUrl(`https://${authority}`);
  if (!outer) {
    const socket = connect({ host: hostname.replace(/^\[|\]$/g, ''), port, noDelay: true });
    await once(socket, 'connect');
    return socket;
  }
  const proxy = new URL(outer);
  const headers = { host: authority, 'proxy-authorization': basicCredentials(proxy) };
  const { socket, statusCode } = await new Client(proxy.origin).connect({ path: authority, headers });
  if (statusCode === 200) return socket;
  socket.destroy();
  throw new Error(`the proxy answered ${statusCode}`);
}
