import { clip, number, scoreText } from '../io/text.js';
import type { Results } from '../schema/results.js';
import { levelIcons } from './summary.js';

export const scoreHeader = (side = 'This run'): string[] => ['Mean score', 'Baseline', side, 'Change', 'Tolerance', ''];

function signedScore(change: number): string {
  const size = scoreText(Math.abs(change));
  return Number(size) ? `${change < 0 ? '−' : '+'}${size}` : '0';
}

/** A row for each grader that gives scores, those with a finding first. A run that was cut short has no fair sample. */
export function scoreRows({ criteria, findings, summary }: Results): string[][] {
  const rows = Object.entries(summary.missingTrials ? {} : criteria).flatMap(([name, figures]) => {
    const { score, baselineScore, scoredCases = figures.cases, lowerIsBetter, scoreTolerance } = figures;
    if (score === undefined) return [];
    const found = findings.find(({ rule, subject }) => rule === 'score' && subject === name);
    const cells = [
      `${clip(name, 60)} (${number(scoredCases)})${lowerIsBetter ? ', lower is better' : ''}`,
      baselineScore === undefined ? '–' : scoreText(baselineScore),
      scoreText(score),
      baselineScore === undefined ? '–' : signedScore(score - baselineScore),
      String(scoreTolerance ?? '–'),
      found ? levelIcons[found.level] : '',
    ];
    return [{ cells, found }];
  });
  return rows.sort((a, b) => Number(!a.found) - Number(!b.found)).map(({ cells }) => cells);
}
