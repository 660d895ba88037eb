import type { IncomingHttpHeaders } from 'node:http';
import { CallError } from '../io/errors.js';
import { tryExactJson } from '../io/exact-json.js';
import { asText, isObject, tooDeep, tryJson, valueAt } from '../io/json.js';
import { limits } from '../io/limits.js';
import { hideSecrets } from '../io/secret-names.js';
import { clip } from '../io/text.js';
import { requestSecrets } from './credentials.js';
import { joinEvents, looksLikeEvents, parseEvents, throwReportedError } from './event-stream.js';
import { classify } from './failure.js';
import type { ModelResponse, Piece } from './messages/format.js';
import { readMessage } from './messages/read-message.js';
import { type ModelRequest, requestedModel } from './model-request.js';
import { readResponse } from './unpack.js';
import { type CallUsage, usageByCall } from './usage.js';

/** What came back from an upstream, as far as it came. */
export interface Received {
  /** Absent where nothing came. */
  status?: number;
  headers: IncomingHttpHeaders;
  /** Absent where it is too large or cannot be decompressed. */
  text?: string;
  /** `hung up` is the client's doing, and `broken` the upstream's. */
  ending: 'complete' | 'hung up' | 'broken';
  problem?: string;
}

/** What the copy of a response says. */
export interface Reading {
  /** What the model said and asked for. */
  pieces: Piece[];
  /** Absent where the response gave no count. */
  usage?: CallUsage[];
  model?: string;
  /** It is a model's whole answer. */
  whole?: boolean;
  /** Why tool calls may have gone unseen. */
  unread?: string;
  /** The provider's own trouble. */
  outage?: CallError;
  /** The provider found fault with the request. */
  refused?: boolean;
}

const unread = (what: string): Reading => ({ pieces: [], unread: what });
const failed = (more: Partial<Reading>): Reading => ({ pieces: [], usage: [], ...more });

function parseResponse(text: string, streamed: boolean): ModelResponse | string | undefined {
  const value = streamed ? parseEvents(text) : tryExactJson(text);
  if (tooDeep(value)) return undefined;
  // Gemini streams a JSON list unless it is asked for events.
  if (Array.isArray(value)) return joinEvents(value);
  if (!isObject(value)) return undefined;
  throwReportedError(value);
  return readResponse(value);
}

function readAnswer(request: ModelRequest, { headers, text = '', ending }: Received): Reading {
  const streamed = asText(headers['content-type']).includes('event-stream') || looksLikeEvents(text);
  const cut = unread('a model response that was cut off');
  let response: ReturnType<typeof parseResponse>;
  try {
    response = parseResponse(text, streamed);
  } catch (error) {
    if (ending === 'hung up') return cut;
    // An error inside a response with status 200 is the provider's, whatever it is called.
    if (error instanceof CallError && error.fault !== 'unusable')
      return { ...cut, outage: error.fault === 'crash' ? new CallError('transient', error.message) : error };
  }
  if (typeof response !== 'object') return ending === 'hung up' ? cut : unread('a model response in no known format');
  const pieces = response.messages.flatMap((message) => readMessage(message).pieces);
  const usage = usageByCall(response.usage);
  return {
    pieces,
    usage: usage.length ? usage : undefined,
    model: asText(response.model ?? '') || requestedModel(request),
    // Clients hang up once they have a stream's last event.
    whole: ending === 'complete' || /\[DONE\]|"message_stop"|"response\.completed"/.test(text),
    unread: pieces.find((piece) => piece.kind === 'unknown')?.what,
  };
}

function readEmbedding(request: ModelRequest, text = ''): Reading {
  const value = tryJson(text);
  const whole = isObject(value) && !value.error;
  return { pieces: [], usage: usageByCall(valueAt(value, 'usage')), model: requestedModel(request), whole };
}

export function readModelResponse(request: ModelRequest, received: Received): Reading {
  const { kind, upstream } = request;
  const { status = 0, ending, headers } = received;
  if (kind === 'other') return failed({});
  if (kind === 'lookup') return failed({ whole: status === 200 && ending === 'complete' });
  if (status >= 400) {
    const body = hideSecrets(received.text ?? '', requestSecrets(request));
    const message = `${upstream.host} answered ${status}: ${clip(body, limits.reasonCharacters)}`;
    const error = classify({ message, status, body, headers: headers as Record<string, string> });
    return failed(error.fault === 'crash' ? { refused: true } : { outage: error });
  }
  const reading =
    kind === 'embedding'
      ? readEmbedding(request, received.text)
      : kind === 'unknown'
        ? unread(`a call to ${clip(request.path.replace(/\?.*/s, ''), 60)}, whose protocol the gateway does not read`)
        : status >= 300
          ? unread('a model call that was redirected')
          : received.text === undefined
            ? unread('a model response that is too large, or compressed in an unknown way')
            : readAnswer(request, received);
  if (ending !== 'broken' || reading.whole) return reading;
  const outage = new CallError('transient', `the connection to ${upstream.host} failed: ${received.problem ?? ''}`);
  return status ? { ...reading, outage } : failed({ outage });
}
