import { CallError, timedOut } from '../io/errors.js';
import { canonical } from '../io/json.js';
import type { Reply } from '../schema/reply.js';
import { type Attempt, type CallRecord, modelCalls, ofProcesses, skippedSeconds, wasRefused } from './record.js';

// What an attempt's calls say went wrong, whatever the agent made of it.

export const refusals = {
  'not cached': 'a call is not in the cache, and with `cache: only` nothing is called live.',
  'over budget': 'the budget was spent in the middle of this trial.',
} as const;

const NO_ROOM =
  'it ran out of time while a model call waited for room in the budget. Raise the budget, or lower the concurrency.';

const succeeded = ({ outage, refused, cutOff }: CallRecord): boolean => !outage && !refused && !cutOff;

/** A cached answer says nothing of whether the provider is back, and a call with no tools cannot do what one with tools would have. */
const makesUpFor = (failed: CallRecord, later: CallRecord): boolean =>
  succeeded(later) &&
  later.began >= failed.ended &&
  (later.kind !== 'embedding' || failed.kind === 'embedding') &&
  (later.offered.length > 0 || !failed.offered.length) &&
  (later.source === 'live' || !failed.outage);

/** The calls that failed, and that no later call made up for. */
export const findUnmet = (calls: CallRecord[]): CallRecord[] =>
  calls.filter((call) => (call.outage ?? call.refused) && !calls.some((later) => makesUpFor(call, later)));

export const findOutage = (attempt: Attempt): CallError | undefined =>
  findUnmet(modelCalls(attempt)).findLast(({ outage }) => outage)?.outage;

/** A cached service's failure that no later answer to the same request made up for. A stub's failure is what the case asked for. */
export function findServiceOutage(attempts: Attempt[]): CallError | undefined {
  const calls = attempts.flatMap((attempt) => attempt.calls).filter(({ kind }) => kind === 'service');
  const asked = ({ http }: CallRecord) => canonical({ ...http, status: undefined });
  const isMadeUpFor = (call: CallRecord) =>
    calls.some((later) => later.whole && later.began >= call.ended && asked(later) === asked(call));
  return calls.findLast((call) => call.outage && !isMadeUpFor(call))?.outage;
}

/** Why an attempt's own ending, `thrown` if it failed, cannot be taken at its word. An apology would pass every ban. */
export function findFailure(attempt: Attempt, thrown?: unknown): CallError | undefined {
  const refusal = (['over budget', 'not cached'] as const).find((why) => wasRefused(attempt, why));
  if (refusal) return new CallError('unusable', refusals[refusal]);
  const problem = attempt.calls.find((call) => call.refusal === 'unusable')?.problem;
  if (problem) return new CallError('unusable', problem);
  const late = thrown instanceof CallError && thrown.details.timedOut;
  if (attempt.calls.some(({ waited, cutOff }) => waited && (cutOff ?? late))) return new CallError('unusable', NO_ROOM);
  return findOutage(ofProcesses(attempt));
}

/** What keeps a reply from passing on absence: a refusal that nothing made up for, or that no call succeeded. */
export function describeFailedCalls(calls: CallRecord[]): Reply['failedCalls'] {
  const generations = calls.filter(({ kind }) => kind !== 'embedding');
  const all = !(generations.length ? generations : calls).some(succeeded);
  const refusal = findUnmet(calls).at(-1)?.problem;
  if (!all)
    return refusal ? { all, reason: `a model call failed, and no later call made up for it: ${refusal}` } : undefined;
  return { all, reason: `none of the agent’s model calls succeeded: ${refusal ?? 'each was cut off before its end.'}` };
}

/** How long an attempt would have taken live. It throws if that is over the limit. */
export function secondsIfLive(attempt: Attempt, seconds: number, limit: number): number {
  const skipped = skippedSeconds(attempt);
  if (skipped && seconds + skipped > limit) throw timedOut(limit);
  return seconds + skipped;
}
