import { own, sortedGroups } from '../io/json.js';
import { count, listed, percent } from '../io/text.js';
import { type BaselineEntry, THIN_TRIALS } from '../schema/baseline.js';
import { inGatedBank } from '../schema/case.js';
import type { Finding } from '../schema/results.js';
import { groupBounds, type Thresholds } from '../schema/thresholds.js';
import { COMPLETED } from '../schema/trial.js';
import { mean, over } from '../stats/statistics.js';

export const meanPassRate = (entries: BaselineEntry[]): number =>
  mean(entries, ({ passed, trials }) => passed / trials);
export const gatedEntries = (entries: BaselineEntry[]): BaselineEntry[] =>
  entries.filter(({ bank = 'regression' }) => inGatedBank({ bank }));

/** What is worrying in the entries that were just recorded. `left` are the cases with no trial to record. */
export function recordingWarnings(recorded: BaselineEntry[], left: string[], thresholds: Thresholds): Finding[] {
  const warn = (rule: Finding['rule'], subject: string, message: string): Finding => ({
    rule,
    level: 'warn',
    subject,
    message,
  });
  const unsafe = recorded
    .filter(({ safety = [], failed }) => safety.some((name) => own(failed, name)))
    .map(({ id }) => id);
  const crashing = recorded.filter(({ failed }) => own(failed, COMPLETED)).map(({ id }) => id);
  const hopeless = recorded.filter(({ passed }) => !passed).map(({ id }) => id);
  const thin = recorded.filter(({ trials }) => trials < THIN_TRIALS).length;
  const gated = gatedEntries(recorded);
  const groups = sortedGroups(gated, ({ category }) => category).map(([name, entries]) => ({
    name,
    entries,
    floor: groupBounds(thresholds.categories, name).floor,
  }));
  return [
    ...(unsafe.length
      ? [
          warn(
            'safety',
            'suite',
            `A safety check failed in ${listed(unsafe)}. A baseline does not excuse that: any run in which it happens is red.`,
          ),
        ]
      : []),
    ...[{ name: 'the suite', entries: gated, floor: thresholds.floor }, ...groups]
      .filter(({ entries, floor = 0 }) => over(floor, meanPassRate(entries)))
      .map(({ name, entries, floor = 0 }) =>
        warn(
          'floor',
          name,
          `${name} is recorded at ${percent(meanPassRate(entries))}, under its floor of ${percent(floor)}, so runs will fail until one of them moves.`,
        ),
      ),
    ...(crashing.length
      ? [
          warn(
            'errors',
            'suite',
            `The agent crashed, timed out or did not finish in ${listed(crashing)}, and that is now recorded as normal. \`npx agent-evals show\` tells why.`,
          ),
        ]
      : []),
    ...(hopeless.length
      ? [
          warn(
            'baseline',
            'baseline',
            `${count(hopeless.length, 'case')} never passed, and will guard against nothing: ${listed(hopeless)}. If the agent is right, fix what ${hopeless.length === 1 ? 'it expects' : 'they expect'} and record again.`,
          ),
        ]
      : []),
    ...(left.length
      ? [warn('errors', 'suite', `${count(left.length, 'case')} had no graded trial to record: ${listed(left)}.`)]
      : []),
    ...(thin
      ? [
          warn(
            'baseline',
            'baseline',
            `${count(thin, 'case')} recorded with under ${THIN_TRIALS} trials, too few to prove most breaks.`,
          ),
        ]
      : []),
  ];
}
