import { asText, isObject, type JsonObject, objectsIn, valueAt } from '../../io/json.js';
import { callPiece, type MessageFormat, type Piece, resultPiece, textPiece, unknownEvents } from './format.js';

const callId = (item: JsonObject): unknown => item.call_id ?? item.callId ?? item.id;

/** A built-in tool's item has no name, so `web_search_call` is a call of `web_search`. */
function readCall(item: JsonObject, type: string): Piece {
  const { name, action, operation, queries, code } = item;
  const args = item.arguments ?? item.input ?? action ?? operation ?? ((queries ?? code) && { queries, code });
  return callPiece(callId(item), name ?? type.replace(/_call$/, ''), args, {
    result: item.output ?? item.result ?? item.results ?? item.outputs,
    error: item.error ?? (item.status === 'failed' ? 'the call failed' : undefined),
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

function response({ object, output, usage, model, status }: JsonObject) {
  if (!Array.isArray(output)) return undefined;
  // A compaction only hands back the conversation that it was given.
  if (object === 'response.compaction') return { messages: [], usage, model, oneCall: true };
  if (object !== 'response') return undefined;
  return {
    messages: output as unknown[],
    usage,
    model,
    finished: (status ?? 'completed') === 'completed',
    oneCall: true,
  };
}

/** The output as the events gave it. An item that was begun and not ended is a call whose arguments are not known. */
function streamedItems(events: JsonObject[]): JsonObject[] {
  const itemsOf = (type: string) => events.filter((event) => event.type === `response.output_item.${type}`);
  const done = itemsOf('done');
  const begun = itemsOf('added').filter((event) => !done.some((other) => other.output_index === event.output_index));
  const items = [
    ...objectsIn(done.map(({ item }) => item)),
    ...objectsIn(begun.map(({ item }) => item))
      .filter(({ type }) => type !== 'message')
      .map((item): JsonObject => ({ ...item, arguments: undefined, input: undefined })),
  ];
  const text = events
    .filter(({ type }) => type === 'response.output_text.delta')
    .map(({ delta }) => delta)
    .join('');
  return text && !items.some(({ role }) => role) ? [...items, { role: 'assistant', content: text }] : items;
}

function join(events: JsonObject[], _done: boolean, failed?: boolean) {
  const last = events.findLast(({ type }) => /^response\.(completed|incomplete|failed)$/.test(asText(type)))?.response;
  if (!isObject(last) && !failed) return undefined;
  const whole = isObject(last) ? last : {};
  const stated = Array.isArray(whole.output) ? (whole.output as unknown[]) : [];
  const streamed = streamedItems(events);
  // Some servers leave the output, or a part of it, out of their last event.
  const items = streamed.length > stated.length ? streamed : stated;
  const showsCall = items.some((item) => !/^(message|reasoning|)$/.test(asText(valueAt(item, 'type'))));
  const unknown = showsCall ? [] : unknownEvents(events.filter((event) => !event.response && !event.item));
  const output = [...unknown, ...(items.length ? items : [{ role: 'assistant', content: '' }])];
  return response({ ...whole, object: 'response', output });
}

/** OpenAI's Responses API, and the items of OpenAI Agents. */
export const openaiResponses: MessageFormat = {
  ignoredKeys: ['status', 'phase', 'providerData', 'provider_data'],
  part,
  ignoredParts: [
    ...['reasoning', 'compaction', 'input_image', 'input_file', 'mcp_list_tools', 'mcp_approval_response'],
    ...['additional_tools', 'reasoning_deadline', 'current_time_reminder'],
  ],
  response,
  error: ({ object, status }) => (object === 'response' && status === 'failed' ? 'the response failed' : undefined),
  stream: { recognises: ({ type }) => asText(type).startsWith('response.'), join },
};
