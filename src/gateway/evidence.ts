import { spendOf } from '../calls/cost.js';
import { describeFailedCalls } from '../calls/failures.js';
import type { CallRecord } from '../calls/record.js';
import type { ReadReply } from '../formats/reply.js';
import { addUsage } from '../formats/usage.js';
import { canonical, withoutNulls } from '../io/json.js';
import type { Reply, ToolCall } from '../schema/reply.js';
import { buildTranscript, type Transcript } from './transcript.js';

// What the gateway saw, added to what the agent said of itself.

const NONE_OFFERED = 'no list of them, and no model request offered a tool';

/** A call that was not seen is absent only if every response was understood, and a model could have asked for a tool. */
function findDoubt(calls: CallRecord[], reply: ReadReply): string | undefined {
  const unread = calls.find((call) => call.unread && !(call.cutOff && call.toolless))?.unread;
  const offered = calls.some((call) => call.offered.length > 0);
  return unread ?? (offered || reply.toolCalls ? undefined : NONE_OFFERED);
}

const offeredNone = ({ unread, toolCalls }: Reply): boolean =>
  (unread?.toolCalls ?? (toolCalls ? '' : NONE_OFFERED)) === NONE_OFFERED;

function withNoCalls<Part extends Reply>(part: Part, doubt?: string): Part {
  if (!offeredNone(part)) return part;
  const unread = withoutNulls({ ...part.unread, toolCalls: doubt });
  return { ...part, toolCalls: part.toolCalls ?? [], unread: Object.keys(unread).length ? unread : undefined };
}

/** The reply as it stands if an agent that offered no tool has called none. Gives nothing where that makes no difference. */
export function assumeNoToolCalls(reply: Reply): Reply | undefined {
  if (![reply, ...(reply.turns ?? [])].some(offeredNone)) return undefined;
  const turns = reply.turns?.map((turn) => withNoCalls(turn));
  return { ...withNoCalls(reply, turns?.find(({ unread }) => unread?.toolCalls)?.unread?.toolCalls), turns };
}

function addToolCalls(reply: ReadReply, calls: CallRecord[], { made, unanswered }: Transcript): Partial<Reply> {
  if (reply.statedCalls) return {};
  const toolCalls = reply.toolCalls?.length ? reply.toolCalls : made;
  const identity = ({ name, args }: ToolCall) => canonical([name, args]);
  const known = new Set(toolCalls.map(identity));
  const others = [...made, ...unanswered].filter((call) => !known.has(identity(call)));
  const doubt = reply.unread?.toolCalls ?? findDoubt(calls, reply);
  return {
    toolCalls,
    requestedCalls: others.length ? others : undefined,
    unread: doubt ? { ...reply.unread, toolCalls: doubt } : reply.unread,
  };
}

/** The agent's own output, usage, cost and explicit tool calls win. */
export function addEvidence(reply: ReadReply, calls: CallRecord[]): ReadReply {
  if (!calls.length) return reply;
  const transcript = buildTranscript(calls.map(({ sent, pieces }) => ({ sent, answer: pieces })));
  const { tokens, cost } = spendOf(calls);
  const usages = tokens === null ? [] : calls.flatMap(({ usage = [] }) => usage);
  // Where the agent counted otherwise, its own count is what gets priced.
  const agrees = reply.tokens === null || reply.tokens === tokens;
  const counted =
    usages.length && (reply.tokens === null || (agrees && reply.cost === null))
      ? { calls: usages, usage: reply.usage ?? usages.map(({ usage }) => usage).reduce(addUsage) }
      : undefined;
  const seen = { ...reply, ...addToolCalls(reply, calls, transcript) };
  const failedCalls = describeFailedCalls(calls);
  return {
    ...seen,
    ...(failedCalls && { failedCalls, unread: { ...seen.unread, toolCalls: 'a model call that failed' } }),
    ...counted,
    messages: reply.messages ?? transcript.messages,
    model: reply.model ?? calls.findLast(({ kind, model }) => kind === 'generation' && model)?.model,
    tokens: reply.tokens ?? tokens,
    cost: reply.cost ?? (agrees ? cost : null),
  };
}

/** The model calls that an MCP server makes itself are paid for, and are no part of the agent's conversation. */
export function addServerSpend(reply: ReadReply, calls: CallRecord[]): ReadReply {
  if (!calls.length) return reply;
  const { tokens, cost } = spendOf(calls);
  if (tokens === null || reply.tokens === null)
    return { ...reply, tokens: null, cost: null, usage: undefined, calls: undefined };
  const usages = calls.flatMap(({ usage = [] }) => usage);
  return {
    ...reply,
    tokens: reply.tokens + tokens,
    cost: reply.cost === null || cost === null ? null : reply.cost + cost,
    usage: reply.usage && usages.map(({ usage }) => usage).reduce(addUsage, reply.usage),
    calls: reply.calls && [...reply.calls, ...usages],
  };
}
