import type { Finding } from '../records/results.js';
import { count, number, percent, points } from '../records/text.js';
import { about, type Group, openingOf } from './groups.js';
import { mean, over } from './statistics.js';
import { failuresIn, type Paired, type Track } from './tracks.js';

export const aboutCase = ({ item }: Track): Pick<Finding, 'scope' | 'subject'> => ({ scope: 'case', subject: item.id });

/** "failed 5 of 5; the baseline passed 10 of 10" */
export function record(outcomes: boolean[], before: Paired | undefined): string {
  const now = `failed ${number(failuresIn(outcomes))} of ${number(outcomes.length)}`;
  return before ? `${now}; the baseline passed ${before.k} of ${before.m}` : now;
}

export const fell = (group: Group, before: number, now: number, cases: number, trials: string): string =>
  `${openingOf(group)} fell from ${percent(before)} to ${percent(now)} over ${count(cases, 'case')}${trials}, more than the ${points(group.tolerance)} allowed`;

export const underFloor = (group: Group, rate: number, passes: number, trials: number): string =>
  `${openingOf(group)} passed ${number(passes)} of ${count(trials, 'trial')} (${percent(rate)}), under its floor of ${percent(group.floor ?? 0)}`;

/** A floor is for the whole group. A part of it that the baseline already had under the floor cannot be held to it. */
export function floorFinding(group: Group, message: string): Finding {
  const before = mean(group.compared, ({ k, m }) => k / m);
  const excused = group.partial && over(group.floor ?? 0, before);
  if (!excused) return { rule: 'floor', level: 'fail', ...about(group), message: `${message}.` };
  return {
    rule: 'floor',
    level: 'warn',
    ...about(group),
    message: `${message}. Only part of it ran, and the baseline has those cases at ${percent(before)} too.`,
  };
}

export const unsettled = (subject: Pick<Finding, 'scope' | 'subject'>, title: string): Finding => ({
  rule: 'errors',
  level: 'error',
  ...subject,
  message: `${title} could not be settled, because trials that it needed ended in errors.`,
});
