import { asText, isObject, type JsonObject, objectsIn, valueAt, withoutNulls } from '../../io/json.js';
import {
  append,
  callPiece,
  type MessageFormat,
  MISSING_CALL,
  resultPiece,
  unknownEvents,
  unknownPart,
} from './format.js';

const cutOff: unknown[] = ['max_tokens', 'model_context_window_exceeded', 'pause_turn', 'server_timeout'];

const isCall = ({ type }: JsonObject): boolean => asText(type).endsWith('tool_use');

function response({ type, role, content, incomplete_content: begun, usage, model, stop_reason: reason }: JsonObject) {
  if (type !== 'message' || role !== 'assistant' || !Array.isArray(content)) return undefined;
  const blocks = [...(content as unknown[]), ...objectsIn(begun).filter(isCall)];
  const missing = reason === 'tool_use' && !objectsIn(blocks).some(isCall) ? [unknownPart(MISSING_CALL)] : [];
  const messages = [{ role, content: [...blocks, ...missing] }];
  return { messages, usage, model, finished: !cutOff.includes(reason), oneCall: true };
}

const asObject = (value: unknown): JsonObject => (isObject(value) ? withoutNulls(value) : {});

/** A tool that the provider runs marks its error in the type of its content. */
const isFailedResult = (block: JsonObject): boolean =>
  block.is_error === true || /_tool(_result)?_error$/.test(asText(valueAt(block, 'content.type')));

const knownEvent = /^(message_(start|delta|stop)|content_block_(start|delta|stop)|error)$/;

function join(events: JsonObject[], _done: boolean, failed?: boolean) {
  if (!failed && !events.some(({ type }) => type === 'message_stop')) return undefined;
  const content: JsonObject[] = [];
  const byIndex = new Map<unknown, JsonObject>();
  let message: JsonObject = {};
  const usages: JsonObject[] = [];
  for (const event of events) {
    const { type, index, delta } = event;
    if (type === 'message_start') {
      message = { ...message, ...(isObject(event.message) && event.message) };
      usages.push(asObject(message.usage));
      // With programmatic tool calling, the whole call is here and no block follows.
      for (const [at, block] of objectsIn(valueAt(event.message, 'content')).entries()) {
        const copy = { ...block };
        content.push(copy);
        byIndex.set(at, copy);
      }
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
  const unknown = unknownEvents(events.filter(({ type }) => !knownEvent.test(asText(type))));
  return response({ ...message, type: 'message', role: 'assistant', content: [...content, ...unknown], usage: usages });
}

/** Anthropic's Messages API. */
export const anthropic: MessageFormat = {
  ignoredKeys: ['stop_reason', 'stop_sequence', 'stop_details', 'container', 'context_management', 'cache_control'],
  part(block, type) {
    if (/^(incomplete_)?(server_|mcp_)?tool_use$/.test(type))
      return [callPiece(block.id ?? block.tool_use_id, block.name, asText(block.partial_json) || block.input)];
    if (!type.endsWith('tool_result') || !('tool_use_id' in block)) return undefined;
    return [resultPiece(block.tool_use_id, undefined, block.content, isFailedResult(block))];
  },
  ignoredParts: [
    'thinking',
    'redacted_thinking',
    'image',
    'document',
    'container_upload',
    'mcp_tool_listing',
    'fallback',
  ],
  response,
  stream: { recognises: ({ type }) => type === 'message_start' || type === 'content_block_delta', join },
};
