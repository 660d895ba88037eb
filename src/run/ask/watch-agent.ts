import type { CallContext } from '../../agents/agent.js';
import type { Answered } from '../../agents/open-agent.js';
import type { ReadReply } from '../../formats/reply.js';
import { NOT_CACHED } from '../../gateway/line.js';
import { addEvidence } from '../../gateway/evidence.js';
import type { TrialCalls } from '../../calls/summary.js';
import { CallError, timedOut } from '../../io/errors.js';
import { lessSaved, totalSpend } from '../../schema/trial.js';
import type { TrialContext } from '../session/session.js';

/** One try of the agent, with what the gateway saw of it. What a failed try had done by then goes to `context.partial`. */
export async function watchAgent(
  calls: TrialCalls,
  ask: (watching: Pick<CallContext, 'signal' | 'listenOn' | 'complete'>) => Promise<Answered>,
  seconds: number,
  { signal, budget, overhead, partial }: TrialContext,
): Promise<Answered> {
  const { log, listenOn, finish } = calls.watchAgent();
  const complete = async (reply: ReadReply) => {
    await finish();
    return addEvidence(reply, log.calls);
  };
  let answered: Answered | undefined;
  let thrown: Error | undefined;
  try {
    answered = await ask({ signal: AbortSignal.any([signal, log.overBudget.signal]), listenOn, complete });
  } catch (error) {
    thrown = error as Error;
    await finish();
  }
  const taken = (answered?.seconds ?? 0) + log.cachedSeconds;
  // An agent that turns an outage into an apology would pass every negated check, so its own ending counts last.
  const failure =
    (log.overBudget.signal.reason as CallError | undefined) ??
    (log.neededModel ? new CallError('unusable', NOT_CACHED) : log.outage) ??
    thrown ??
    (log.cachedSeconds && taken > seconds ? timedOut(seconds) : undefined);
  const live = totalSpend(log.live);
  if (answered && !failure) {
    if (answered.charged) return answered;
    // The gateway has charged the live calls. An agent may report more, from calls that went round it.
    budget.add(lessSaved(calls.settle(answered.reply, log), live));
    budget.expect(answered.reply);
    return { ...answered, seconds: taken, charged: true };
  }
  signal.throwIfAborted();
  if (!(failure instanceof CallError) || !log.calls.length)
    throw failure ?? new Error('the agent neither answered nor failed');
  partial.push(answered ?? { reply: addEvidence({ tokens: null, cost: null }, log.calls), seconds });
  overhead.push(live);
  if (failure.fault !== 'crash') log.discard();
  throw new CallError(failure.fault, failure.message, {
    ...failure.details,
    spent: undefined,
    log: answered?.log ?? (thrown instanceof CallError ? thrown.details.log : undefined),
  });
}
