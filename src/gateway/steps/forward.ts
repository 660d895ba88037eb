import { once } from 'node:events';
import type { IncomingHttpHeaders } from 'node:http';
import { Agent, type Dispatcher, EnvHttpProxyAgent } from 'undici';
import { now } from '../../calls/record.js';
import { decompress } from '../../formats/compressed-body.js';
import { readModelResponse, type Received } from '../../formats/model-response.js';
import { errorMessage } from '../../io/errors.js';
import { asText, valueAt } from '../../io/json.js';
import { BodyCopy } from '../body.js';
import type { Call, Next, Timeline } from './step.js';

export const usesProxy = (): boolean =>
  Object.entries(process.env).some(([name, value]) => /^(https?|all)_proxy$/i.test(name) && value);

/** A model may think for many minutes, so only the trial's own timeout applies. */
export const createDispatcher = (): Dispatcher =>
  new (usesProxy() ? EnvHttpProxyAgent : Agent)({ headersTimeout: 0, bodyTimeout: 0 });

/** These describe one connection, and not the message. */
const hopByHop = /^(host|connection|keep-alive|proxy-.*|te|trailer|transfer-encoding|upgrade|expect|http2-settings)$/;

const endToEnd = (headers: IncomingHttpHeaders): IncomingHttpHeaders =>
  Object.fromEntries(Object.entries(headers).filter(([name]) => !hopByHop.test(name)));

export function basicCredentials({ username, password }: URL): string | undefined {
  const pair = Buffer.from(decodeURIComponent(`${username}:${password}`)).toString('base64');
  return username || password ? `Basic ${pair}` : undefined;
}

/** AWS's client for JavaScript signs a header that only HTTP/2 has, so its signature fails over HTTP/1. */
const signsAuthority = ({ authorization = '' }: IncomingHttpHeaders): boolean =>
  authorization.includes('SignedHeaders=:authority');

/** Passes a request on, and its response back chunk by chunk. A connection that the upstream breaks is broken for the client too. */
async function pass(
  { request, body, outgoing, hungUp: signal, settings }: Call,
  timeline: Timeline,
): Promise<Received> {
  const { method, upstream, path, headers } = request;
  const copy = new BodyCopy();
  let received: Received = { headers: {}, ending: 'complete' };
  try {
    const sent = {
      origin: upstream.origin,
      path,
      method: method as Dispatcher.HttpMethod,
      headers: { authorization: basicCredentials(upstream), ...endToEnd(headers) },
      body,
      signal,
    };
    const response = await (signsAuthority(headers)
      ? (await import('../hosts/http2.js')).requestOverHttp2(sent)
      : settings.dispatcher.request(sent));
    timeline.headers = now();
    received = { ...received, status: response.statusCode, headers: response.headers };
    outgoing.writeHead(response.statusCode, endToEnd(response.headers));
    if (!response.body.readableLength) outgoing.flushHeaders();
    for await (const chunk of response.body as AsyncIterable<Buffer>) {
      timeline.chunks.push({ at: now(), bytes: chunk.length });
      copy.add(chunk);
      if (!outgoing.write(chunk)) await once(outgoing, 'drain', { signal });
    }
    outgoing.end();
  } catch (error) {
    received = {
      ...received,
      ending: signal.aborted ? 'hung up' : 'broken',
      problem: errorMessage(error) || asText(valueAt(error, 'code')),
    };
    // Other requests share an HTTP/2 connection.
    if (outgoing.req.httpVersionMajor > 1) outgoing.destroy(new Error(received.problem));
    else outgoing.socket?.destroySoon();
  }
  const copied = copy.bytes;
  const bytes = copied && decompress(copied, received.headers['content-encoding']);
  return { ...received, bytes, text: bytes?.toString() };
}

export const forward: Next = async (call) => {
  const timeline: Timeline = { began: now(), headers: now(), chunks: [] };
  const received = await pass(call, timeline);
  return { source: 'live', received, timeline, reading: readModelResponse(call.request, received) };
};
