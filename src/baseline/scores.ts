import { own } from '../io/json.js';
import { type BaselineEntry, roundScore, type ScoreRecord } from '../schema/baseline.js';
import { crashed, type TrialResult } from '../schema/trial.js';
import { mean } from '../stats/statistics.js';

/** A recorded mean score that moves by no more than this has not really moved. */
export const STEADY_SCORE = 0.02;

/** A trial's score from one grader, rounded as the baseline has it, so that equal scores stay equal. */
export function scoreIn(trial: TrialResult, name: string | undefined): number | undefined {
  if (trial.status === 'error' || crashed(trial)) return undefined;
  const score = trial.grades.find((grade) => grade.name === name)?.score;
  return score === undefined ? undefined : roundScore(score);
}

export const recordScores = (each: number[], not?: boolean): ScoreRecord | undefined =>
  each.length ? { mean: roundScore(mean(each, (score) => score)), not: not || undefined, each } : undefined;

/** An entry's record of the grader with this definition, whatever it was called there. */
export function findScores({ graders, scores }: BaselineEntry, key: string): ScoreRecord | undefined {
  return Object.entries(scores ?? {}).find(([name]) => own(graders, name) === key)?.[1];
}

/** The `scores` of an entry with these graders. */
export function collectScores(
  graders: BaselineEntry['graders'],
  recordOf: (key: string, name: string) => ScoreRecord | undefined,
): BaselineEntry['scores'] {
  const rows = Object.entries(graders).flatMap(([name, key]) => {
    const record = recordOf(key, name);
    return record ? [[name, record] as const] : [];
  });
  return rows.length ? Object.fromEntries(rows) : undefined;
}
