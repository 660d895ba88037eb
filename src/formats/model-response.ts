import type { IncomingHttpHeaders } from 'node:http';
import { CallError } from '../io/errors.js';
import { tryExactJson } from '../io/exact-json.js';
import { asText, isObject, type JsonObject, objectsIn, tooDeep, tryJson, valueAt } from '../io/json.js';
import { limits } from '../io/limits.js';
import { hideSecrets } from '../io/secret-names.js';
import { clip } from '../io/text.js';
import { parseAmazonEvents } from './amazon-events.js';
import { endsBedrockStream, findBedrockUsage } from './bedrock-counts.js';
import { requestSecrets } from './credentials.js';
import { joinEvents, joinFailedEvents, looksLikeEvents, parseEvents, reportedFailure } from './event-stream.js';
import { blamesRequest, classify, type Failure, isFiltered } from './failure.js';
import { mayHoldCall, type ModelResponse, type Piece } from './messages/format.js';
import { readMessage } from './messages/read-message.js';
import { findBedrockModel } from './model-paths.js';
import { isFollowUp, type ModelRequest, requestedModel } from './model-request.js';
import { readServiceResponse } from './service.js';
import { readResponse } from './unpack.js';
import { type CallUsage, usageByCall } from './usage.js';

/** What came back from an upstream, as far as it came. */
export interface Received {
  /** Absent where nothing came. */
  status?: number;
  headers: IncomingHttpHeaders;
  /** Absent where it is too large or cannot be decompressed. */
  text?: string;
  /** The same, before it is read as text. */
  bytes?: Buffer;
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
  /** It is a model's whole answer, and holds no error. */
  whole?: boolean;
  /** Why tool calls may have gone unseen. */
  unread?: string;
  /** The provider's own trouble. */
  outage?: CallError;
  /** The provider found fault with the request. */
  refused?: boolean;
  /** Set where the provider keeps the response, so that later requests can fetch it. */
  stored?: { id: string; ended: boolean; fetched: boolean };
}

const unread = (what: string): Reading => ({ pieces: [], unread: what });
const failed = (more: Partial<Reading>): Reading => ({ pieces: [], usage: [], ...more });

const CUT_OFF = 'a model response that was cut off';
const NO_FORMAT = 'a model response in no known format';

/** Bedrock's price depends on the id that was asked for, such as `global.…`, which the model's own body leaves out. */
function findModel(request: ModelRequest, answered: unknown): string | undefined {
  const id = findBedrockModel(request.path);
  return id && !id.startsWith('arn:') ? id : asText(answered ?? '') || requestedModel(request);
}

function readPieces(request: ModelRequest, response: ModelResponse): Reading {
  const pieces = response.messages
    .map(readMessage)
    .flatMap((message) => (message.role === 'user' ? [] : message.pieces));
  const usage = usageByCall(response.usage);
  return {
    pieces,
    usage: usage.length ? usage : undefined,
    model: findModel(request, response.model),
    unread: pieces.find((piece) => piece.kind === 'unknown')?.what,
  };
}

/** A filter's block is an answer. Any other error is the provider's own, unless it says that the request was at fault. */
function blame(failure: Failure): Pick<Reading, 'outage' | 'refused'> {
  if (isFiltered(failure)) return {};
  const error = classify(failure);
  if (error.fault !== 'crash') return { outage: error };
  return blamesRequest(failure) ? { refused: true } : { outage: new CallError('transient', error.message) };
}

/** An error inside a response with status 200. What came before it may hold a call. */
function readFailed(request: ModelRequest, value: JsonObject | unknown[], failure: Failure): Reading {
  const blamed = blame({ ...failure, message: hideSecrets(failure.message, requestSecrets(request)) });
  if (blamed.outage && Array.isArray(value)) return { ...unread(CUT_OFF), ...blamed };
  const response = Array.isArray(value) ? joinFailedEvents(objectsIn(value)) : readResponse(value);
  const rest = objectsIn([value].flat()).map((event) => ({ ...event, error: undefined }));
  const before = response ? readPieces(request, response) : mayHoldCall(rest) ? unread(NO_FORMAT) : failed({});
  const saidNothing = before.pieces.every((piece) => piece.kind === 'text' && !piece.text);
  return { ...before, usage: before.usage ?? (saidNothing ? [] : undefined), ...blamed };
}

