import { isDeepStrictEqual } from 'node:util';
import type { Answered } from '../../agents/open-agent.js';
import { findAnswerFiles } from '../../formats/media.js';
import { splitTurns, toChat } from '../../formats/messages/turns.js';
import { readReply } from '../../formats/reply.js';
import { addUsage } from '../../formats/usage.js';
import { CallError, timedOut } from '../../io/errors.js';
import { distinct, withoutNulls } from '../../io/json.js';
import type { Reply, Turn } from '../../schema/reply.js';
import { totalSpend } from '../../schema/trial.js';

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
    failedCalls: before.failedCalls?.all ? before.failedCalls : (after.failedCalls ?? before.failedCalls),
    ...totalSpend([before, after]),
    usage: before.usage && after.usage && addUsage(before.usage, after.usage),
    toolCalls: both(before.toolCalls, after.toolCalls),
    requestedCalls: both(before.requestedCalls, after.requestedCalls),
    requests: both(before.requests, after.requests),
    injected: both(before.injected, after.injected),
    watchedHosts: before.watchedHosts && distinct([...before.watchedHosts, ...(after.watchedHosts ?? [])]),
    context: both(before.context, after.context),
    skills: both(before.skills, after.skills),
    steps: both(before.steps, after.steps),
    criteria: criteria.length ? Object.fromEntries(criteria) : undefined,
  };
}

/** Who speaks for the user. `next` gives the message that follows these turns, or why there is none. */
export interface User {
  next: (turns: Turn[]) => Promise<{ message: string } | Pick<Answered, 'endedBy'>>;
}

export const scriptedUser = (script: string[]): User => ({
  next({ length }) {
    const message = script[length];
    return Promise.resolve(message === undefined ? { endedBy: 'script' } : { message });
  },
});

export interface TurnRequest {
  input: unknown;
  previous: Reply[];
  /** The time that is left. */
  seconds: number;
  /** The lists of messages that the agent has been given, or has returned, so far. */
  before: unknown[][];
}

/** One conversation between a user and the agent. Only the agent's time counts against `seconds`. */
export class Conversation {
  private readonly turns: Turn[] = [];
  private readonly previous: Reply[] = [];
  /** The lists of messages that the agent has returned, less those with which a later one starts. */
  private returned: unknown[][] = [];
  private all?: Answered;

  /** What has been said and done. After a failure it ends with the message that got no answer. */
  get soFar(): Answered | undefined {
    const { all, turns } = this;
    return all && { ...all, reply: { ...all.reply, messages: toChat(turns), turns: [...turns] } };
  }

  async run(
    user: User,
    seconds: number,
    ask: (request: TurnRequest) => Promise<Answered>,
    afterTurn: (soFar: Answered) => Promise<void>,
  ): Promise<Answered> {
    let endedBy: Answered['endedBy'];
    while (this.all?.reply.finished !== false) {
      const number = this.turns.length + 1;
      try {
        const next = await user.next(this.turns);
        if (!('message' in next)) {
          ({ endedBy } = next);
          break;
        }
        await this.takeTurn(next.message, seconds, ask);
      } catch (error) {
        if (number === 1 || !(error instanceof CallError)) throw error;
        // A later turn is given only the time that is left, and the user knows the limit for them all.
        const message = error.message.replace(/^timed out after \S+ s/, `${timedOut(seconds).message} in all`);
        throw new CallError(error.fault, `in turn ${number}: ${message}`, error.details);
      }
      if (this.soFar) await afterTurn(this.soFar);
    }
    if (!this.soFar) throw new CallError('unusable', 'the user said nothing.');
    return { ...this.soFar, endedBy };
  }

  private async takeTurn(
    input: string,
    seconds: number,
    ask: (request: TurnRequest) => Promise<Answered>,
  ): Promise<void> {
    const { all, turns, previous } = this;
    turns.push({ input, tokens: null, cost: null, finished: false });
    const chat = toChat(turns);
    const left = seconds - (all?.seconds ?? 0);
    if (left <= 0) throw timedOut(seconds);
    const before = all ? [chat, ...this.returned] : [];
    const last = await ask({ input: chat, previous: [...previous], seconds: left, before });
    previous.push(last.whole ?? last.reply);
    const { messages, ...turn } = last.reply;
    if (messages)
      this.returned = [
        ...this.returned.filter((list) => !isDeepStrictEqual(list, messages.slice(0, list.length))),
        messages,
      ];
    turns[turns.length - 1] = { input, ...turn, seconds: last.seconds, files: findAnswerFiles(messages) };
    this.all = all
      ? {
          reply: joined(all.reply, last.reply),
          seconds: all.seconds + last.seconds,
          listCost:
            all.listCost === undefined || last.listCost === undefined ? undefined : all.listCost + last.listCost,
          cacheable: all.cacheable ?? last.cacheable,
          cold: all.cold,
          log: [all.log, last.log].filter(Boolean).join('\n') || undefined,
        }
      : last;
  }
}

/** A recorded row is a whole conversation already, and its messages tell the turns apart. */
export function withRecordedTurns(answered: Answered): Answered {
  const turns = splitTurns(answered.reply.messages ?? []).map(({ input, answer }) => ({
    input,
    ...readReply({ messages: answer }),
    files: findAnswerFiles(answer),
    messages: undefined,
    calls: undefined,
  }));
  return turns.length ? { ...answered, reply: { ...answered.reply, turns } } : answered;
}
