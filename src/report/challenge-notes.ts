import { count, listed } from '../io/text.js';
import { countPasses, type Results, runKind } from '../schema/results.js';

/** A case that passes half the time gets this many in a row once in a thousand runs. */
const STEADY_TRIALS = 10;

/** A challenge case cannot turn a run red, so one that the agent has mastered could break again unseen. */
export function challengeNotes({ cases, run }: Results): string[] {
  if (!run.complete || runKind(run) !== 'gate') return [];
  const mastered = cases
    .filter(({ bank, quarantined, trials }) => bank === 'challenge' && !quarantined && trials.length >= STEADY_TRIALS)
    .filter((item) => countPasses(item) === item.trials.length)
    .map(({ id }) => id);
  if (!mastered.length) return [];
  const them = mastered.length === 1 ? 'it' : 'them';
  return [
    `${count(mastered.length, 'challenge case')} passed every one of ${STEADY_TRIALS} or more trials: ${listed(mastered)}. Give ${them} \`bank: regression\` and record ${them} in the baseline, so that a break turns the run red.`,
  ];
}
