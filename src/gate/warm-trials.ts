import { completed, type Trial } from '../schema/trial.js';
import { type CaseHistory, trialsRun } from './case-history.js';
import type { TrialWanted } from './next-trials.js';

// A worker may do some work only once, such as embedding an index. These are the trials that show a case's usage without it.

/** Further workers may start, or the old ones may never last, so a warm trial is not tried for without end. */
const TRIES_PER_WARM_TRIAL = 3;

export interface UsageSample {
  history: CaseHistory;
  trials: Trial[];
  /** What has to run before `trials` is final. Until then it holds the planned trials. */
  missing: TrialWanted[];
  /** It was run again, and errors left it with only its planned trials. */
  blocked: boolean;
}

const isWarm = (trial: Trial): boolean => completed(trial) && !trial.cold;

export const plannedSample = (history: CaseHistory): UsageSample => ({
  history,
  trials: trialsRun(history, history.item.planned),
  missing: [],
  blocked: false,
});

/** The first warm trials after the planned ones, and as many. Where none can be had, the planned ones stand. */
export function repeatedSample(history: CaseHistory): UsageSample {
  const { id, planned } = history.item;
  const tried: Trial[] = [];
  const missing: TrialWanted[] = [];
  for (let index = planned; index < planned * (1 + TRIES_PER_WARM_TRIAL); index++) {
    if (tried.filter(isWarm).length + missing.length === planned) break;
    const trial = history.trials[index];
    if (trial) tried.push(trial);
    else missing.push({ id, trial: index + 1 });
  }
  const trials = tried.filter(isWarm);
  if (trials.length && !missing.length) return { history, trials, missing, blocked: false };
  return {
    ...plannedSample(history),
    missing,
    blocked: !missing.length && tried.every(({ status }) => status === 'error'),
  };
}

/** The planned trials, unless all that completed were cold. */
export function warmSample(history: CaseHistory): UsageSample {
  const sample = plannedSample(history);
  return sample.trials.some(completed) && !sample.trials.some(isWarm) ? repeatedSample(history) : sample;
}
