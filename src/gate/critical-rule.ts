import type { Finding } from '../schema/results.js';
import { type CaseHistory, failedMost, failuresIn } from './case-history.js';
import type { Sample } from './next-trials.js';
import type { Check } from './rounds.js';
import { aboutCase, describeOutcomes, unsettled } from './wording.js';

const CRITICAL = { opening: 4, maxTrials: 12, failures: 4 };

export function criticalFinding(history: CaseHistory, outcomes: boolean[], broken: boolean): Finding {
  const level = broken && !failedMost(history) ? 'fail' : 'warn';
  return {
    rule: 'critical',
    level,
    ...aboutCase(history),
    message: `${history.item.id} is critical and ${describeOutcomes(outcomes, history.compared)}.`,
  };
}

/** Analysed twice in the first round: on 4 trials, then on 12 if one to three of those failed. */
export function criticalCheck(history: CaseHistory): Check {
  const firstOutcomes = (sample: Sample) => sample.outcomes(history.whole).slice(0, CRITICAL.maxTrials);
  const wanted = (outcomes: boolean[]) => {
    if (failedMost(history)) return 1;
    const failures = failuresIn(outcomes);
    const inDoubt = failures > 0 && failures < CRITICAL.failures && outcomes.length >= CRITICAL.opening;
    return inDoubt ? CRITICAL.maxTrials : CRITICAL.opening;
  };
  return {
    unsettled: unsettled(aboutCase(history), `The critical case ${history.item.id}`),
    wants: (_round, sample) => [[history.whole, wanted(firstOutcomes(sample))]],
    analyse(_round, sample) {
      const outcomes = firstOutcomes(sample);
      const broken = failuresIn(outcomes) >= CRITICAL.failures;
      if (!broken && outcomes.length < wanted(outcomes)) return 'blocked';
      return outcomes.includes(false) ? criticalFinding(history, outcomes, broken) : 'closed';
    },
  };
}
