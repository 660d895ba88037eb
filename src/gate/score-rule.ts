import { count, number, scoreText } from '../io/text.js';
import type { Change, Finding } from '../schema/results.js';
import { scoreToleranceOf, type Thresholds } from '../schema/thresholds.js';
import { scoreTest } from '../stats/score-test.js';
import { over } from '../stats/statistics.js';
import { type CaseHistory, isCutShort, trialsRun } from './case-history.js';
import type { Check } from './rounds.js';
import {
  meanScore,
  pairedScores,
  type Scored,
  type ScoredCriterion,
  scoredCriteria,
  scoreLoss,
  scoresUpTo,
} from './scores.js';
import { unsettled } from './wording.js';

// Where it is decided that a grader's mean score fell, which it can do while every trial still passes.

/** The test gives a bound, which is about this where the chance itself is a tenth. */
const FUTILITY_BOUND = 0.4;
const NAMED_CASES = 3;

/** A criterion with a `scoreTolerance`, and with scores on both sides. */
export type GatedScore = ScoredCriterion & { tolerance: number };

export const listScored = (histories: CaseHistory[]): ScoredCriterion[] =>
  scoredCriteria(histories.filter(({ gated }) => gated));

export function gatedScores(histories: CaseHistory[], thresholds: Thresholds): GatedScore[] {
  if (Object.values(thresholds.criteria).every(({ scoreTolerance }) => scoreTolerance === undefined)) return [];
  return listScored(histories).flatMap((criterion) => {
    const tolerance = scoreToleranceOf(thresholds, criterion.name);
    return tolerance !== undefined && pairedScores(criterion).length ? { ...criterion, tolerance } : [];
  });
}

export function chanceOfFall({ lowerIsBetter }: ScoredCriterion, cases: Scored[]): number {
  const negated = (scores: number[]) => scores.map((score) => -score);
  return scoreTest(
    lowerIsBetter ? cases.map(({ before, now }) => ({ before: negated(before), now: negated(now) })) : cases,
  );
}

const fromTo = (cases: Scored[]): string =>
  `from ${scoreText(meanScore(cases, 'before'))} to ${scoreText(meanScore(cases, 'now'))}`;

/** `ending` goes on from "The mean score of `helpful` fell from 0.98 to 0.72 over 20 cases". */
export function fallFinding(
  criterion: ScoredCriterion,
  cases: Scored[],
  level: Finding['level'],
  ending: string,
): Finding {
  const { name, lowerIsBetter } = criterion;
  const worse = cases
    .map((each) => ({ each, loss: scoreLoss(criterion, [each]) }))
    .filter(({ loss }) => over(loss, 0))
    .sort((a, b) => b.loss - a.loss)
    .map(({ each }) => each);
  const furthest = worse.slice(0, NAMED_CASES).map((each) => `${each.history.item.id} (${fromTo([each])})`);
  const edited = worse.filter(({ history }) => history.edited).length;
  const message = [
    `The mean score of \`${name}\`${lowerIsBetter ? ', where lower is better, rose' : ' fell'} ${fromTo(cases)} over ${count(cases.length, 'case')}${ending}`,
    `It moved most in ${furthest.join(', ')}; \`npx agent-evals show\` gives the grader's reasons.`,
    edited > 0 &&
      `Of the cases that got worse, ${number(edited)} had been edited since the baseline, in the case or in a grader. Run \`npx agent-evals baseline --only-changed\` to accept the change.`,
  ]
    .filter(Boolean)
    .join(' ');
  return { rule: 'score', level, scope: 'criterion', subject: name, message };
}

const pastTolerance = ({ tolerance }: GatedScore): string => `, more than the ${tolerance} allowed.`;

/** Takes the planned trials at face value. */
export function faceValueScore(criterion: GatedScore): Finding[] {
  const cases = pairedScores(criterion);
  // The cases that a run reached before it was cut short are no fair sample.
  const isFair = !criterion.cases.some(({ history }) => isCutShort(history));
  return isFair && over(scoreLoss(criterion, cases), criterion.tolerance)
    ? [fallFinding(criterion, cases, 'fail', pastTolerance(criterion))]
    : [];
}

export function scoreCheck(criterion: GatedScore, alpha: number, changes: Map<CaseHistory, Change>): Check {
  const { name, tolerance } = criterion;
  const members = pairedScores(criterion).filter(({ history }) => changes.get(history) !== 'broke');
  return {
    unsettled: unsettled({ scope: 'criterion', subject: name }, `The score of \`${name}\``),
    wants: ({ groupTrials, first }) => (first ? [] : members.map((series) => [series, groupTrials])),
    analyse({ groupTrials, alphaShare, last }, sample) {
      const cases = members.map((series) => ({
        ...series,
        now: scoresUpTo(series, sample.size(series.history)).slice(0, groupTrials),
      }));
      const loss = scoreLoss(criterion, cases);
      if (!over(loss, tolerance / 2)) return 'closed';
      const p = chanceOfFall(criterion, cases);
      const tooFar = over(loss, tolerance);
      if (tooFar && !over(p, alpha * alphaShare))
        return fallFinding(criterion, cases, 'fail', `${pastTolerance(criterion)} Chance does not explain it.`);
      if (over(p, FUTILITY_BOUND)) return 'closed';
      if (!last) return 'open';
      if (!tooFar) return 'closed';
      const lostToErrors = ({ now, history }: Scored) =>
        now.length < groupTrials && trialsRun(history).some(({ status }) => status === 'error');
      if (cases.some(lostToErrors)) return 'blocked';
      const ending = `${pastTolerance(criterion)} It could still be chance.`;
      return { ...fallFinding(criterion, cases, 'warn', ending), unproven: true };
    },
  };
}
