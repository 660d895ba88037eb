import { baselineRate } from '../baseline/match.js';
import type { Change, Finding } from '../schema/results.js';
import { mean, over, sum } from '../stats/statistics.js';
import {
  type CaseHistory,
  failuresIn,
  type GateInput,
  isCutShort,
  passShare,
  plannedOutcomes,
  type Series,
} from './case-history.js';
import { criticalFinding } from './critical-rule.js';
import { floorFinding } from './floor-rule.js';
import { wasReliable } from './grader-subsets.js';
import { about, type Group, ratedSeries } from './groups.js';
import { type Ruling, Sample } from './next-trials.js';
import { faceValueScore, gatedScores } from './score-rule.js';
import { aboutCase, fell, underFloor, unsettled } from './wording.js';

type EffectiveOutcomes = (series: Series) => boolean[];

const BEST_OF = 3;

function groupFindings(group: Group, effectiveOutcomes: EffectiveOutcomes): Finding[] {
  // The cases that a run reached before it was cut short are no fair sample.
  if (group.members.some(({ history }) => isCutShort(history))) return [];
  const findings: Finding[] = [];
  const compared = ratedSeries(group).filter((series) => effectiveOutcomes(series).length);
  const before = mean(compared, baselineRate);
  const now = mean(compared, (series) => passShare(effectiveOutcomes(series)));
  if (group.gated && over(before - now, group.tolerance)) {
    findings.push({
      rule: 'rate',
      level: 'fail',
      ...about(group),
      message: `${fell(group, before, now, compared, '')}.`,
    });
  }
  const outcomes = group.members.map(effectiveOutcomes).filter(({ length }) => length);
  const rate = mean(outcomes, passShare);
  const trials = sum(outcomes, ({ length }) => length);
  if (group.floor !== undefined && group.floor < 1 && over(group.floor, rate)) {
    findings.push(floorFinding(group, underFloor(group, rate, trials - sum(outcomes, failuresIn), trials)));
  }
  return findings;
}

/** `literal`, and `majority`, in which the best of three stands for a case that failed its only trial. */
export function faceValueRules(histories: CaseHistory[], groups: Group[], { thresholds, sampling }: GateInput): Ruling {
  const isSuspect = ({ counted, item, guarded }: CaseHistory) =>
    counted &&
    item.planned === 1 &&
    guarded &&
    2 * guarded.baselinePasses > guarded.baselineTrials &&
    plannedOutcomes(guarded)[0] === false;
  const retried = new Set(thresholds.mode === 'majority' && sampling !== 'fixed' ? histories.filter(isSuspect) : []);
  const { sample, missing } = new Sample().extend(
    [...retried].flatMap(({ guarded }) => (guarded ? [[guarded, BEST_OF]] : [])),
  );
  if (missing.length && sampling === 'open') return { more: missing };

  const effectiveOutcomes: EffectiveOutcomes = (series) => {
    if (!retried.has(series.history)) return plannedOutcomes(series);
    const outcomes = sample.outcomes(series);
    const failures = failuresIn(outcomes);
    return failures >= 2 ? [false] : outcomes.length - failures >= 2 ? [true] : [];
  };
  const findings = [
    ...groups.flatMap((group) => groupFindings(group, effectiveOutcomes)),
    ...gatedScores(histories, thresholds).flatMap(faceValueScore),
  ];
  const changes = new Map<CaseHistory, Change>();
  for (const history of histories) {
    const { item, guarded, whole, gated } = history;
    const outcomes = guarded ? effectiveOutcomes(guarded) : [];
    if (retried.has(history) && !outcomes.length) {
      changes.set(history, 'suspect');
      if (!missing.length) findings.push(unsettled(aboutCase(history), item.id));
    }
    if (!gated) continue;
    if (guarded && (retried.has(history) || wasReliable(guarded)) && outcomes.length && !outcomes.includes(true))
      changes.set(history, 'broke');
    if (item.critical && effectiveOutcomes(whole).includes(false))
      findings.push(criticalFinding(history, sample.outcomes(whole), true));
  }
  return { findings, changes, stoppedEarly: missing.length > 0, sample };
}
