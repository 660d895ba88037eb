import * as z from 'zod';
import { CallError } from '../io/errors.js';
import { asList, asText, isObject, type JsonObject, tooDeep, valueAt, withoutNulls } from '../io/json.js';
import { limits } from '../io/limits.js';
import { listed } from '../io/text.js';
import { parseOr } from '../io/validate.js';
import { type Reply, replyKeys, type ToolCall } from '../schema/reply.js';
import { looksLikeEvents } from './event-stream.js';
import { UNREAD } from './markers.js';
import type { ModelResponse } from './messages/format.js';
import { readHistory } from './messages/read-history.js';
import { readToolCall } from './tool-call.js';
import { isWrapped, unpack } from './unpack.js';
import { findUnread } from './unread.js';
import { unwrap } from './unwrap.js';
import { type CallUsage, readUsage, usageByCall } from './usage.js';

const verdict = z.literal([true, false, 0, 1], 'must be true, false, 0 or 1').transform(Boolean);
const criterion = z.preprocess(
  (value) => (isObject(value) ? value : { pass: value }),
  z.object({ pass: verdict, reason: z.string().nullish() }),
);
const amount = z.number().min(0);
const passages = z.unknown().transform((value) => asList<unknown>(value));

const toolCall = z.unknown().transform((raw, context): ToolCall => {
  const call = readToolCall(raw);
  if (call) return call;
  context.issues.push({ code: 'custom', input: raw, message: 'a tool call needs a `name`' });
  return z.NEVER;
});

/** Python writes None, and JavaScript's agents use either spelling. */
const tidied = (value: unknown): unknown => {
  if (!isObject(value)) return value;
  if (!('tool_calls' in value || 'trace_id' in value)) return withoutNulls(value);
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
    toolCalls: z.array(toolCall).optional(),
  }),
);

const isUnread = (value: unknown): boolean => isObject(value) && UNREAD in value;

const written = z
  .object({
    output: z.unknown(),
    toolCalls: z.preprocess(
      (list) => (Array.isArray(list) ? list.filter((call) => !isUnread(call)) : list),
      z.array(toolCall),
    ),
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
    criteria: z.record(z.string(), criterion),
    pass: verdict,
  })
  .partial();

export interface ReplyOptions {
  /** Maps our keys to a foreign reply's. */
  fields?: Record<string, string>;
  /** Drop leading reasoning, and a code fence around the whole answer. */
  unwrap?: boolean;
  /** The path to the text of each event of a stream. */
  streamPath?: string;
  /** The reply comes from a service, which may have called tools that its response does not show. */
  remote?: boolean;
  /** The lists of messages that the agent was given, or has already returned, in this trial. */
  before?: unknown[][];
}

/** `calls` has the usage of each model call, as a long request can have a higher price than several short ones. */
export type ReadReply = Reply & {
  calls?: CallUsage[];
  /** The agent listed its tool calls itself. */
  statedCalls?: boolean;
};

const unusable = (message: string) => new CallError('unusable', message);

function mapFields(raw: JsonObject, fields: Record<string, string>): JsonObject {
  const ours = Object.entries(raw).filter(([key]) => replyKeys.includes(key));
  const theirs = Object.entries(fields).flatMap(([key, path]) =>
    replyKeys.includes(key) ? [[key, valueAt(raw, path)] as const] : [],
  );
  if (theirs.length && theirs.every(([, value]) => value === undefined)) {
    throw unusable(`the reply has none of the keys that \`agent.fields\` maps. It has: ${listed(Object.keys(raw))}.`);
  }
  return Object.fromEntries([...ours, ...theirs]);
}

/** The reply's own keys, and the response that it is or that it has as its output. */
function splitReply(
  raw: unknown,
  { fields, streamPath }: ReplyOptions,
): { keys: JsonObject; response?: ModelResponse } {
  const outer = unpack(raw, { streamPath, mapped: fields !== undefined });
  if ('response' in outer) return { keys: {}, response: outer.response };
  if (outer.value === undefined || outer.value === null)
    throw new CallError('crash', 'the agent returned nothing. Return its answer as text, or as `{ output }`.');
  if (!isObject(outer.value)) return { keys: { output: outer.value } };
  const keys = fields ? mapFields(outer.value, fields) : outer.value;
  const others = Object.keys(keys).filter((key) => !replyKeys.includes(key));
  if (others.length === Object.keys(keys).length) return { keys: { output: keys } };
  if (others.length && !['output', 'messages', 'criteria', 'pass'].some((key) => key in keys)) {
    const named = findUnread(keys)?.what ?? listed(others);
    throw unusable(`the reply mixes keys of ours with others (${named}). Wrap the answer in \`output\`.`);
  }
  if (!isWrapped(keys.output)) return { keys };
  const inner = unpack(keys.output);
  if ('value' in inner) return { keys: { ...keys, output: inner.value } };
  return { keys: { ...keys, output: undefined }, response: inner.response };
}

