import { posix } from 'node:path';
import type { Results } from '../schema/results.js';
import { crashed } from '../schema/trial.js';
import { aboutFacts, type Fact, scoreFacts, usageFacts } from './facts.js';

/** The labels of the rows that say nothing surprising about this run. A row that is not named here is always shown. */
function listRoutine({ suite, dataset, summary, banks = {}, baseline, run, cases }: Results): string[] {
  const k = summary.passHatK.length;
  const isSteady = summary.passHatK[k - 1] === summary.passAtK[k - 1];
  const hasMishap = cases.some(({ trials }) => trials.some((trial) => trial.status === 'error' || crashed(trial)));
  const isUsualSubset = (run.subset ?? 'full') === 'full' || (run.command === 'baseline' && run.subset === 'release');
  const routine = {
    [`pass^${k}`]: isSteady,
    [`pass@${k}`]: isSteady,
    Spent: summary.tokens === null && summary.cost === null,
    'Tokens per trial': true,
    'Cost per trial': true,
    'Time per trial': true,
    Dataset: dataset?.frozen !== 'drifted',
    Cutoff: true,
    Sampling: true,
    Audit: dataset?.audit?.status !== 'failed',
    Banks: true,
    Ran: isUsualSubset && !('holdout' in banks || 'challenge' in banks),
    Trials: !hasMishap && !summary.missingTrials,
    Gate: run.mode === 'evidence',
    Baseline: !baseline || baseline.source === posix.join(suite.path, 'baseline.json'),
    'Guarded cases': !summary.guarded?.provisional,
    Commit: true,
    Revisions: true,
  };
  return Object.entries(routine).flatMap(([label, is]) => (is ? label : []));
}

/** The rows of facts that a terminal shows. The report files have them all. */
export function notableFacts(results: Results): Fact[] {
  if (!results.summary.trials) return [];
  const routine = listRoutine(results);
  return [...scoreFacts(results), ...usageFacts(results), ...aboutFacts(results)].filter(
    ([label]) => !routine.includes(label),
  );
}
