import { CallError } from '../io/errors.js';
import { isObject } from '../io/json.js';
import { clip } from '../io/text.js';
import type { HttpRequest } from '../schema/reply.js';
import { withoutBinary } from './binary.js';
import { decodeBody } from './compressed-body.js';
import { readRequestBody } from './http-request.js';
import type { ModelRequest } from './model-request.js';
import type { Reading, Received } from './model-response.js';

// Requests to a host that is no model: a search, a payment provider, an MCP server.

const KEPT_CHARACTERS = 100_000;

type Head = Omit<ModelRequest, 'kind' | 'body'>;

/** `bytes` is absent where the body is too large. It is then not cached, and neither is one that is not text. */
export function readServiceRequest(head: Head, bytes: Buffer | undefined): ModelRequest {
  const text = bytes && decodeBody(bytes, head.headers['content-encoding']);
  if (text === undefined || text.includes('\uFFFD')) return { ...head, kind: 'service' };
  const body = readRequestBody(text, head.headers['content-type']);
  return { ...head, kind: 'service', body: { text, json: isObject(body) ? withoutBinary(body) : {} } };
}

export function toHttpRequest({ method, upstream, path, body }: ModelRequest): HttpRequest {
  const parsed = body && Object.keys(body.json).length > 0;
  const text = body ? clip(body.text, KEPT_CHARACTERS) : '[not text, or too large]';
  return { method, url: upstream.origin + path, body: parsed ? body.json : text === '{}' ? {} : text || undefined };
}

/** An answer that turns on the caller's key, or on the moment, is not `whole`, so it is not cached. */
export function readServiceResponse({ upstream }: ModelRequest, { status = 0, ending, problem }: Received): Reading {
  const failure =
    ending === 'broken'
      ? `the connection to ${upstream.host} failed: ${problem ?? ''}`
      : status === 429 || status >= 500
        ? `${upstream.host} answered ${status}.`
        : undefined;
  const whole = !failure && ending === 'complete' && ![206, 304, 401, 402, 403, 407, 408].includes(status);
  return { pieces: [], usage: [], whole, outage: failure ? new CallError('transient', failure) : undefined };
}
