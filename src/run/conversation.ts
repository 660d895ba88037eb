import type { Answered } from '../agents/open-agent.js';
import { addUsage } from '../formats/usage.js';
import { CallError, timedOut } from '../io/errors.js';
import { asText, withoutNulls } from '../io/json.js';
import type { Case } from '../schema/case.js';
import type { Reply } from '../schema/reply.js';
import { totalSpend } from '../schema/trial.js';

/** What was done adds up over the turns; what was said, and the state, are the last turn's. */
function joined(before: Reply, after: Reply): Reply {
  const both = <T>(a?: T[], b?: T[]) => (a || b ? [...(a ?? []), ...(b ?? [])] : undefined);
  const criteria = Object.entries({ ...before.criteria, ...after.criteria }).map(
    ([name, pass]) => [name, pass && before.criteria?.[name] !== false] as const,
  );
  const unread = withoutNulls({
    ...after.unread,
    earlier: before.unread?.earlier ?? before.unread?.output ?? after.unread?.earlier,
    toolCalls: before.unread?.toolCalls ?? after.unread?.toolCalls,
  });
  return {
    ...before,
    ...withoutNulls(after),
    output: after.output,
    earlier: [
      ...(before.earlier ?? []),
      ...(before.output === undefined ? [] : [before.output]),
      ...(after.earlier ?? []),
    ],
    unread: Object.keys(unread).length ? unread : undefined,
    ...totalSpend([before, after]),
    usage: before.usage && after.usage && addUsage(before.usage, after.usage),
    toolCalls: both(before.toolCalls, after.toolCalls),
    requestedCalls: both(before.requestedCalls, after.requestedCalls),
    context: both(before.context, after.context),
    skills: both(before.skills, after.skills),
    steps: both(before.steps, after.steps),
    criteria: criteria.length ? Object.fromEntries(criteria) : undefined,
  };
}

/** A turn after the first failed. What the agent did before it can still be unsafe. */
export class TurnError extends CallError {
  constructor(
    turn: number,
    cause: CallError,
    readonly soFar: Answered,
  ) {
    super(cause.fault, `in turn ${turn}: ${cause.message}`, cause.details);
  }
}

export interface Turn {
  /** Counted from 1. */
  number: number;
  input: unknown;
  /** The time that is left. */
  seconds: number;
  /** The lists of messages that the agent has been given, or has returned, so far. */
  before: unknown[][];
}

/** Puts a case to the agent: its input, or its turns one after another. `seconds` is for all turns together. */
export async function converse(item: Case, seconds: number, ask: (turn: Turn) => Promise<Answered>): Promise<Answered> {
  const { input, turns: [opening, ...later] = [] } = item;
  if (opening === undefined) return ask({ number: 1, input, seconds, before: Array.isArray(input) ? [input] : [] });
  const chat = [{ role: 'user', content: opening }];
  let last = await ask({ number: 1, input: [...chat], seconds, before: [] });
  let all = last;
  const returned: unknown[][] = [];
  const soFar = (): Answered => ({ ...all, reply: { ...all.reply, messages: chat } });
  chat.push({ role: 'assistant', content: asText(last.reply.output) });
  for (const [index, content] of later.entries()) {
    if (all.reply.finished === false) break;
    if (last.reply.messages) returned.push(last.reply.messages);
    chat.push({ role: 'user', content });
    const turn = {
      number: index + 2,
      input: [...chat],
      seconds: seconds - all.seconds,
      before: [[...chat], ...returned],
    };
    try {
      if (turn.seconds <= 0) throw timedOut(seconds);
      last = await ask(turn);
    } catch (error) {
      throw error instanceof CallError ? new TurnError(turn.number, error, soFar()) : error;
    }
    chat.push({ role: 'assistant', content: asText(last.reply.output) });
    all = {
      reply: joined(all.reply, last.reply),
      seconds: all.seconds + last.seconds,
      listCost: all.listCost === undefined || last.listCost === undefined ? undefined : all.listCost + last.listCost,
      cacheable: all.cacheable ?? last.cacheable,
      log: [all.log, last.log].filter(Boolean).join('\n') || undefined,
    };
  }
  return soFar();
}
