import { count, number, percent } from '../io/text.js';
import { type Agreement, countAnswers, type JudgeAgreement, nameJudges } from '../schema/calibration.js';
import type { Results } from '../schema/results.js';

/** The two ways in which a judge can be wrong, each with the number of labels behind it. */
export function describeMistakes({ confusion: { tp, fp, fn, tn }, missedFailures, failedPasses }: Agreement): string {
  const missed =
    missedFailures === null
      ? 'was shown no real failure'
      : `missed ${number(fp)} of ${count(fp + tn, 'real failure')} (${percent(missedFailures)})`;
  const failed =
    failedPasses === null
      ? 'was shown no good answer'
      : `failed ${number(fn)} of ${count(tp + fn, 'good answer')} (${percent(failedPasses)})`;
  return `It ${missed}, and ${failed}.`;
}

export function describeAgreement(judge: JudgeAgreement): string {
  const { agreement, confusion, kappa, date, changed } = judge;
  const measured = `${percent(agreement ?? 0)} of ${count(countAnswers(confusion), 'labelled answer')}`;
  const rest = `${kappa === null ? 'no kappa' : `kappa ${kappa.toFixed(2)}`}, measured on ${date}`;
  return `The judge ${nameJudges(judge)} agreed with ${measured} (${rest}). ${describeMistakes(judge)}${changed ? ' It has changed since.' : ''}`;
}

/** How far the judges that took part in the run can be trusted. */
export const judgeNotes = ({ judges = [], cases }: Results): string[] =>
  judges
    .filter(({ graders }) => cases.some((item) => item.graders.some(({ name }) => graders.includes(name))))
    .map(describeAgreement);
