import { failuresIn, plannedOutcomes, type Series } from './case-history.js';
import { about, capitalisedTitle, type Group } from './groups.js';
import type { Analysis, Check, Round } from './rounds.js';
import { unsettled } from './wording.js';

/** A case of a group, with its failures among the round's trials. */
export type Counted<S> = S & { failures: number };

const severity = (analysis: Analysis): number =>
  analysis === 'closed' ? 0 : typeof analysis === 'string' || analysis.level === 'warn' ? 1 : 2;

/**
 * An analysis uses the same number of trials of each case, and leaves out a case that errors kept from having them. If
 * those cases, going on as they began, would have made it worse, the errors must not be what clears the group.
 */
export function groupCheck<S extends Series>(
  group: Group,
  members: S[],
  test: (cases: Counted<S>[], round: Round) => Analysis,
): Check {
  const present = members.filter((series) => plannedOutcomes(series).length);
  return {
    unsettled: unsettled(about(group), capitalisedTitle(group)),
    wants: ({ groupTrials, first }) => (first ? [] : present.map((series) => [series, groupTrials])),
    analyse(round, sample) {
      const { groupTrials } = round;
      const cases = present.map((series) => {
        const outcomes = sample.outcomes(series).slice(0, groupTrials);
        const failures = Math.round((failuresIn(outcomes) * groupTrials) / outcomes.length);
        return { failures, filled: outcomes.length === groupTrials, ...series };
      });
      const filled = cases.filter((each) => each.filled);
      const analysis = filled.length ? test(filled, round) : 'closed';
      return filled.length < cases.length && severity(test(cases, round)) > severity(analysis) ? 'blocked' : analysis;
    },
  };
}
