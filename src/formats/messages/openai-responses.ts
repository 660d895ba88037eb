import { asText, isObject, type JsonObject, valueAt } from '../../io/json.js';
import { callPiece, type MessageFormat, type Piece, resultPiece, textPiece } from './format.js';

const callId = (item: JsonObject): unknown => item.call_id ?? item.callId ?? item.id;

/** A built-in tool's item has no name, so `web_search_call` is a call of `web_search`. */
function readCall(item: JsonObject, type: string): Piece {
  const { name, action, operation, queries, code } = item;
  const args = item.arguments ?? item.input ?? action ?? operation ?? ((queries ?? code) && { queries, code });
  return callPiece(callId(item), name ?? type.replace(/_call$/, ''), args, {
    result: item.output ?? item.result ?? item.results ?? item.outputs,
    error: item.error,
    ...(!name && { item: type }),
  });
}

function part(item: JsonObject, type: string): Piece[] | undefined {
  if (type === 'output_text' || type === 'input_text') return [textPiece(item.text)];
  // OpenAI Agents for JavaScript wraps a built-in tool's item, and puts the item's type where the name belongs.
  if (type === 'hosted_tool_call' && isObject(item.providerData) && item.providerData.type) {
    const inner: JsonObject = { ...item, name: undefined, ...item.providerData };
    return part(inner, asText(inner.type)) ?? (inner.type === 'mcp_list_tools' ? [] : [readCall(item, type)]);
  }
  if (type.endsWith('_call') || type === 'mcp_approval_request' || type === 'program') return [readCall(item, type)];
  if (!/_call_(output|result)$|^(tool_search|program)_output$/.test(type)) return undefined;
  return [resultPiece(item.call_id ?? item.callId, item.name, item.output ?? item.result ?? item.tools)];
}

const response = ({ object, output, usage, model, status }: JsonObject) =>
  object === 'response' && Array.isArray(output)
    ? { messages: output as unknown[], usage, model, finished: (status ?? 'completed') === 'completed', oneCall: true }
    : undefined;

/** OpenAI's Responses API, and the items of OpenAI Agents. */
export const openaiResponses: MessageFormat = {
  ignoredKeys: ['status', 'phase', 'providerData', 'provider_data'],
  part,
  ignoredParts: [
    ...['reasoning', 'compaction', 'input_image', 'input_file', 'mcp_list_tools', 'mcp_approval_response'],
    ...['additional_tools', 'reasoning_deadline', 'current_time_reminder'],
  ],
  response,
  stream: {
    recognises: ({ type }) => asText(type).startsWith('response.'),
    join(events) {
      const last = events.findLast(({ type }) => type === 'response.completed' || type === 'response.incomplete');
      if (!isObject(last?.response)) return undefined;
      const items = events.filter(({ type }) => type === 'response.output_item.done').map(({ item }) => item);
      const deltas = events.filter(({ type }) => type === 'response.output_text.delta').map(({ delta }) => delta);
      // Some servers leave the output out of their last event.
      const output = [last.response.output, items].find((list) => valueAt(list, '0')) ?? [
        { role: 'assistant', content: deltas.join('') },
      ];
      return response({ ...last.response, object: 'response', output });
    },
  },
};
