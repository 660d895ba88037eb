import { asText, isObject, type JsonObject, valueAt, withoutNulls } from '../../io/json.js';
import { append, callPiece, type MessageFormat, resultPiece } from './format.js';

const cutOff: unknown[] = ['max_tokens', 'model_context_window_exceeded', 'pause_turn'];

const response = ({ type, role, content, usage, model, stop_reason: reason }: JsonObject) =>
  type === 'message' && role === 'assistant' && Array.isArray(content)
    ? { messages: [{ role, content }], usage, model, finished: !cutOff.includes(reason), oneCall: true }
    : undefined;

const asObject = (value: unknown): JsonObject => (isObject(value) ? withoutNulls(value) : {});

function join(events: JsonObject[]) {
  if (!events.some(({ type }) => type === 'message_stop')) return undefined;
  const content: JsonObject[] = [];
  const byIndex = new Map<unknown, JsonObject>();
  let message: JsonObject = {};
  const usages: JsonObject[] = [];
  for (const event of events) {
    const { type, index, delta } = event;
    if (type === 'message_start') {
      message = { ...message, ...(isObject(event.message) && event.message) };
      usages.push(asObject(message.usage));
    }
    if (type === 'message_delta') {
      message = { ...message, ...(isObject(delta) && delta) };
      const soFar = usages.pop();
      if (soFar) usages.push({ ...soFar, ...asObject(event.usage) });
    }
    if (type !== 'content_block_start' && type !== 'content_block_delta') continue;
    let block = type === 'content_block_start' ? undefined : byIndex.get(index);
    if (!block) content.push((block = { type: 'text', ...asObject(event.content_block) }));
    byIndex.set(index, block);
    append(block, 'text', valueAt(delta, 'text'));
    append(block, 'partial_json', valueAt(delta, 'partial_json'));
  }
  return response({ ...message, type: 'message', role: 'assistant', content, usage: usages });
}

/** Anthropic's Messages API. */
export const anthropic: MessageFormat = {
  ignoredKeys: ['stop_reason', 'stop_sequence', 'stop_details', 'container', 'context_management', 'cache_control'],
  part(block, type) {
    if (/^(server_|mcp_)?tool_use$/.test(type))
      return [callPiece(block.id, block.name, asText(block.partial_json) || block.input)];
    if (!type.endsWith('tool_result') || !('tool_use_id' in block)) return undefined;
    return [resultPiece(block.tool_use_id, undefined, block.content, block.is_error === true)];
  },
  ignoredParts: ['thinking', 'redacted_thinking', 'image', 'document', 'container_upload', 'mcp_tool_listing'],
  response,
  stream: { recognises: ({ type }) => type === 'message_start' || type === 'content_block_delta', join },
};
