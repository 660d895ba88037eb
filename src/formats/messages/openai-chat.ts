import { asList, isObject, type JsonObject, objectsIn, valueAt, withoutNulls } from '../../io/json.js';
import { readToolCall } from '../tool-call.js';
import { append, type MessageFormat, type Piece, textPiece, unknownPiece } from './format.js';

const readCalls = (calls: unknown): Piece[] =>
  asList(calls).map((raw) => {
    const call = readToolCall(raw);
    const id = valueAt(raw, 'id');
    return call
      ? { kind: 'call', id: typeof id === 'string' ? id : undefined, call }
      : unknownPiece('a tool call with no name');
  });

function response({ choices, usage, model }: JsonObject) {
  const all = objectsIn(choices);
  if (!all[0] || !all.every(({ message }) => isObject(message))) return undefined;
  // With several choices, the first is the answer and the others count as said too.
  const messages = all.map(({ message }) => ({ role: 'assistant', ...(message as JsonObject) })).reverse();
  return { messages, usage, model, finished: all[0].finish_reason !== 'length', oneCall: true };
}

function joinChoice(chunks: JsonObject[]): JsonObject {
  let message: JsonObject = { content: '' };
  const calls: { id?: unknown; index: unknown; function: JsonObject }[] = [];
  for (const { delta } of chunks) {
    const { content, refusal, tool_calls: parts, function_call: old, ...rest } = isObject(delta) ? delta : {};
    message = { ...message, ...withoutNulls(rest) };
    append(message, 'refusal', refusal);
    // Content that is not text goes where the message's reader will name it as not understood.
    if (typeof (content ?? '') !== 'string') message.content_delta = content;
    append(message, 'content', content);
    for (const { id, index, function: piece, custom } of objectsIn(old ? [{ function: old }] : parts)) {
      // Some servers give every call the same index, and tell them apart by id.
      let call = calls.findLast((each) => each.index === index && (!id || each.id === id));
      if (!call) calls.push((call = { id, index, function: {} }));
      call.function.name ||= valueAt(piece ?? custom, 'name');
      append(call.function, 'arguments', valueAt(piece, 'arguments') ?? valueAt(custom, 'input'));
    }
  }
  return {
    message: { ...message, tool_calls: calls },
    finish_reason: chunks.findLast((chunk) => chunk.finish_reason)?.finish_reason,
  };
}

/** OpenAI's Chat Completions, and the many servers and libraries that copy it. */
export const openaiChat: MessageFormat = {
  keys: {
    tool_calls: readCalls,
    toolCalls: readCalls,
    function_call: readCalls,
    refusal: (text) => [textPiece(text)],
    audio: (audio) => [textPiece(valueAt(audio, 'transcript'))],
  },
  ignoredKeys: [
    ...['id', 'name', 'type', 'model', 'annotations', 'metadata', 'usage', 'parsed', 'extra_content'],
    ...['reasoning', 'reasoning_content', 'reasoning_details', 'thinking_blocks', 'provider_specific_fields'],
  ],
  part(part, type) {
    if (type === 'text') return [textPiece(part.text ?? part.content)];
    return type === 'refusal' ? [textPiece(part.refusal)] : undefined;
  },
  ignoredParts: ['image_url', 'input_audio', 'file'],
  response,
  stream: {
    recognises: ({ choices }) => objectsIn(choices).some((choice) => 'delta' in choice),
    join(events, done) {
      const chunks = events.flatMap(({ choices }) => objectsIn(choices));
      const indexes = [...new Set(chunks.map(({ index }) => index ?? 0))];
      const choices = indexes.map((index) => joinChoice(chunks.filter((chunk) => (chunk.index ?? 0) === index)));
      if (!done && !choices.every((choice) => choice.finish_reason)) return undefined;
      const last = (key: string) => events.findLast((event) => event[key])?.[key];
      return response({ choices, usage: last('usage'), model: last('model') });
    },
  },
};
