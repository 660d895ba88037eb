import { byNumberedText, clip, shellWord } from '../io/text.js';
import { type CaseResult, countPasses, type Results } from '../schema/results.js';
import { completed, type Grade, toolUses, type TrialResult, whyNot } from '../schema/trial.js';
import { describePlace } from './places.js';

export const tally = (item: CaseResult): string => `${countPasses(item)}/${item.trials.length}`;

export const baselineTally = ({ baseline, change }: CaseResult): string =>
  baseline ? `${baseline.passed}/${baseline.trials}${baseline.control ? ' in the control' : ''}` : change;

/** Such as "the baseline passed 10/10". */
export const describeBefore = ({ baseline }: CaseResult): string | undefined =>
  baseline && `the ${baseline.control ? 'control' : 'baseline'} passed ${baseline.passed}/${baseline.trials}`;

/** The cases that were already broken in the control, and still fail. */
export const findInherited = ({ findings }: Pick<Results, 'findings'>): Set<string> =>
  new Set(findings.flatMap(({ rule, scope, subject }) => (rule === 'inherited' && scope === 'case' ? subject : [])));

export type ShownChange = CaseResult['change'] | 'inherited';

/** Against the control such a case is the same, which would read as if nothing were wrong. */
export const shownChange = ({ id, change }: CaseResult, inherited: Set<string>): ShownChange =>
  inherited.has(id) && change !== 'broke' && change !== 'suspect' ? 'inherited' : change;

export const toolPath = (tools: string[]): string =>
  tools.length ? `called \`${clip(tools.join(' → '), 150)}\`` : 'called no tool';

/** The trial that shows why a case fails, and the grade that decided it. A trial with an error has none. */
export function findFailure({ trials, graders, baseline }: CaseResult): { trial?: TrialResult; grade?: Grade } {
  const counts = (name: string) => {
    const grader = graders.find((each) => each.name === name);
    return !grader || (baseline?.graders?.includes(name) ?? grader.required);
  };
  for (const trial of trials) {
    const grade = trial.status === 'fail' && trial.grades.find(({ name, pass }) => pass === false && counts(name));
    if (grade) return { trial, grade };
  }
  return { trial: trials.find(({ status }) => status === 'error') };
}

export function whatFailed(item: CaseResult): string {
  const { trials, baseline } = item;
  const { trial, grade } = findFailure(item);
  if (!trial) {
    const tool = trials.flatMap(toolUses).find(({ calls, errors }) => errors === calls);
    return tool ? clip(`\`${tool.name}\` gave an error: ${tool.error ?? ''}`, 300) : '';
  }
  const place = grade && describePlace(grade);
  const why =
    clip(
      whyNot(trial, (name) => name === grade?.name),
      300,
    ) + (place ? ` (${place})` : '');
  const strayed = baseline?.tools && trial.tools && baseline.tools.join() !== trial.tools.join();
  return trial.status === 'error'
    ? `error: ${why}`
    : strayed
      ? `${why}; the baseline ${toolPath(baseline.tools ?? [])}`
      : why;
}

export interface Sorted {
  /** The cases to look at first. */
  regressions: CaseResult[];
  /** Those among them that make the run red. */
  blamed: Set<CaseResult>;
  folded: [title: string, cases: CaseResult[]][];
}

export function sortCases({ cases, regressions: stored, run }: Results): Sorted {
  const shown = cases.filter(({ hidden }) => !hidden);
  const byId = new Map(stored.length ? shown.map((item) => [item.id, item]) : []);
  const regressions = stored.flatMap(({ id }) => byId.get(id) ?? []);
  const blamed = new Set(stored.flatMap(({ id, blamed: isBlamed }) => (isBlamed && byId.get(id)) || []));
  const failing = shown
    .filter((item) => countPasses(item) < item.trials.length)
    .sort((a, b) => byNumberedText(a.id, b.id));
  const listedAbove = new Set(regressions);
  const rest = failing.filter((item) => !listedAbove.has(item) && !item.quarantined);
  const folded: Sorted['folded'] = [
    ['flaky', rest.filter(countPasses)],
    ['fixed', shown.filter(({ change }) => change === 'fixed')],
    [run.command === 'run' ? 'failing, with no change found' : 'failing', rest.filter((item) => !countPasses(item))],
    ['quarantined', shown.filter((item) => item.quarantined && !listedAbove.has(item))],
  ];
  // When no trial completed, every case failed for the same reason.
  if (!cases.some(({ trials }) => trials.some(completed)))
    return { regressions: regressions.slice(0, 1), blamed, folded: [] };
  return { regressions, blamed, folded: folded.filter(([, { length }]) => length) };
}

export function reproduce({ suite, run }: Results, cases: CaseResult[]): string {
  const flags = cases.slice(0, 3).map(({ id }) => `--case${id.startsWith('-') ? '=' : ' '}${shellWord(id)}`);
  const kept = (['variant', 'control'] as const).flatMap((name) =>
    run[name] ? `--${name} ${shellWord(run[name])}` : [],
  );
  return ['npx agent-evals run', shellWord(suite.path), ...kept, ...flags].join(' ');
}
