import { count, number, percent, points } from '../io/text.js';
import type { Finding } from '../schema/results.js';
import { type CaseHistory, failuresIn, isFromControl, type Paired } from './case-history.js';
import { capitalisedTitle, type Group } from './groups.js';

export const aboutCase = ({ item }: CaseHistory): Pick<Finding, 'scope' | 'subject'> => ({
  scope: 'case',
  subject: item.id,
});

/** "failed 5 of 5; the baseline passed 10 of 10" */
export function describeOutcomes(outcomes: boolean[], before: Paired | undefined): string {
  const now = `failed ${number(failuresIn(outcomes))} of ${number(outcomes.length)}`;
  if (!before) return now;
  const graders = before.onlyGraders?.map((name) => `\`${name}\``);
  return `${now}${graders ? ` on ${graders.join(' or ')}` : ''}; the ${isFromControl(before.history) ? 'control' : 'baseline'} passed ${before.baselinePasses} of ${before.baselineTrials}${graders ? ' there' : ''}`;
}

export const fell = (group: Group, before: number, now: number, cases: Paired[], trials: string): string =>
  `${capitalisedTitle(group)} fell from ${percent(before)} to ${percent(now)} over ${count(cases.length, 'case')}${trials}${cases.some(({ onlyGraders }) => onlyGraders) ? ', leaving out graders that already failed' : ''}, more than the ${points(group.tolerance)} allowed`;

export const underFloor = (group: Group, rate: number, passes: number, trials: number): string =>
  `${capitalisedTitle(group)} passed ${number(passes)} of ${count(trials, 'trial')} (${percent(rate)}), under its floor of ${percent(group.floor ?? 0)}`;

export const unsettled = (subject: Pick<Finding, 'scope' | 'subject'>, title: string): Finding => ({
  rule: 'errors',
  level: 'error',
  ...subject,
  message: `${title} could not be settled, because trials that it needed ended in errors.`,
});
