import { asText, groupBy, isObject, type JsonObject, objectsIn, own, valueAt } from '../../io/json.js';
import { callPiece, type MessageFormat, resultPiece, textPiece } from './format.js';

const roles: Record<string, string> = {
  ai: 'assistant',
  human: 'user',
  system: 'system',
  tool: 'tool',
  function: 'tool',
};

function message(written: JsonObject): JsonObject | undefined {
  // JavaScript serialises a message as its class and the arguments of its constructor.
  const serialised = written.type === 'constructor' && Array.isArray(written.id);
  const type = asText(serialised ? (written.id as unknown[]).at(-1) : written.type);
  const fields = serialised ? written.kwargs : (written.data ?? written);
  if (!isObject(fields) || !('content' in fields)) return undefined;
  const role = own(roles, type.replace(/Message(Chunk)?$/, '').toLowerCase()) ?? fields.role;
  return role === undefined ? undefined : { ...fields, role };
}

const isAnswer = (value: JsonObject): boolean => !('role' in value) && message(value)?.role === 'assistant';

function join(events: JsonObject[]) {
  const chunks = events.map((event) => (isAnswer(event) ? (message(event) ?? {}) : { content: [event] }));
  const fragments = chunks.flatMap((chunk) => objectsIn(chunk.tool_call_chunks));
  const calls = [...groupBy(fragments, ({ index, id }) => asText(index ?? id)).values()].map((parts) => ({
    id: parts[0]?.id,
    name: parts[0]?.name,
    args: parts.map(({ args }) => asText(args ?? '')).join(''),
  }));
  const content = chunks.flatMap((chunk) => chunk.content);
  return {
    messages: [
      {
        role: 'assistant',
        content,
        tool_calls: calls.length ? calls : chunks.flatMap((chunk) => chunk.tool_calls ?? []),
      },
    ],
    usage: chunks.flatMap((chunk) => chunk.usage_metadata ?? []),
    oneCall: true,
  };
}

/** LangChain's and LangGraph's messages, in JavaScript and Python. `tool_calls` is read as in OpenAI's chat format. */
export const langchain: MessageFormat = {
  message,
  keys: {
    invalid_tool_calls: (calls) => objectsIn(calls).map(({ id, name, args }) => callPiece(id, name, args)),
    usage_metadata(usage, { response_metadata: about }) {
      const model = valueAt(about, 'model_name') ?? valueAt(about, 'model');
      return isObject(usage) ? [{ kind: 'usage', usage: { ...usage, model } }] : [];
    },
    // The provider's own spelling of the calls, which counts only where LangChain did not parse them.
    additional_kwargs(extra, { tool_calls: parsed, invalid_tool_calls: invalid }, readParts) {
      const { tool_calls: calls, function_call: call, tool_outputs: builtIn, refusal } = isObject(extra) ? extra : {};
      const unparsed =
        objectsIn(parsed).length + objectsIn(invalid).length ? [] : objectsIn(calls ?? [{ function: call }]);
      return [
        ...unparsed.flatMap(({ id, function: it }) =>
          it ? callPiece(id, valueAt(it, 'name'), valueAt(it, 'arguments')) : [],
        ),
        ...readParts(builtIn ?? []),
        ...(refusal ? [textPiece(refusal)] : []),
      ];
    },
  },
  ignoredKeys: ['response_metadata', 'tool_call_chunks', 'example', 'chunk_position'],
  part(block, type) {
    if (/^(server_|invalid_)?tool_call$/.test(type) && 'args' in block)
      return [callPiece(block.id, block.name, block.args)];
    if (type !== 'server_tool_result') return undefined;
    return [resultPiece(block.tool_call_id ?? block.toolCallId, undefined, block.output, block.status === 'error')];
  },
  ignoredParts: ['audio', 'video', 'reasoning_content'],
  response(value) {
    if (isAnswer(value)) return { messages: [value], oneCall: true };
    return undefined;
  },
  stream: { recognises: isAnswer, join },
};
