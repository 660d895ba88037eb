import { decoded } from '../io/exact-json.js';
import type { JsonObject } from '../io/json.js';
import { type History, readHistory } from './messages/read-history.js';
import type { Span } from './otlp.js';

/** Reads a list that was flattened into keys such as `prefix.0.role`. Each item keeps the rest of its keys as they are. */
export function flattenedList(attributes: JsonObject, prefix: string): JsonObject[] {
  const items = new Map<number, [string, unknown][]>();
  for (const key of Object.keys(attributes)) {
    const [, index, rest] = (key.startsWith(prefix) && /^\.(\d+)\.(.+)/.exec(key.slice(prefix.length))) || [];
    if (rest && !items.get(Number(index))?.push([rest, attributes[key]]))
      items.set(Number(index), [[rest, attributes[key]]]);
  }
  return [...items].sort(([a], [b]) => a - b).map(([, entries]) => Object.fromEntries(entries));
}

function openInferenceMessage(flat: JsonObject, role: string): JsonObject {
  const parts = flattenedList(flat, 'message.contents').map((part) => ({
    type: part['message_content.type'] ?? 'text',
    text: part['message_content.text'],
  }));
  const name = flat['message.function_call_name'];
  return {
    role: flat['message.role'] ?? role,
    content: flat['message.content'],
    // A call among the contents is repeated under `tool_calls`.
    parts: parts.filter(({ type }) => type !== 'tool_use' || !('message.tool_calls.0.tool_call.function.name' in flat)),
    function_call: name && { name, arguments: flat['message.function_call_arguments_json'] },
    tool_calls: flattenedList(flat, 'message.tool_calls').map((call) => ({
      id: call['tool_call.id'],
      name: call['tool_call.function.name'],
      arguments: call['tool_call.function.arguments'],
    })),
  };
}

/** The messages on a span, in OpenTelemetry's GenAI conventions, their older flattened form, or OpenInference's. */
export function spanMessages({ attributes }: Span, side: 'input' | 'output'): unknown[] {
  const whole = decoded(attributes[`gen_ai.${side}.messages`]);
  if (whole !== undefined) return Array.isArray(whole) ? whole : [whole];
  const role = side === 'input' ? 'user' : 'assistant';
  const openInference = flattenedList(attributes, `llm.${side}_messages`);
  if (openInference.length) return openInference.map((flat) => openInferenceMessage(flat, role));
  return flattenedList(attributes, side === 'input' ? 'gen_ai.prompt' : 'gen_ai.completion').map((flat) => ({
    role: flat.role ?? role,
    content: flat.content,
    tool_calls: flattenedList(flat, 'tool_calls'),
  }));
}

/** A span is read for the whole trace, and again for each agent above it, so this is remembered. */
export const spanResponse = (span: Span): History => (span.response ??= readHistory(spanMessages(span, 'output')));
