import { refusals } from '../../calls/failures.js';
import type { CallRecord } from '../../calls/record.js';
import { CallError } from '../../io/errors.js';
import { type Call, refuse, type Step } from './step.js';

/** Only an agent is stopped in mid-trial. A reply that has been paid for is still graded. */
function findRefusal({ line, settings }: Call): CallRecord['refusal'] {
  if (settings.cacheOnly) return 'not cached';
  return line.attempt.role === 'agent' && settings.budget.isSpent ? 'over budget' : undefined;
}

/** Refuses a live call that may not be paid for. */
export const checkBudget: Step = async (call, next) => {
  const refusal = findRefusal(call);
  if (!refusal) return next(call);
  if (refusal === 'over budget') call.line.overBudget.abort(new CallError('unusable', refusals[refusal]));
  refuse(call.outgoing, 402, refusals[refusal]);
  return { source: 'gateway', refusal, reading: { pieces: [] } };
};