/** What the steps report between them, where the reply does not say it for the whole. */
function fromSteps<T>(parts: (T[] | undefined)[] | undefined): T[] | undefined {
  return parts?.some(Boolean) ? parts.flatMap((part) => part ?? []) : undefined;
}

const NO_ANSWER = 'messages with none from the assistant';
const ONE_CALL = 'one model response from a service, which does not show the tools that the service ran itself';

/** Turns whatever an agent returned into a `Reply`. What was not understood is named under `unread`. */
export function readReply(raw: unknown, options: ReplyOptions = {}): ReadReply {
  if (typeof raw === 'string' && !options.unwrap && !looksLikeEvents(raw))
    return { output: raw, tokens: null, cost: null };
  if (tooDeep(raw))
    throw new CallError('crash', `the reply is nested more than ${limits.nesting} levels deep, which is the limit.`);
  const { keys, response } = splitReply(raw, options);
  const inherited = response && {
    messages: response.messages,
    usage: response.usage,
    model: response.model,
    finished: response.finished,
  };
  const given = tidied(inherited ? { ...inherited, ...withoutNulls(keys) } : keys) as JsonObject;
  const reply = parseOr(written, given, (message) => unusable(`the reply is not valid: ${message}`));
  const { messages, steps, usage, pass } = reply;
  const history = messages && readHistory(messages, options.before);

  // LangGraph keeps a structured answer beside the messages.
  const stated =
    reply.output ?? response?.answer ?? (messages && (keys.structuredResponse ?? keys.structured_response));
  const hidden = findUnread(stated ?? steps?.at(-1)?.output);
  const text = history && (history.answer.text ?? (response ? '' : undefined));
  const clean = (value: unknown) => (options.unwrap && typeof value === 'string' ? unwrap(value) : value);
  const output = clean(hidden?.rest ?? stated ?? (history ? text : steps?.at(-1)?.output));
  // An agent that states its output has said what its user sees of the last turn.
  const others = history ? [history.earlierTurns, ...(reply.output === undefined ? [history.lastTurn] : [])] : [];
  const earlier = others.flatMap(({ texts }) => texts.map(clean)).filter((each) => each !== output);

  const unread = {
    output: hidden?.whole
      ? hidden.what
      : (stated ?? undefined) === undefined && history
        ? (history.answer.unread ?? (text === undefined ? NO_ANSWER : undefined))
        : undefined,
    earlier: hidden?.what ?? others.find((said) => said.unread)?.unread,
    toolCalls: reply.toolCalls
      ? asText(valueAt(asList(given.toolCalls).find(isUnread), UNREAD)) || undefined
      : (history?.callsUnread ?? (options.remote && response?.oneCall ? ONE_CALL : undefined)),
    state: findUnread(reply.state)?.what,
  };
  const graded = Object.entries(reply.criteria ?? {});
  const criteria = reply.criteria && Object.fromEntries(graded.map(([name, grade]) => [name, grade.pass]));
  const reasons = graded.flatMap(([name, grade]) =>
    !grade.pass && grade.reason ? [[name, grade.reason] as const] : [],
  );
  const used = usage ?? history?.usage;
  const counted = readUsage(used);
  return {
    messages,
    model: reply.model,
    state: reply.state,
    skills: reply.skills,
    finished: reply.finished,
    steps,
    traceId: reply.traceId,
    output,
    earlier: earlier.length ? earlier : undefined,
    toolCalls: reply.toolCalls ?? history?.toolCalls ?? fromSteps(steps?.map((each) => each.toolCalls)),
    unread: Object.values(unread).some(Boolean) ? withoutNulls(unread) : undefined,
    context: reply.context ?? fromSteps(steps?.map((each) => each.context)),
    usage: counted.usage,
    tokens: reply.tokens ?? counted.tokens,
    cost: reply.cost ?? null,
    criteria: pass === undefined ? criteria : { ...criteria, pass },
    criteriaReasons: reasons.length ? Object.fromEntries(reasons) : undefined,
    calls: counted.usage && usageByCall(used),
    statedCalls: reply.toolCalls ? true : undefined,
  };
}
