import { randomInt } from 'node:crypto';
import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { CallError } from '../io/errors.js';

/** Systems hand out ports above these, so no other program is given one while its server is still loading. */
const PORTS = { from: 20_000, below: 32_768 };
const TRIES = 40;
/** A server that has just been killed keeps its port for a moment. */
const RETRY_MS = 50;

export interface PortClaim {
  port: number;
  release: () => void;
}

export const fillPort = (text: string, port: number): string => text.replace(/\$\{PORT\}|\$PORT\b/g, String(port));

const succeeds = (event: Promise<unknown>): Promise<boolean> =>
  event.then(
    () => true,
    () => false,
  );

export async function acceptsConnections(host: string, port: number, signal?: AbortSignal): Promise<boolean> {
  const socket = connect({ host, port });
  return succeeds(once(socket, 'connect', { signal })).finally(() => socket.destroy());
}

/** Some systems let a port be bound twice, on different addresses, so it must also refuse a connection. */
async function isFree(host: string, port: number): Promise<boolean> {
  const server = createServer((socket) => socket.destroy());
  try {
    await once(server.listen(port, host), 'listening');
    await once(server.close(), 'close');
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'EADDRINUSE') return false;
  }
  return !(await acceptsConnections(host, port));
}

/**
 * The UDP port of the same number serves as a lock. It keeps this run's other servers, and other runs, away from a port
 * on which nothing listens yet, and the system frees it however we end.
 */
async function tryToClaim(host: string, port: number): Promise<PortClaim | undefined> {
  const lock = createSocket('udp4').unref();
  const locked = succeeds(once(lock, 'listening'));
  lock.bind({ port, address: '127.0.0.1', exclusive: true });
  if ((await locked) && (await isFree(host, port))) return { port, release: () => lock.close() };
  lock.close();
  return undefined;
}

/** A port on which nothing answers, so that whatever answers next is the server that was started for it. */
export async function claimPort(host: string, fixed?: number): Promise<PortClaim> {
  for (let tries = 0; tries < TRIES; tries++) {
    const claim = await tryToClaim(host, fixed ?? randomInt(PORTS.from, PORTS.below));
    if (claim) return claim;
    if (fixed) await sleep(RETRY_MS);
  }
  throw new CallError(
    'fatal',
    fixed
      ? `port ${fixed} is taken, by another program or by this run’s server for another variant or for the holdout. Stop that, or write \${PORT} for the port in \`url\`.`
      : `no free port was found from ${PORTS.from} to ${PORTS.below - 1}.`,
  );
}
