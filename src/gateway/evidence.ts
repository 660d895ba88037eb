import type { ReadReply } from '../formats/reply.js';
import { addUsage } from '../formats/usage.js';
import type { Spend } from '../io/errors.js';
import { canonical } from '../io/json.js';
import type { Reply, ToolCall } from '../schema/reply.js';
import { totalSpend } from '../schema/trial.js';
import type { ModelCall } from './line.js';
import { buildTranscript, type Transcript } from './transcript.js';

// What the gateway saw, added to what the agent said of itself.

/** Unknown is not zero: one response without a count leaves the whole unknown. */
export const spendOf = (calls: ModelCall[]): Spend =>
  calls.some(({ tokens }) => tokens === null) ? { tokens: null, cost: null } : totalSpend(calls);

/** A call that was not seen is absent only if every response was understood, and a model could have asked for a tool. */
function findDoubt(calls: ModelCall[], reply: ReadReply): string | undefined {
  const unread = calls.find((call) => call.unread)?.unread;
  const offered = calls.some(({ offeredTools }) => offeredTools);
  return unread ?? (offered || reply.toolCalls ? undefined : 'no list of them, and no model request offered a tool');
}

function addToolCalls(reply: ReadReply, calls: ModelCall[], { made, unanswered }: Transcript): Partial<Reply> {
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
export function addEvidence(reply: ReadReply, calls: ModelCall[]): ReadReply {
  if (!calls.length) return reply;
  const transcript = buildTranscript(calls.map(({ sent, pieces }) => ({ sent, answer: pieces })));
  const { tokens, cost } = spendOf(calls);
  const usages = tokens === null ? [] : calls.flatMap(({ usage = [] }) => usage);
  const counted =
    usages.length && reply.tokens === null
      ? { calls: usages, usage: usages.map(({ usage }) => usage).reduce(addUsage) }
      : undefined;
  // Where the agent counted otherwise, its own count is what gets priced.
  const agrees = reply.tokens === null || reply.tokens === tokens;
  return {
    ...reply,
    ...addToolCalls(reply, calls, transcript),
    ...counted,
    messages: reply.messages ?? transcript.messages,
    model: reply.model ?? calls.findLast(({ kind, model }) => kind === 'generation' && model)?.model,
    tokens: reply.tokens ?? tokens,
    cost: reply.cost ?? (agrees ? cost : null),
  };
}

/** The part of what a reply counts that the cache answered, and that was therefore not paid for. */
export function findSaving(counted: Spend, calls: ModelCall[]): Spend | undefined {
  const cached = calls.filter((call) => call.cached);
  if (!cached.length) return undefined;
  const seen = spendOf(cached);
  const share =
    seen.tokens !== null && counted.tokens ? Math.min(1, seen.tokens / counted.tokens) : cached.length / calls.length;
  const pricedHere = counted.cost === spendOf(calls).cost;
  return {
    tokens: counted.tokens === null ? null : Math.round(counted.tokens * share),
    cost: pricedHere ? seen.cost : counted.cost === null ? null : counted.cost * share,
  };
}
