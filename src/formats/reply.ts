import * as z from 'zod';
import { CallError } from '../records/errors.js';
import { asList, isObject, type JsonObject, tooDeep, valueAt, withoutNulls } from '../records/json.js';
import { limits } from '../records/limits.js';
import { type Reply, replyKeys, type ToolCall } from '../records/reply.js';
import { listed } from '../records/text.js';
import { parseOr } from '../records/validate.js';
import { lastText, readToolCall, toolCallsIn } from './messages.js';
import { readUsage } from './usage.js';

const verdict = z.literal([true, false, 0, 1], 'must be true, false, 0 or 1').transform(Boolean);
const amount = z.number().min(0);
const passages = z.unknown().transform((value) => asList<unknown>(value));

const toolCalls = z.array(
  z.unknown().transform((raw, context): ToolCall => {
    const call = readToolCall(raw);
    if (call) return call;
    context.issues.push({ code: 'custom', input: raw, message: 'a tool call needs a `name`' });
    return z.NEVER;
  }),
);

/** Python writes None, and JavaScript's agents use either spelling. */
const tidied = (value: unknown): unknown => {
  if (!isObject(value)) return value;
  const { tool_calls: calls, trace_id: traceId, ...rest } = value;
  return withoutNulls({ ...rest, toolCalls: rest.toolCalls ?? calls, traceId: rest.traceId ?? traceId });
};

const step = z.preprocess(
  tidied,
  z.object({
    agent: z.string(),
    input: z.unknown().optional(),
    output: z.unknown().optional(),
    context: passages.optional(),
    toolCalls: toolCalls.optional(),
  }),
);

const written = z
  .object({
    output: z.unknown(),
    toolCalls,
    messages: z.array(z.unknown()),
    usage: z.unknown(),
    tokens: amount,
    cost: amount,
    model: z.string(),
    state: z.unknown(),
    context: passages,
    skills: z.array(z.string()),
    finished: z.boolean(),
    steps: z.array(step),
    traceId: z.coerce.string(),
    criteria: z.record(z.string(), verdict),
    pass: verdict,
  })
  .partial();

const unusable = (message: string) => new CallError('unusable', message);

function mapped(raw: JsonObject, fields: Record<string, string>): JsonObject {
  const ours = Object.entries(raw).filter(([key]) => replyKeys.includes(key));
  const theirs = Object.entries(fields).flatMap(([key, path]) =>
    replyKeys.includes(key) ? [[key, valueAt(raw, path)] as const] : [],
  );
  if (theirs.length && theirs.every(([, value]) => value === undefined)) {
    throw unusable(`the reply has none of the keys that \`agent.fields\` maps. It has: ${listed(Object.keys(raw))}.`);
  }
  return Object.fromEntries([...ours, ...theirs]);
}

/** What the steps report between them, where the reply does not say it for the whole. */
function fromSteps<T>(parts: (T[] | undefined)[] | undefined): T[] | undefined {
  return parts?.some(Boolean) ? parts.flatMap((part) => part ?? []) : undefined;
}

/** Turns whatever an agent returned into a `Reply`. `fields` maps our keys to a foreign reply's. */
export function readReply(raw: unknown, fields?: Record<string, string>): Reply {
  if (raw === undefined || raw === null)
    throw unusable('the agent returned nothing. Return its answer as text, or as `{ output }`.');
  if (tooDeep(raw)) throw unusable(`the reply is nested more than ${limits.nesting} levels deep, which is the limit.`);
  if (!isObject(raw)) return { output: raw, tokens: null, cost: null };
  const value = fields ? mapped(raw, fields) : raw;
  const unknown = Object.keys(value).filter((key) => !replyKeys.includes(key));
  if (unknown.length === Object.keys(value).length) return { output: value, tokens: null, cost: null };
  if (unknown.length && !['output', 'messages', 'criteria', 'pass'].some((key) => key in value)) {
    throw unusable(`the reply mixes keys of ours with others (${listed(unknown)}). Wrap the answer in \`output\`.`);
  }
  const { usage, pass, ...reply } = parseOr(written, tidied(value), (message) =>
    unusable(`the reply is not valid: ${message}`),
  );
  const { messages, steps } = reply;
  const counted = readUsage(usage);
  return {
    ...reply,
    output: reply.output ?? (messages ? (lastText(messages) ?? '') : steps?.at(-1)?.output),
    toolCalls: reply.toolCalls ?? (messages ? toolCallsIn(messages) : fromSteps(steps?.map((each) => each.toolCalls))),
    context: reply.context ?? fromSteps(steps?.map((each) => each.context)),
    usage: counted.usage,
    tokens: reply.tokens ?? counted.tokens,
    cost: reply.cost ?? null,
    criteria: pass === undefined ? reply.criteria : { ...reply.criteria, pass },
  };
}
