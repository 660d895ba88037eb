import { asText, decoded, isObject, type JsonObject, objectsIn } from '../records/json.js';
import type { ToolCall } from '../records/reply.js';

const textTypes = new Set<unknown>(['text', 'output_text', 'input_text', undefined]);
const callTypes = new Set<unknown>([
  'tool_use',
  'server_tool_use',
  'mcp_tool_use',
  'function_call',
  'custom_tool_call',
  'tool-call',
  'tool_call',
]);
const resultTypes = new Set<unknown>([
  'tool_result',
  'mcp_tool_result',
  'function_call_output',
  'custom_tool_call_output',
  'tool-result',
  'tool_call_response',
]);

const blocksOf = (message: JsonObject): JsonObject[] => objectsIn(message.content ?? message.parts);

export function textOf(message: JsonObject): string {
  if (typeof message.content === 'string') return message.content;
  return blocksOf(message)
    .flatMap((block) => (textTypes.has(block.type) ? [block.text ?? block.content] : []))
    .filter((text) => typeof text === 'string')
    .join('\n');
}

/** The text of the last message from `role` that has any. */
export const lastText = (messages: unknown, role = 'assistant'): string | undefined =>
  objectsIn(messages)
    .filter((message) => message.role === role)
    .map(textOf)
    .findLast(Boolean);

/** One call, in our shape or any vendor's. Arguments that are not valid JSON stay text. */
export function readToolCall(raw: unknown): ToolCall | undefined {
  if (typeof raw === 'string') return { name: raw };
  if (!isObject(raw)) return undefined;
  const call = isObject(raw.function) ? raw.function : raw;
  const name = call.name ?? call.toolName;
  if (typeof name !== 'string') return undefined;
  return {
    name,
    args: decoded(call.args ?? call.arguments ?? call.input),
    result: raw.result ?? raw.output,
    error: raw.error ?? undefined,
  };
}

const idOf = (part: JsonObject): string =>
  asText(part.tool_call_id ?? part.tool_use_id ?? part.toolCallId ?? part.call_id ?? part.id);

/** The tool calls in a conversation, in order, each with the result that answered it. */
export function toolCallsIn(messages: unknown): ToolCall[] {
  const calls: ToolCall[] = [];
  const waiting = new Map<string, ToolCall>();
  const open = (part: JsonObject) => {
    const call = readToolCall(part);
    if (!call) return;
    calls.push(call);
    waiting.set(idOf(part), call);
  };
  const answer = (part: JsonObject) => {
    const call = waiting.get(idOf(part));
    if (!call) return;
    const result = textOf(part) || (part.content ?? part.output ?? part.response ?? part.result);
    if (part.is_error) call.error = result ?? true;
    else call.result = result;
  };
  for (const message of objectsIn(messages)) {
    if (message.role === 'tool' && 'tool_call_id' in message) answer(message);
    for (const part of [message, ...blocksOf(message)]) {
      if (callTypes.has(part.type)) open(part);
      else if (resultTypes.has(part.type)) answer(part);
    }
    objectsIn(message.tool_calls).forEach(open);
    if (isObject(message.function_call)) open(message.function_call);
  }
  return calls;
}
