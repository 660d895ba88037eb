import { count } from '../records/text.js';
import { about, type Group, openingOf } from './groups.js';
import { rateTest } from './rate-test.js';
import type { Check, Look, Round } from './rounds.js';
import { binomialCdf, mean, over, sum } from './statistics.js';
import { failuresIn, graded, type Paired, plannedOf, type Series } from './tracks.js';
import { fell, floorFinding, underFloor, unsettled } from './wording.js';

type Counted<S> = S & { f: number };

const severity = (look: Look): number =>
  look === 'closed' ? 0 : typeof look === 'string' || look.level === 'warn' ? 1 : 2;

/**
 * A look uses the first `n` trials of each case, and leaves out a case that errors kept from having them. If those
 * cases, going on as they began, would have made it worse, the errors must not be what clears the group.
 */
function groupCheck<S extends Series>(
  group: Group,
  members: S[],
  test: (cases: Counted<S>[], round: Round) => Look,
): Check {
  const present = members.filter((series) => plannedOf(series).length);
  return {
    unsettled: unsettled(about(group), openingOf(group)),
    wants: ({ n, first }) => (first ? [] : present.map((series) => [series, n])),
    look(round) {
      const { n } = round;
      const cases = present.map((series) => {
        const outcomes = graded(series).slice(0, n);
        return {
          f: Math.round((failuresIn(outcomes) * n) / outcomes.length),
          filled: outcomes.length === n,
          ...series,
        };
      });
      const filled = cases.filter((each) => each.filled);
      const look = filled.length ? test(filled, round) : 'closed';
      return filled.length < cases.length && severity(test(cases, round)) > severity(look) ? 'blocked' : look;
    },
  };
}

const trialsEach = (n: number): string => (n > 1 ? ` of ${count(n, 'trial')} each` : '');

export function rateCheck(group: Group, members: Paired[], alpha: number): Check {
  return groupCheck(group, members, (cases, { n, spend, go, last }) => {
    const [before, now] = [mean(cases, ({ k, m }) => k / m), mean(cases, ({ f }) => 1 - f / n)];
    if (!over(before - now, group.tolerance / 2)) return 'closed';
    const p = rateTest(cases, n);
    const tooFar = over(before - now, group.tolerance);
    const told = fell(group, before, now, cases.length, trialsEach(n));
    if (tooFar && !over(p, alpha * spend))
      return { rule: 'rate', level: 'fail', ...about(group), message: `${told}. Luck does not explain it.` };
    if (over(p, go)) return 'closed';
    if (!last) return 'open';
    return tooFar
      ? { rule: 'rate', level: 'warn', ...about(group), message: `${told}. It could still be luck.`, unproven: true }
      : 'closed';
  });
}

/** `exact` takes the rate at face value. */
export function floorCheck(group: Group, floor: number, alpha: number, exact: boolean): Check {
  return groupCheck(group, group.members, (cases, { n, spend, last }) => {
    const trials = cases.length * n;
    const passes = trials - sum(cases, ({ f }) => f);
    const rate = passes / trials;
    if (!over(floor, rate)) return 'closed';
    const told = underFloor(group, rate, passes, trials);
    const finding = floorFinding(group, told);
    // The cases are the same in every run, so an agent that answers each steadily has no luck to plead.
    const spread = Math.sqrt(sum(cases, ({ f }) => f * (n - f)) / (n * n * (n - 1))) / cases.length;
    const proven =
      exact ||
      !over(binomialCdf(passes, trials, floor), alpha * spend) ||
      (last && n >= 2 && over(floor, rate + 2 * spread));
    if (proven || finding.level === 'warn') return finding;
    return last ? { ...finding, level: 'warn', message: `${told}. It could still be luck.`, unproven: true } : 'open';
  });
}