function readValue(request: ModelRequest, value: JsonObject | unknown[], { text = '', ending }: Received): Reading {
  const failure = objectsIn([value].flat()).map(reportedFailure).find(Boolean);
  if (failure) return readFailed(request, value, failure);
  let response: ModelResponse | string | undefined;
  try {
    response = Array.isArray(value) ? joinEvents(value) : readResponse(value);
  } catch (error) {
    if (ending !== 'hung up' && error instanceof CallError && error.fault !== 'unusable')
      return { ...unread(CUT_OFF), outage: error };
  }
  if (typeof response !== 'object') return unread(ending === 'hung up' ? CUT_OFF : NO_FORMAT);
  // Clients hang up once they have a stream's last event.
  const whole =
    ending === 'complete' ||
    endsBedrockStream(value) ||
    /\[DONE\]|"message_stop"|"(response|interaction)\.completed"/.test(text);
  return { ...readPieces(request, response), whole };
}

/** The id and status of a response or an interaction, as its last event gives them. */
function findState(value: JsonObject | unknown[]): JsonObject | undefined {
  const states = Array.isArray(value) ? objectsIn(value).map((event) => event.response ?? event.interaction) : [value];
  const last = objectsIn(states).at(-1);
  return typeof last?.id === 'string' && typeof last.status === 'string' ? last : undefined;
}

function parseBody({ headers, text = '', bytes }: Received): unknown {
  const type = asText(headers['content-type']);
  if (bytes && type.includes('amazon.eventstream')) return parseAmazonEvents(bytes);
  // Gemini streams a JSON list unless it is asked for events.
  return type.includes('event-stream') || looksLikeEvents(text) ? parseEvents(text) : tryExactJson(text);
}

function readAnswer(request: ModelRequest, received: Received): Reading {
  const { headers, ending } = received;
  const value = parseBody(received);
  if (tooDeep(value) || !(isObject(value) || Array.isArray(value)))
    return unread(ending === 'hung up' ? CUT_OFF : NO_FORMAT);
  const read = readValue(request, value, received);
  const counted = read.usage ? undefined : findBedrockUsage(headers, value);
  const reading = counted ? { ...read, usage: counted, model: read.model ?? requestedModel(request) } : read;
  const state = findState(value);
  if (!state) return reading;
  const going = ['queued', 'in_progress', 'cancelled'].includes(asText(state.status));
  const stored = { id: asText(state.id), ended: !going, fetched: isFollowUp(request) };
  // A stream that stops early has been read as such.
  if (!going || (Array.isArray(value) && !reading.whole)) return { ...reading, stored };
  // Its usage is counted when it has ended.
  return {
    pieces: reading.pieces,
    usage: [],
    unread: 'a background response that was never fetched to its end',
    stored,
  };
}

/** Vertex counts each text by itself. */
const countPredictions = (value: unknown): JsonObject[] =>
  objectsIn(valueAt(value, 'predictions')).map((each) => ({
    input: valueAt(each, 'embeddings.statistics.token_count'),
  }));

function readEmbedding(request: ModelRequest, { text = '', headers }: Received): Reading {
  const value = tryJson(text);
  const failure = isObject(value) ? reportedFailure(value) : undefined;
  if (isObject(value) && failure) return readFailed(request, value, failure);
  const stated = valueAt(value, 'usage') ?? valueAt(value, 'usageMetadata') ?? countPredictions(value);
  const usage = findBedrockUsage(headers, value) ?? usageByCall(stated);
  // On Azure, the request names only a deployment.
  const model = findModel(request, request.path.startsWith('/openai/') ? valueAt(value, 'model') : undefined);
  return { pieces: [], usage, model, whole: isObject(value) };
}

export function readModelResponse(request: ModelRequest, received: Received): Reading {
  const { kind, upstream } = request;
  const { status = 0, ending, headers } = received;
  if (kind === 'other') return failed({});
  if (kind === 'service') return readServiceResponse(request, received);
  if (kind === 'lookup')
    return failed({
      whole: status === 200 && ending === 'complete' && !valueAt(tryJson(received.text ?? ''), 'error'),
    });
  if (status >= 400) {
    const body = hideSecrets(received.text ?? '', requestSecrets(request));
    const message = `${upstream.host} answered ${status}: ${clip(body, limits.reasonCharacters)}`;
    return failed(blame({ message, status, body, headers: headers as Record<string, string> }));
  }
  const reading =
    kind === 'embedding'
      ? readEmbedding(request, received)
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
