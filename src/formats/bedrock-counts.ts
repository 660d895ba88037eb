import type { IncomingHttpHeaders } from 'node:http';
import { isObject, type JsonObject, objectsIn } from '../io/json.js';
import { type CallUsage, usageByCall } from './usage.js';

// Bedrock counts the tokens of every model itself, whatever the model's own body looks like.

const METRICS = 'amazon-bedrock-invocationMetrics';

function countsInHeaders(headers: IncomingHttpHeaders): JsonObject {
  const count = (name: string) => Number(headers[`x-amzn-bedrock-${name}-token-count`] || NaN);
  return {
    inputTokenCount: count('input'),
    outputTokenCount: count('output'),
    cacheReadInputTokenCount: count('cache-read-input'),
    cacheWriteInputTokenCount: count('cache-write-input'),
  };
}

/** `value` is the body, or its events. A prompt that a guardrail stopped has no count, as it reached no model. */
export function findBedrockUsage(headers: IncomingHttpHeaders, value: unknown): CallUsage[] | undefined {
  const events = objectsIn([value].flat());
  const usage = usageByCall(events.map((event) => event[METRICS]).findLast(isObject) ?? countsInHeaders(headers));
  if (usage.length) return usage;
  return events.some((event) => event['amazon-bedrock-guardrailAction'] === 'INTERVENED') ? [] : undefined;
}

/** Whether the last of a stream's events has come, which is the one with its counts. */
export const endsBedrockStream = (events: unknown): boolean =>
  objectsIn(events).some((event) => METRICS in event) ||
  (objectsIn(events).some((event) => event.messageStop) && 'metadata' in (objectsIn(events).at(-1) ?? {}));
