import { asList, asText, canonical, isObject, type JsonObject, own, valueAt, withoutNulls } from '../../io/json.js';
import { clip, listed } from '../../io/text.js';
import { UNREAD } from '../markers.js';
import { isEmpty, type MessageFormat, type Piece, resultPiece, textPiece, unknownPiece } from './format.js';
import { firstReading, messageFormats } from './formats.js';

export interface Message {
  role: 'system' | 'user' | 'assistant' | 'tool';
  pieces: Piece[];
}

const roles: Record<string, Message['role']> = {
  system: 'system',
  developer: 'system',
  user: 'user',
  human: 'user',
  assistant: 'assistant',
  model: 'assistant',
  ai: 'assistant',
  tool: 'tool',
  function: 'tool',
};

const keyReaders: NonNullable<MessageFormat['keys']> = Object.fromEntries(
  messageFormats.toReversed().flatMap(({ keys = {} }) => Object.entries(keys)),
);
const ignoredKeys = new Set(['role', 'content', 'parts', ...messageFormats.flatMap((each) => each.ignoredKeys ?? [])]);
const ignoredParts = new Set(messageFormats.flatMap((format) => format.ignoredParts ?? []));

const quoted = (value: unknown): string => JSON.stringify(clip(asText(value), 40));

function describe(noun: string, value: unknown): string {
  if (!isObject(value)) return `${noun} that is not an object (${quoted(value)})`;
  if (UNREAD in value) return asText(value[UNREAD]);
  const type = value.type ?? value.part_kind;
  if (type !== undefined) return `${noun} of type ${quoted(type)}`;
  return `${noun} with the keys ${listed(Object.keys(value).map(quoted), 4) || 'none'}`;
}

function readPart(written: unknown): Piece[] | undefined {
  if (typeof written === 'string') return [textPiece(written)];
  if (!isObject(written)) return undefined;
  const part = withoutNulls(written);
  const type = asText(part.type);
  return ignoredParts.has(type) ? [] : firstReading((format) => format.part?.(part, type));
}

const readParts = (parts: unknown): Piece[] =>
  asList(parts).flatMap((part) => readPart(part) ?? [unknownPiece(describe('a part', part))]);

/** LangChain repeats a call of `tool_calls` in the content, in the provider's spelling and not always whole. */
const repeats = (inContent: Piece, listedCall: Piece): boolean =>
  inContent.kind === 'call' &&
  listedCall.kind === 'call' &&
  inContent.call.name === listedCall.call.name &&
  (canonical(inContent.call.args) === canonical(listedCall.call.args)
    ? !inContent.id || inContent.id === listedCall.id
    : inContent.id === listedCall.id && isEmpty(inContent.call.args));

/** A key that no format knows may be a timestamp, or may be where this framework keeps its calls or its text. */
function unknownKeys(message: JsonObject, pieces: Piece[]): Piece[] {
  const hasNoTextOrCalls = !pieces.some((piece) => piece.kind === 'call' || (piece.kind === 'text' && piece.text));
  return Object.entries(message)
    .filter(([key, value]) => !ignoredKeys.has(key) && !own(keyReaders, key) && !isEmpty(value))
    .filter(
      ([key, value]) =>
        typeof value === 'object' ||
        (typeof value === 'string' && (hasNoTextOrCalls || /tool|call|function|action/i.test(key))),
    )
    .map(([key]) => unknownPiece(`an assistant message with the key ${quoted(key)}`));
}

function assistantPieces(message: JsonObject, content: Piece[]): Piece[] {
  const fromKeys = Object.entries(message).flatMap(
    ([key, value]) => own(keyReaders, key)?.(value, message, readParts) ?? [],
  );
  const pieces = [...content.filter((piece) => !fromKeys.some((other) => repeats(piece, other))), ...fromKeys];
  return [...pieces, ...unknownKeys(message, pieces)];
}

function toolPieces(message: JsonObject, content: Piece[]): Piece[] {
  const id = message.tool_call_id ?? message.toolCallId;
  if (id === undefined && (!content.length || content.some(({ kind }) => kind === 'result' || kind === 'call')))
    return content;
  const error = valueAt(message.error, 'message') ?? message.error;
  const name = message.name ?? message.tool_name ?? message.function;
  // LangChain states a `status`, and Inspect, which names the `function`, an `error`. Chat Completions has neither.
  const canMark = error !== undefined || message.status !== undefined || message.function !== undefined;
  const failed = error !== undefined || message.status === 'error';
  return [resultPiece(id, name, error ?? message.content ?? message.parts, canMark ? failed : undefined)];
}

/** Reads one message, or one item that stands between messages, in any known format. */
export function readMessage(written: unknown): Message {
  const unknown = (what: string): Message => ({ role: 'assistant', pieces: [unknownPiece(what)] });
  if (!isObject(written)) return unknown(describe('a message', written));
  const item = withoutNulls(written);
  const rewritten = 'role' in item ? item : firstReading((format) => format.message?.(item));
  if (!rewritten) {
    const pieces = readPart(item);
    // Text with no role may be anyone's.
    if (!pieces || isEmpty(item) || pieces.some(({ kind }) => kind === 'text'))
      return unknown(describe('a message', item));
    return { role: pieces.length && pieces.every(({ kind }) => kind === 'result') ? 'tool' : 'assistant', pieces };
  }
  const message = withoutNulls(rewritten);
  const role = own(roles, asText(message.role).toLowerCase());
  if (!role) return unknown(`a message with the role ${quoted(message.role)}`);
  // A UI message of AI SDK 4 repeats the text of its parts as its content.
  const inParts = readParts(message.parts);
  const repeated = typeof message.content === 'string' && joinText(inParts).includes(message.content);
  const content = [...(repeated && inParts.length ? [] : readParts(message.content)), ...inParts];
  if (role === 'assistant') return { role, pieces: assistantPieces(message, content) };
  if (role === 'tool') return { role, pieces: toolPieces(message, content) };
  // What else a user or the system sent is not the agent's doing, so it need not be understood.
  const pieces = content.filter(({ kind }) => kind !== 'unknown');
  return { role: pieces.some(({ kind }) => kind === 'result') ? 'tool' : role, pieces };
}

/** Adjacent text parts are one text, as streams and citations split it anywhere. Text on either side of a call is not. */
export const joinText = (pieces: Piece[]): string =>
  pieces.reduce((all, piece, index) => {
    if (piece.kind !== 'text') return all;
    return all && pieces[index - 1]?.kind !== 'text' ? `${all}\n${piece.text}` : all + piece.text;
  }, '');
