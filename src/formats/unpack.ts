import { isObject, type JsonObject, own } from '../io/json.js';
import { joinEvents, looksLikeEvents, parseEvents, throwReportedError } from './event-stream.js';
import { withHostedCalls } from './hosted-calls.js';
import { type HttpResponse, readHttpBody } from './http-body.js';
import { HTTP_RESPONSE, RESULT, STREAM } from './markers.js';
import type { ModelResponse } from './messages/format.js';
import { firstReading } from './messages/formats.js';

/** What an agent returned, out of its wrapping: a plain value, or a vendor's or a framework's response. */
export type Unpacked = { value: unknown } | { response: ModelResponse };

export const isWrapped = (value: unknown): boolean =>
  isObject(value) && [STREAM, HTTP_RESPONSE, RESULT].some((key) => key in value);

/** A vendor's response, or a single message from the assistant. */
export function readResponse(value: JsonObject): ModelResponse | undefined {
  const response = firstReading((format) => format.response?.(value));
  if (response) return withHostedCalls(response);
  const isMessage = value.role === 'assistant' && !('output' in value || 'messages' in value);
  return isMessage ? { messages: [value], oneCall: true } : undefined;
}

/** With `mapped`, the suite says where the keys of a JSON reply are, so it is not taken for a vendor's response. */
export function unpack(raw: unknown, options: { streamPath?: string; mapped?: boolean } = {}): Unpacked {
  if (typeof raw === 'string' && looksLikeEvents(raw)) return unpack({ [STREAM]: parseEvents(raw) }, options);
  if (!isObject(raw)) return { value: raw };
  if (isObject(raw[HTTP_RESPONSE])) return unpack(readHttpBody(raw[HTTP_RESPONSE] as unknown as HttpResponse), options);
  if (isObject(raw[RESULT])) return { response: raw[RESULT] as unknown as ModelResponse };
  const events = own(raw, STREAM);
  if (Array.isArray(events)) {
    const joined = joinEvents(events, options.streamPath);
    // The pieces of a stream of text may themselves be server-sent events.
    return typeof joined === 'string' ? unpack(joined) : { response: joined };
  }
  const response = options.mapped ? undefined : readResponse(raw);
  if (!response) return { value: raw };
  throwReportedError(raw);
  return { response };
}
