import type { CallContext } from '../../agents/agent.js';
import type { Answered } from '../../agents/open-agent.js';
import { findFailure, secondsIfLive } from '../../calls/failures.js';
import { type Attempt, modelCalls, ofProcesses } from '../../calls/record.js';
import type { ReadReply } from '../../formats/reply.js';
import { addEvidence, addServerSpend } from '../../gateway/evidence.js';
import type { Line } from '../../gateway/line.js';
import { CallError } from '../../io/errors.js';
import type { TrialContext } from '../session/session.js';
import { followLoop } from './follow-loop.js';

/** One attempt of the agent, with what the gateway saw of it. What a failed one had done by then goes to `context.partial`. */
export async function watchAgent(
  ask: (context: CallContext) => Promise<Answered>,
  seconds: number,
  attempt: Attempt,
  line: Line | undefined,
  context: TrialContext,
): Promise<Answered> {
  const { signal, partial, gateway } = context;
  const loop = followLoop(attempt, context);
  const withEvidence = (reply: ReadReply): ReadReply => ({
    ...(attempt.ownClient ? addServerSpend : addEvidence)(reply, modelCalls(ofProcesses(attempt))),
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
    answered = await ask({ seconds, signal, loop, ...watching });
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
    const looped = loop.soFar();
    if (!sawCalls) attempt.reported = failure.details.spent;
    if (!sawCalls && !looped && !attempt.calls.some(({ http }) => http)) throw failure;
    const soFar = answered ?? { reply: withEvidence(looped ?? { tokens: null, cost: null }), seconds };
    if (looped) attempt.reported = { tokens: soFar.reply.tokens, cost: soFar.reply.cost };
    partial.push(soFar);
    const log = answered?.log ?? (thrown instanceof CallError ? thrown.details.log : undefined);
    throw new CallError(failure.fault, failure.message, { ...failure.details, log });
  }
}
