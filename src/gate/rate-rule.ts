import { baselineRate } from '../baseline/match.js';
import { count } from '../io/text.js';
import type { Change } from '../schema/results.js';
import { rateTest } from '../stats/rate-test.js';
import { mean, over } from '../stats/statistics.js';
import { type CaseHistory, observe, type Paired } from './case-history.js';
import { groupCheck } from './group-check.js';
import { about, type Group, ratedSeries } from './groups.js';
import type { Check } from './rounds.js';
import { type GatedScore, scoreCheck } from './score-rule.js';
import { fell } from './wording.js';

// Where it is decided that a pass rate fell: that of the suite, a category, a criterion or the holdout.

const RATE_ALPHA = 0.005;

function rateCheck(group: Group, members: Paired[], alpha: number): Check {
  return groupCheck(group, members, (cases, { groupTrials, alphaShare, futilityBound, last }) => {
    const before = mean(cases, baselineRate);
    const now = mean(cases, ({ failures }) => 1 - failures / groupTrials);
    if (!over(before - now, group.tolerance / 2)) return 'closed';
    const p = rateTest(
      cases.map((each) => observe(each, each.failures)),
      groupTrials,
    );
    const tooFar = over(before - now, group.tolerance);
    const summary = fell(group, before, now, cases, groupTrials > 1 ? ` of ${count(groupTrials, 'trial')} each` : '');
    if (tooFar && !over(p, alpha * alphaShare))
      return { rule: 'rate', level: 'fail', ...about(group), message: `${summary}. Chance does not explain it.` };
    if (over(p, futilityBound)) return 'closed';
    if (!last) return 'open';
    return tooFar
      ? {
          rule: 'rate',
          level: 'warn',
          ...about(group),
          message: `${summary}. It could still be chance.`,
          unproven: true,
        }
      : 'closed';
  });
}

/** The suite has the whole allowed chance of a false alarm, and the other groups and the scores share as much again. */
export function rateChecks(groups: Group[], scores: GatedScore[], changes: Map<CaseHistory, Change>): Check[] {
  const gated = groups.filter((group) => group.gated);
  const others = gated.filter(({ scope }) => scope !== 'suite').length + scores.length;
  const rates = gated.map((group) => {
    const members = ratedSeries(group).filter(({ history }) => changes.get(history) !== 'broke');
    return rateCheck(group, members, group.scope === 'suite' ? RATE_ALPHA : RATE_ALPHA / others);
  });
  return [...rates, ...scores.map((criterion) => scoreCheck(criterion, RATE_ALPHA / others, changes))];
}
