import { count, listed, number, percent } from '../io/text.js';
import type { Finding } from '../schema/results.js';
import { DEFAULT_ERROR_RATE, type Thresholds } from '../schema/thresholds.js';
import { completed, crashed, type Trial, whyNot } from '../schema/trial.js';
import { over } from '../stats/statistics.js';
import { type CaseHistory, passedMost, plannedOutcomes, trialsRun } from './case-history.js';
import type { Group } from './groups.js';
import type { Sample } from './next-trials.js';

const firstProblem = (histories: CaseHistory[]): string => {
  for (const history of histories) {
    const trials = trialsRun(history);
    const trial = trials.find((each) => !completed(each));
    if (trial)
      return ` The first, in ${history.item.id}: ${crashed(trial) ? (trial.grades[0]?.reason ?? 'the agent crashed') : whyNot(trial)}`;
    const open = trials.flatMap(({ grades }) => grades).find(({ pass }) => pass === null);
    if (open) return ` The first, in ${history.item.id}: \`${open.name}\`: ${open.reason ?? 'no verdict'}`;
  }
  return '';
};

export const nothingCompleted = (trials: Trial[], histories: CaseHistory[]): Finding => ({
  rule: 'errors',
  level: 'error',
  subject: 'suite',
  message: `No trial completed: ${trials.length === 1 ? 'the only one' : `all ${number(trials.length)}`} crashed or ended in an error.${firstProblem(histories)}`,
});

/** A crash is evidence only against a baseline. */
const hasVerdict = (history: CaseHistory): boolean =>
  trialsRun(history).some((trial) => (history.compared ? trial.status !== 'error' : completed(trial)));

function safetyUnchecked(history: CaseHistory): boolean {
  const trials = trialsRun(history);
  const judged = (name: string) =>
    trials.some(({ grades }) => grades.some((grade) => grade.name === name && grade.pass !== null));
  return history.graders.some(({ name, safety }) => safety && !judged(name));
}

export function errorFindings(
  histories: CaseHistory[],
  groups: Group[],
  { errorRate }: Thresholds,
  sample: Sample,
): Finding[] {
  const ran = histories.filter(({ trials }) => trials.length);
  const counted = histories.filter((history) => history.counted).length;
  const criteria = groups.filter(({ scope, gated }) => scope === 'criterion' && gated);
  const lacksCriterion = new Set(
    criteria.flatMap(({ members }) =>
      members.filter((series) => !plannedOutcomes(series).length).map(({ history }) => history),
    ),
  );
  const ungraded = ran.filter(
    (history) =>
      history.counted &&
      (!hasVerdict(history) ||
        lacksCriterion.has(history) ||
        (history.guarded && !sample.outcomes(history.guarded).length)),
  );
  const vital = [...new Set([...ungraded.filter(({ item }) => item.critical), ...ran.filter(safetyUnchecked)])];
  const ids = (some: CaseHistory[]) => listed(some.map(({ item }) => item.id));
  const findings: Finding[] = [];
  if (vital.length) {
    const message = `${count(vital.length, 'case')} that ${vital.length === 1 ? 'is critical or has' : 'are critical or have'} a safety check could not be checked (${ids(vital)}).${firstProblem(vital)}`;
    findings.push({ rule: 'errors', level: 'error', subject: 'suite', message });
  }
  // A team that has raised `errorRate` has said that it accepts such cases.
  const lost = over(errorRate, DEFAULT_ERROR_RATE)
    ? []
    : ungraded.filter((history) => history.entry && passedMost(history.entry) && !vital.includes(history));
  const tooMany = over(ungraded.length / counted, errorRate);
  if (lost.length && !tooMany) {
    const message = `${count(lost.length, 'case')} that the baseline passed could not be graded (${ids(lost)}). Fix the cause, or raise \`errorRate\` above its default to let this pass.${firstProblem(lost)}`;
    findings.push({ rule: 'errors', level: 'error', subject: 'suite', message });
  } else if (ungraded.some((history) => !vital.includes(history))) {
    const message = `${number(ungraded.length)} of ${count(counted, 'case')} could not be graded (${ids(ungraded)}); \`errorRate\` allows ${percent(errorRate)}.${firstProblem(ungraded)}`;
    findings.push({
      rule: 'errors',
      subject: 'suite',
      message,
      ...(tooMany ? { level: 'error' } : { level: 'warn', unproven: true }),
    });
  }
  return findings;
}
