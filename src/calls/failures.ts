import { CallError, timedOut } from '../io/errors.js';
import { type Attempt, cachedSeconds, type CallRecord, modelCalls, wasRefused } from './record.js';

// What an attempt's calls say went wrong, whatever the agent made of it.

export const refusals = {
  'not cached': 'a model call is not in the cache, and with `cache: only` no model is called.',
  'over budget': 'the budget was spent in the middle of this trial.',
} as const;

/** The provider's failure that no later call made up for. */
export function findOutage(calls: CallRecord[]): CallError | undefined {
  const lastStart = calls.findLast(({ outage }) => !outage)?.began ?? 0;
  return calls.findLast(({ outage, ended }) => outage && ended >= lastStart)?.outage;
}

/** Why an attempt's own ending cannot be taken at its word. An agent that apologises for an outage would pass every ban. */
export function findFailure(attempt: Attempt): CallError | undefined {
  const refusal = (['over budget', 'not cached'] as const).find((why) => wasRefused(attempt, why));
  if (refusal) return new CallError('unusable', refusals[refusal]);
  return attempt.ownClient ? undefined : findOutage(modelCalls(attempt));
}

/** How long an attempt would have taken live. It throws if that is over the limit. */
export function secondsIfLive(attempt: Attempt, seconds: number, limit: number): number {
  const skipped = cachedSeconds(attempt);
  if (skipped && seconds + skipped > limit) throw timedOut(limit);
  return seconds + skipped;
}
