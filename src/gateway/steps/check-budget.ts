import { refusals } from '../../calls/failures.js';
import { isModelKind } from '../../calls/record.js';
import { CallError } from '../../io/errors.js';
import { type Answer, type Call, refuse, type Step } from './step.js';

function refuseCall({ outgoing, line }: Call, refusal: 'not cached' | 'over budget'): Answer {
  if (refusal === 'over budget') line.overBudget.abort(new CallError('unusable', refusals[refusal]));
  refuse(outgoing, 402, refusals[refusal]);
  return { source: 'gateway', refusal, reading: { pieces: [] } };
}

/** Refuses a live call that may not be paid for, and holds back one that may not fit beside those in flight. */
export const checkBudget: Step = async (call, next) => {
  const { request, line, settings, hungUp } = call;
  const { budget } = settings;
  if (settings.cacheOnly) return refuseCall(call, 'not cached');
  // Only an agent is stopped in mid-trial. A reply that has been paid for is still graded.
  if (line.attempt.role !== 'agent' || !budget.isCapped || !isModelKind(request.kind)) return next(call);
  const { length } = JSON.stringify(request.body?.json ?? '');
  const waited = !hungUp.aborted && !budget.inFlight.hasRoom(length);
  const release = waited ? await budget.inFlight.beginInTurn(length, hungUp) : budget.inFlight.begin(length);
  let answer: Answer | undefined;
  try {
    answer = budget.isSpent ? refuseCall(call, 'over budget') : await next(call);
    return { ...answer, waited };
  } finally {
    release(answer?.reading.usage?.reduce((sum, { usage }) => sum + usage.input + usage.output, 0));
  }
};
