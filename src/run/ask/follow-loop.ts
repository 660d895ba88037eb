import type { LoopContext } from '../../agents/agent.js';
import { refusals } from '../../calls/failures.js';
import { type Attempt, localRecord } from '../../calls/record.js';
import type { ReadReply } from '../../formats/reply.js';
import { CallError } from '../../io/errors.js';
import type { TrialContext } from '../session/session.js';

/** Keeps an attempt's record while our own tool loop runs in it. `soFar` is what the loop has done by now. */
export function followLoop(
  attempt: Attempt,
  { retrier, budget, gateway }: TrialContext,
): LoopContext & { soFar: () => ReadReply | undefined } {
  let soFar: ReadReply | undefined;
  return {
    soFar: () => soFar,
    async takeStep(ask) {
      // The gateway checks the budget itself, and knows which calls are free.
      if (!gateway && soFar && budget.isSpent) {
        attempt.calls.push(localRecord({ source: 'gateway', refusal: 'over budget' }));
        throw new CallError('unusable', refusals['over budget']);
      }
      try {
        return await retrier.repeat(ask);
      } catch (error) {
        // It has had its tries, and starting the trial again would pay for the earlier steps again.
        if (!(error instanceof CallError) || error.fault !== 'transient') throw error;
        throw new CallError('unusable', error.message, error.details);
      }
    },
    report(reply) {
      soFar = reply;
      attempt.reported = { tokens: reply.tokens, cost: reply.cost };
    },
    noteStub(stub) {
      attempt.calls.push(localRecord({ source: 'stub', stub }));
    },
    noteUnanswered(problem) {
      attempt.calls.push(localRecord({ source: 'gateway', refusal: 'unusable', problem }));
    },
  };
}
