import { decoded } from '../../io/exact-json.js';
import { asText, isObject, type JsonObject } from '../../io/json.js';
import type { ToolCall } from '../../schema/reply.js';
import { UNREAD } from '../markers.js';

/** What a message is made of, in any format. `unknown` stands for something that no reader understood. */
export type Piece =
  | { kind: 'text'; text: string }
  | { kind: 'call'; id?: string; call: ToolCall }
  /** `failed` is absent where the format has no mark for an error. */
  | { kind: 'result'; id?: string; name?: string; value: unknown; failed?: boolean }
  | { kind: 'usage'; usage: JsonObject }
  | { kind: 'unknown'; what: string };

/** What a model's response or a framework's result comes down to. */
export interface ModelResponse {
  messages: unknown[];
  /** The final answer, where it is not simply the last message's text. */
  answer?: unknown;
  usage?: unknown;
  model?: unknown;
  finished?: boolean;
  /** Set where it is one model call, which says nothing of the calls that a service made before it. */
  oneCall?: boolean;
  /** Calls of the provider's own tools that show only in metadata. One with no name says just that some tool ran. */
  hosted?: Partial<ToolCall>[];
}

/**
 * How to read one vendor's or framework's shapes. Each function returns `undefined` for a shape that is not its own.
 * Null values have already been removed from the messages and parts that it is given.
 */
export interface MessageFormat {
  /** Rewrites a message that has no `role` as one with `role` and `content`. */
  message?: (message: JsonObject) => JsonObject | undefined;
  /** Reads a message's keys other than its role and content. */
  keys?: Record<string, (value: unknown, message: JsonObject, readParts: (parts: unknown) => Piece[]) => Piece[]>;
  /** Keys of a message that hold neither a tool call nor anything that the agent said. */
  ignoredKeys?: string[];
  /** Reads one part of a message's content, or an item that stands between messages. */
  part?: (part: JsonObject, type: string) => Piece[] | undefined;
  /** Types of part that hold neither a tool call nor anything that the agent said. */
  ignoredParts?: string[];
  response?: (response: JsonObject) => ModelResponse | undefined;
  /** The error that a response or an event holds, where it is not simply under `error`. */
  error?: (event: JsonObject) => unknown;
  stream?: {
    recognises: (event: JsonObject) => boolean;
    /**
     * Returns `undefined` if the stream stops before its last event. `done` says that it ended with `[DONE]`, and
     * `failed` that it ended with an error, so that what came before is wanted.
     */
    join: (events: JsonObject[], done: boolean, failed?: boolean) => ModelResponse | undefined;
  };
}

const optionalText = (value: unknown): string | undefined => asText(value ?? '') || undefined;

export const unknownPiece = (what: string): Piece => ({ kind: 'unknown', what });

/** A part that is read as an unknown piece. */
export const unknownPart = (what: string): JsonObject => ({ [UNREAD]: what });

export const isEmpty = (value: unknown): boolean =>
  value === undefined || value === '' || (typeof value === 'object' && !Object.keys(value ?? {}).length);

const callWords = /tool|call|function/i;

/** Whether something that no reader knows has a key or a type that speaks of a call. */
export const mayHoldCall = (value: unknown): boolean =>
  typeof value === 'object' &&
  Object.entries(value ?? {}).some(
    ([key, item]) => (!isEmpty(item) && callWords.test(key.endsWith('type') ? asText(item) : key)) || mayHoldCall(item),
  );

/** Stands for the events that a stream's reader passed over, if one of them may hold a call. */
export const unknownEvents = (events: unknown[]): JsonObject[] =>
  events.some(mayHoldCall) ? [unknownPart('an event of an unknown kind that may hold a tool call')] : [];

export const MISSING_CALL = 'a response that stopped for a tool call which it does not show';

export const textPiece = (text: unknown): Piece =>
  typeof text === 'string' ? { kind: 'text', text } : unknownPiece('a text part whose text is not a string');

/** Arguments that are not valid JSON stay text, and a grader that needs them then gives an error. */
export const readArguments = (written: unknown): unknown => (written === '' ? {} : decoded(written ?? undefined));

export const callPiece = (id: unknown, name: unknown, args: unknown, more?: Partial<ToolCall>): Piece =>
  typeof name === 'string' && name
    ? { kind: 'call', id: optionalText(id), call: { name, args: readArguments(args), ...more } }
    : unknownPiece('a tool call with no name');

const isTextPart = (part: unknown): part is { text: string } =>
  isObject(part) && typeof part.text === 'string' && /^$|text$/.test(asText(part.type));

/** A result that is only wrapped in text parts is given as its text. */
function unwrapResult(value: unknown): unknown {
  if (Array.isArray(value) && value.length && value.every(isTextPart)) return value.map(({ text }) => text).join('\n');
  return isTextPart(value) && 'type' in value ? value.text : value;
}

export const resultPiece = (id: unknown, name: unknown, value: unknown, failed?: boolean): Piece => ({
  kind: 'result',
  id: optionalText(id),
  name: optionalText(name),
  value: unwrapResult(value),
  failed,
});

/** What a result adds to the call that it answers. */
export const answerToCall = ({ value, failed }: Piece & { kind: 'result' }): Partial<ToolCall> =>
  failed
    ? { error: value ?? true, unmarked: undefined }
    : { result: value, unmarked: failed === undefined || undefined };

/** Appends a streamed fragment to the text under `key`. */
export function append(target: JsonObject, key: string, fragment: unknown): void {
  if (typeof fragment === 'string') target[key] = asText(target[key] ?? '') + fragment;
}
