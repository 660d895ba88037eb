import { isObject, type JsonObject } from '../io/json.js';
import type { ToolCall } from '../schema/reply.js';
import { readArguments } from './messages/format.js';

function readSeconds(call: JsonObject): number | undefined {
  const milliseconds = call.durationMs ?? call.duration_ms ?? call.latencyMs ?? call.latency_ms;
  if (typeof call.seconds === 'number' && call.seconds >= 0) return call.seconds;
  return typeof milliseconds === 'number' && milliseconds >= 0 ? milliseconds / 1000 : undefined;
}

/** One entry of a list of tool calls, in our shape or a vendor's. */
export function readToolCall(raw: unknown): ToolCall | undefined {
  if (typeof raw === 'string') return { name: raw };
  if (!isObject(raw)) return undefined;
  const call = [raw.function, raw.custom].find(isObject) ?? raw;
  // Inspect has the name under `function`.
  const name = call.name ?? call.toolName ?? call.tool_name ?? call.function;
  if (typeof name !== 'string') return undefined;
  return {
    name,
    args: readArguments(call.args ?? call.arguments ?? call.input ?? call.parameters ?? call.input_parameters),
    result: raw.result ?? raw.output,
    error: raw.error === '' ? undefined : (raw.error ?? undefined),
    seconds: readSeconds(raw),
  };
}

export const hasErred = ({ error }: ToolCall): boolean => (error ?? false) !== false;

/** Whether the call is known to have ended, in a format that would have marked an error. */
export const hasSucceeded = (call: ToolCall): boolean =>
  !hasErred(call) && !call.unmarked && [call.result, call.error, call.seconds].some((part) => part !== undefined);
