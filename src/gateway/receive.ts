import type { IncomingMessage } from 'node:http';
import { now } from '../calls/record.js';
import { readModelRequest } from '../formats/model-request.js';
import { readServiceRequest, toHttpRequest } from '../formats/service.js';
import { matchesGlob, type Treatment } from '../io/host-patterns.js';
import { receiveBody } from './body.js';
import { relay } from './relay.js';
import { forward } from './steps/forward.js';
import { type Call, refuse } from './steps/step.js';

/** Where a request is going, and what the suite says of that host. */
export interface Route {
  upstream: URL;
  path: string;
  treatment: Treatment;
}

/** Reads a request, and sends it through the steps. One to a host that is only passed is forwarded, and leaves no record. */
export async function receive(
  { upstream, path, treatment }: Route,
  incoming: IncomingMessage,
  way: Pick<Call, 'outgoing' | 'line' | 'ownClient' | 'settings'>,
): Promise<void> {
  const { outgoing, line } = way;
  // Clients that try a WebSocket first fall back to HTTP on this status.
  if (/websocket/i.test(incoming.headers.upgrade ?? '')) {
    refuse(outgoing, 426, 'The gateway of agent-evals speaks HTTP only.');
    return;
  }
  const connection = new AbortController();
  outgoing.once('close', () => {
    if (!outgoing.writableEnded) connection.abort();
  });
  // HTTP/2 has its method, path and host among the headers.
  const headers = Object.fromEntries(Object.entries(incoming.headers).filter(([name]) => !name.startsWith(':')));
  const head = { method: incoming.method ?? 'GET', upstream, path, headers };
  const relayed = receiveBody(incoming).then(async (body) => {
    const bytes = Buffer.isBuffer(body) ? body : undefined;
    const request = (treatment === 'model' ? readModelRequest : readServiceRequest)(head, bytes);
    const listed =
      treatment !== 'model' || line.trial.gradedHosts?.some((host) => matchesGlob(host, upstream.hostname));
    const http = listed ? toHttpRequest(request) : undefined;
    const call = { ...way, request, http, treatment, body, began: now(), hungUp: connection.signal };
    await (treatment === 'pass' ? forward : relay)(call);
  });
  await (treatment === 'pass' ? relayed : line.track(relayed, outgoing));
}
