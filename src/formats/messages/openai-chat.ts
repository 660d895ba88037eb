import { asList, asText, isObject, type JsonObject, objectsIn, valueAt } from '../../io/json.js';
import { readToolCall } from '../tool-call.js';
import {
  callPiece,
  isEmpty,
  type MessageFormat,
  MISSING_CALL,
  type Piece,
  textPiece,
  unknownPart,
  unknownPiece,
} from './format.js';
import { joinChunks } from './openai-chat-stream.js';

const readCalls = (calls: unknown): Piece[] =>
  asList(calls).map((raw) => {
    const call = readToolCall(raw);
    const id = valueAt(raw, 'id');
    return call
      ? { kind: 'call', id: typeof id === 'string' ? id : undefined, call }
      : unknownPiece('a tool call with no name');
  });

/** The tools that Groq ran itself. */
const readExecuted = (tools: unknown): Piece[] =>
  asList(tools).map((tool) =>
    callPiece(undefined, valueAt(tool, 'name') ?? valueAt(tool, 'type'), valueAt(tool, 'arguments'), {
      unmarked: true,
      result: valueAt(tool, 'output') ?? undefined,
    }),
  );

/** Azure gives no message for a choice that it filtered, and Mistral gives a list where it ran tools. */
function messagesOf({ message, messages, finish_reason: reason }: JsonObject): JsonObject[] {
  const written = isObject(message) ? [message] : reason === 'content_filter' ? [{ content: '' }] : objectsIn(messages);
  const showsCall = written.some((each) => !isEmpty(each.tool_calls ?? each.toolCalls ?? each.function_call));
  const missing = written.length && !showsCall && (reason === 'tool_calls' || reason === 'function_call');
  return [...(missing ? [{ content: [unknownPart(MISSING_CALL)] }] : []), ...written].map((each) => ({
    role: 'assistant',
    ...each,
  }));
}

function response({ choices, usage, model, citations, search_results: found }: JsonObject) {
  const all = objectsIn(choices);
  const byChoice = all.map(messagesOf);
  if (!all[0] || byChoice.some(isEmpty)) return undefined;
  // With several choices, the first is the answer and the others count as said too.
  const messages = byChoice.reverse().flat();
  const cited = messages
    .flatMap(({ annotations }) => objectsIn(annotations))
    .filter(({ type }) => type === 'url_citation');
  const showsTools = messages.some((message) => !isEmpty(message.executed_tools));
  const sources = showsTools ? undefined : [found, citations, cited].find((list) => !isEmpty(list));
  const hosted = sources ? [{ name: 'web_search', result: sources }] : [];
  return { messages, usage, model, hosted, finished: all[0].finish_reason !== 'length', oneCall: true };
}

function error(event: JsonObject): unknown {
  const choices = objectsIn(event.choices);
  const stopped = choices
    .map((choice) => asText(choice.finish_reason))
    .find((reason) => /^(error|insufficient_system_resource)$/.test(reason));
  return choices.find((choice) => choice.error)?.error ?? valueAt(event, 'x_groq.error') ?? stopped;
}

/** OpenAI's Chat Completions, and the many servers and libraries that copy it. */
export const openaiChat: MessageFormat = {
  keys: {
    tool_calls: readCalls,
    toolCalls: readCalls,
    function_call: readCalls,
    executed_tools: readExecuted,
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
  ignoredParts: ['image_url', 'input_audio', 'file', 'document_url', 'reference'],
  response,
  error,
  stream: {
    recognises: ({ choices }) => objectsIn(choices).some((choice) => 'delta' in choice),
    join(events, done) {
      const joined = joinChunks(events, done);
      return joined && response(joined);
    },
  },
};
