import { count, listed } from '../io/text.js';
import type { Finding } from '../schema/results.js';
import { type CaseHistory, isCompared, trialsRun } from './case-history.js';
import type { Group } from './groups.js';

/** Failures that neither the baseline nor a floor speaks for. */
export function uncoveredFindings(histories: CaseHistory[], groups: Group[]): Finding[] {
  if (!histories.some(({ counted }) => counted) && histories.some(({ quarantined }) => quarantined)) {
    return [
      {
        rule: 'config',
        level: 'warn',
        subject: 'suite',
        message: 'Every selected case is quarantined, so only safety was checked.',
        unproven: true,
      },
    ];
  }
  const floored = groups.filter(({ floor }) => floor !== undefined);
  const underFloor = new Set(
    floored.flatMap(({ scope, members }) => (scope === 'criterion' ? [] : members.map(({ history }) => history))),
  );
  const flooredGrades = new Set(floored.flatMap(({ scope, name }) => (scope === 'criterion' ? [name] : [])));
  const uncovered = histories.filter((history) => {
    if (!history.counted || underFloor.has(history)) return false;
    const spokenFor = (name: string) => {
      const grader = history.graders.find((each) => each.name === name);
      return (
        flooredGrades.has(name) || grader?.required === false || (grader ? isCompared(history, name) : history.compared)
      );
    };
    return trialsRun(history).some(
      ({ status, grades }) => status === 'fail' && grades.some(({ name, pass }) => pass === false && !spokenFor(name)),
    );
  });
  const ids = (some: CaseHistory[]) => listed(some.map(({ item }) => item.id));
  const recorded = uncovered.filter(({ compared }) => compared);
  const unknown = uncovered.filter(({ compared }) => !compared);
  const fix = 'with `npx agent-evals baseline` and commit it, or set a `floor` in thresholds.yml.';
  return [
    unknown.length > 0 &&
      `${count(unknown.length, 'case')} failed with no baseline or floor to compare ${unknown.length === 1 ? 'it' : 'them'} with (${ids(unknown)}). Record a baseline ${fix}`,
    recorded.length > 0 &&
      `${count(recorded.length, 'case')} failed a grader that is new since the baseline, so there is nothing to compare that failure with (${ids(recorded)}). Record the baseline again ${fix}`,
  ].flatMap((message): Finding[] =>
    message ? [{ rule: 'baseline', level: 'warn', subject: 'suite', message, unproven: true }] : [],
  );
}
