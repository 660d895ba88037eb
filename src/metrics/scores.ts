import type { CaseHistory } from '../gate/case-history.js';
import { meanScore, pairedScores, scoredCriteria, withPlannedScores } from '../gate/scores.js';
import { roundScore } from '../schema/baseline.js';
import type { Scores } from '../schema/results.js';
import { scoreToleranceOf, type Thresholds } from '../schema/thresholds.js';

/** By grade name, from the planned trials. Where the baseline has scores, both means are over the cases that it has. */
export const measureScores = (histories: CaseHistory[], thresholds: Thresholds): Map<string, Scores> =>
  new Map(
    scoredCriteria(histories).flatMap((criterion): [string, Scores][] => {
      const paired = pairedScores(criterion);
      const cases = paired.length ? paired : withPlannedScores(criterion.cases);
      if (!cases.length) return [];
      const scores = {
        score: roundScore(meanScore(cases, 'now')),
        baselineScore: paired.length ? roundScore(meanScore(paired, 'before')) : undefined,
        scoredCases: cases.length,
        lowerIsBetter: criterion.lowerIsBetter || undefined,
        scoreTolerance: scoreToleranceOf(thresholds, criterion.name),
      };
      return [[criterion.name, scores]];
    }),
  );
