import type { Attempt, Role } from '../../calls/record.js';
import type { Line } from '../../gateway/line.js';
import { CallError } from '../../io/errors.js';
import type { TrialContext } from '../session/session.js';

/** Makes one attempt, which is on the trial's ledger and the run's budget however it ends. `line` is its way through the gateway. */
export async function makeAttempt<T>(
  role: Role,
  { attempts, budget, gateway, signal }: TrialContext,
  work: (attempt: Attempt, line: Line | undefined) => Promise<T>,
): Promise<T> {
  const attempt: Attempt = { role, calls: [] };
  const line = gateway?.openLine(attempt);
  attempts.push(attempt);
  budget.open(attempt);
  try {
    const result = await work(attempt, line);
    attempt.ending = 'answered';
    return result;
  } catch (error) {
    attempt.ending = signal.aborted ? 'cancelled' : error instanceof CallError ? error.fault : 'rejected';
    attempt.timedOut = error instanceof CallError && error.details.timedOut;
    throw error;
  } finally {
    await line?.close();
    budget.settle(attempt);
    gateway?.cache?.endAttempt(attempt);
  }
}
