import { scoreIn } from '../baseline/scores.js';
import { own, sortedGroups } from '../io/json.js';
import { mean } from '../stats/statistics.js';
import { type CaseHistory, type Series, trialsRun } from './case-history.js';

/** One grader's scores on one case. Its outcomes are null in the trials that have no score. */
export interface ScoreSeries extends Series {
  /** By trial number, from 0. */
  scores: (number | undefined)[];
  /** The baseline's. Empty where it has none that can be compared. */
  before: number[];
}

/** The cases in which a grader of this name has a score, in this run or in the baseline. */
export interface ScoredCriterion {
  name: string;
  /** All of its graders have `not`. */
  lowerIsBetter: boolean;
  cases: ScoreSeries[];
}

function findScored(history: CaseHistory) {
  const { item, entry, shared } = history;
  if (!entry?.scores && !trialsRun(history).some(({ grades }) => grades.some(({ score }) => score !== undefined)))
    return [];
  return item.graders.flatMap(({ name, not = false }) => {
    const record = own(entry?.scores, shared.get(name) ?? '');
    // With `not` added or taken away, the recorded scores ran the other way.
    const before = record && Boolean(record.not) === not ? record.each : [];
    const scores = [...history.trials].map((trial) => trial && scoreIn(trial, name));
    return before.length || scores.some((score) => score !== undefined) ? { history, name, not, before, scores } : [];
  });
}

export const scoredCriteria = (histories: CaseHistory[]): ScoredCriterion[] =>
  sortedGroups(histories.flatMap(findScored), ({ name }) => name).map(([name, all]) => {
    const lowerIsBetter = all.every(({ not }) => not);
    const cases = all.map(({ history, not, before, scores }) => {
      // Under a name that both kinds share, opposite scores would cancel out.
      const align = (score: number) => (not && !lowerIsBetter ? 1 - score : score);
      return {
        history,
        before: before.map(align),
        scores: scores.map((score) => (score === undefined ? undefined : align(score))),
        outcomes: scores.map((score) => (score === undefined ? null : true)),
      };
    });
    return { name, lowerIsBetter, cases };
  });

/** A case with the scores of this run that an analysis uses. */
export type Scored = ScoreSeries & { now: number[] };

/** The scores among the first `upTo` trials, in order. */
export const scoresUpTo = ({ scores }: ScoreSeries, upTo: number): number[] =>
  scores.slice(0, upTo).filter((score) => score !== undefined);

/** The cases that have a score in their planned trials. */
export const withPlannedScores = (cases: ScoreSeries[]): Scored[] =>
  cases
    .map((series) => ({ ...series, now: scoresUpTo(series, series.history.item.planned) }))
    .filter(({ now }) => now.length);

export const pairedScores = ({ cases }: ScoredCriterion): Scored[] =>
  withPlannedScores(cases.filter(({ before }) => before.length));

/** Every case counts alike, however many trials it has. */
export const meanScore = (cases: Scored[], side: 'before' | 'now'): number =>
  mean(cases, (each) => mean(each[side], (score) => score));

/** How much worse the mean score is than the baseline's. */
export const scoreLoss = ({ lowerIsBetter }: ScoredCriterion, cases: Scored[]): number =>
  (lowerIsBetter ? -1 : 1) * (meanScore(cases, 'before') - meanScore(cases, 'now'));
