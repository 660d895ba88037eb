import type { CallContext } from '../../agents/agent.js';
import type { Answered } from '../../agents/open-agent.js';
import { findFailure, secondsIfLive } from '../../calls/failures.js';
import { type Attempt, modelCalls } from '../../calls/record.js';
import type { ReadReply } from '../../formats/reply.js';
import { addEvidence } from '../../gateway/evidence.js';
import type { Line } from '../../gateway/line.js';
import { CallError } from '../../io/errors.js';
import type { TrialContext } from '../session/session.js';

/** One attempt of the agent, with what the gateway saw of it. What a failed one had done by then goes to `context.partial`. */
export async function watchAgent(
  ask: (context: CallContext) => Promise<Answered>,
  seconds: number,
  attempt: Attempt,
  line: Line | undefined,
  { signal, partial, gateway }: TrialContext,
): Promise<Answered> {
  const withEvidence = (reply: ReadReply): ReadReply => ({
    ...addEvidence(reply, attempt.ownClient ? [] : modelCalls(attempt)),
    ...gateway?.describe(attempt),
  });
  const watching = line && {
    signal: AbortSignal.any([signal, line.overBudget.signal]),
    listenOn: line.listenOn,
    send: line.send,
    async complete(reply: ReadReply) {
      await line.close();
      return withEvidence(reply);
    },
  };
  let answered: Answered | undefined;
  try {
    answered = await ask({ seconds, signal, ...watching });
    const failure = findFailure(attempt);
    if (failure) throw failure;
    const taken = secondsIfLive(attempt, answered.seconds, seconds);
    attempt.reported = { tokens: answered.reply.tokens, cost: answered.reply.cost };
    return { ...answered, seconds: taken };
  } catch (thrown) {
    await line?.close();
    if (line) signal.throwIfAborted();
    const failure = findFailure(attempt, thrown) ?? thrown;
    if (!(failure instanceof CallError)) throw failure;
    const sawCalls = !attempt.ownClient && modelCalls(attempt).length > 0;
    if (!sawCalls) attempt.reported = failure.details.spent;
    if (!sawCalls && !attempt.calls.some(({ http }) => http)) throw failure;
    partial.push(answered ?? { reply: withEvidence({ tokens: null, cost: null }), seconds });
    const log = answered?.log ?? (thrown instanceof CallError ? thrown.details.log : undefined);
    throw new CallError(failure.fault, failure.message, { ...failure.details, log });
  }
}
