import { baselineRate } from '../baseline/match.js';
import { count, listed, percent } from '../io/text.js';
import type { Finding } from '../schema/results.js';
import { binomialCdf, mean, over, sum } from '../stats/statistics.js';
import { failuresIn, type GateInput, graded, isCutShort } from './case-history.js';
import { groupCheck } from './group-check.js';
import { about, capitalisedTitle, type Group } from './groups.js';
import type { Sample } from './next-trials.js';
import type { Check } from './rounds.js';
import { underFloor } from './wording.js';

// Where it is decided that a pass rate is under its floor.

const FLOOR_ALPHA = 0.01;

/** A floor is for the whole group. A part of it that the baseline already had under the floor cannot be held to it. */
export function floorFinding(group: Group, message: string): Finding {
  const before = mean(group.compared, (series) => series.history.entry?.recordedRate ?? baselineRate(series));
  const excused = group.partial && over(group.floor ?? 0, before);
  if (!excused) return { rule: 'floor', level: 'fail', ...about(group), message: `${message}.` };
  return {
    rule: 'floor',
    level: 'warn',
    ...about(group),
    message: `${message}. Only part of it ran, and the baseline has those cases at ${percent(before)} too.`,
  };
}

/** With `exact`, the rate is taken at face value. */
function floorCheck(group: Group, floor: number, alpha: number, exact: boolean): Check {
  return groupCheck(group, group.members, (cases, { groupTrials: n, alphaShare, last }) => {
    const trials = cases.length * n;
    const passes = trials - sum(cases, ({ failures }) => failures);
    const rate = passes / trials;
    if (!over(floor, rate)) return 'closed';
    const summary = underFloor(group, rate, passes, trials);
    const finding = floorFinding(group, summary);
    // The cases are the same in every run, so only the variation within each case can put a rate under its floor by chance.
    const standardError =
      Math.sqrt(sum(cases, ({ failures }) => failures * (n - failures)) / (n * n * (n - 1))) / cases.length;
    const proven =
      exact ||
      !over(binomialCdf(passes, trials, floor), alpha * alphaShare) ||
      (last && n >= 2 && over(floor, rate + 2 * standardError));
    if (proven || finding.level === 'warn') return finding;
    return last
      ? { ...finding, level: 'warn', message: `${summary}. It could still be chance.`, unproven: true }
      : 'open';
  });
}

export function floorChecks(groups: Group[], { sampling, thresholds }: GateInput): Check[] {
  const floors = groups.filter(({ floor }) => floor !== undefined);
  // The cases that a run reached before it was cut short are no fair sample for a floor.
  const fair = floors.filter(
    ({ floor, members }) => floor !== 1 && !members.some(({ history }) => isCutShort(history)),
  );
  return fair.map((group) =>
    floorCheck(group, group.floor ?? 0, FLOOR_ALPHA / floors.length, sampling === 'fixed' && thresholds.deterministic),
  );
}

/** A floor of 1 needs no statistics: any failed trial breaks it. */
export const perfectFloorFindings = (groups: Group[], sample?: Sample): Finding[] =>
  groups
    .filter(({ floor }) => floor === 1)
    .flatMap((group): Finding[] => {
      const failing = group.members.filter((series) =>
        failuresIn(graded(series, sample?.size(series.history) ?? Infinity)),
      );
      if (!failing.length) return [];
      const which =
        group.scope === 'holdout'
          ? count(failing.length, 'case')
          : listed(failing.map(({ history }) => history.item.id));
      return [
        {
          rule: 'floor',
          level: 'fail',
          ...about(group),
          message: `${capitalisedTitle(group)} has a floor of 100%, and ${which} failed.`,
        },
      ];
    });
