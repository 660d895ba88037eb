import { createParser } from 'eventsource-parser';
import { CallError } from '../io/errors.js';
import { asText, isObject, type JsonObject, tryJson, valueAt } from '../io/json.js';
import { clip } from '../io/text.js';
import { classify, type Failure } from './failure.js';
import { withHostedCalls } from './hosted-calls.js';
import type { ModelResponse } from './messages/format.js';
import { firstReading } from './messages/formats.js';

const DONE = '[DONE]';

/** Whether text that nothing labels is server-sent events. */
export const looksLikeEvents = (text: string): boolean =>
  /^(?:(?::|event:|id:|retry:).*\r?\n|\r?\n){0,20}data: ?[{"]/.test(text);

/** The data of each server-sent event: JSON where it is an object or a string, and otherwise its text. */
export function parseEvents(text: string): unknown[] {
  const events: unknown[] = [];
  const parser = createParser({
    onEvent({ event, data }) {
      const value = tryJson(data);
      const parsed = isObject(value) || typeof value === 'string' ? value : data;
      if (event === 'error') events.push({ error: valueAt(parsed, 'error') ?? (parsed || 'error') });
      else if (isObject(parsed) || !/^(ping|heartbeat|keep-?alive|done|end|close)$/.test(event ?? ''))
        events.push(parsed);
    },
  });
  parser.feed(`${text}\n\n`);
  return events;
}

function errorIn(event: JsonObject): unknown {
  // A tool's error is part of a normal run.
  if (asText(event.type).startsWith('tool-')) return undefined;
  const failed = ['error', 'abort', 'response.failed'].includes(asText(event.type));
  const inFormat = () => firstReading((format) => format.error?.(event) || undefined);
  return event.error || valueAt(event, 'response.error') || inFormat() || (failed ? event : undefined);
}

/** What an event, or a response with status 200, reports as its error. */
export function reportedFailure(event: JsonObject): Failure | undefined {
  const error = errorIn(event);
  if (error === undefined) return undefined;
  const message = asText(valueAt(error, 'message') ?? valueAt(error, 'errorText') ?? error);
  const status = ['status', 'status_code', 'code']
    .map((key) => valueAt(error, key))
    .find((code) => typeof code === 'number');
  return { message: `the response reported an error: ${message}`, status, kinds: [message], body: error };
}

export function throwReportedError(event: JsonObject): void {
  const failure = reportedFailure(event);
  if (failure) throw classify(failure);
}

const formatOf = (events: JsonObject[]) =>
  firstReading(({ stream }) => (events.some((event) => stream?.recognises(event)) ? stream : undefined));

/** What a stream had said by the time that it reported an error. */
export function joinFailedEvents(events: JsonObject[]): ModelResponse | undefined {
  const response = formatOf(events)?.join(events, true, true);
  return response && withHostedCalls(response);
}

function textAt(events: unknown[], path: string): string {
  const texts = events.map((event) => valueAt(event, path) ?? undefined).filter((text) => text !== undefined);
  if (texts.length && texts.every((text) => typeof text !== 'object')) return texts.map(asText).join('');
  throw new CallError(
    'unusable',
    `the stream's events have no text at "${path}", which \`agent.http.stream\` names. The first is ${clip(asText(events[0]), 200)}`,
  );
}

/** Joins the events of a stream: into text, or into the response that they spell out. `path` leads to each event's text. */
export function joinEvents(all: unknown[], path?: string): string | ModelResponse {
  const events = all.filter((event) => event !== DONE);
  if (!events.length) throw new CallError('unusable', 'the stream ended without giving anything.');
  const objects = events.filter(isObject);
  objects.forEach(throwReportedError);
  if (path) return textAt(events, path);
  if (events.every((event) => typeof event === 'string')) return events.join('');
  const stream = objects.length === events.length ? formatOf(objects) : undefined;
  if (!stream)
    throw new CallError(
      'unusable',
      `the events of the stream (text/event-stream, or a generator) are in no known format. The first is ${clip(asText(objects[0] ?? events[0]), 150)}. Stream text, or give an HTTP agent \`stream: PATH\`, the path to each event's text.`,
    );
  const response = stream.join(objects, events.length < all.length);
  if (response) return withHostedCalls(response);
  throw new CallError('transient', 'the stream ended before its last event.');
}
