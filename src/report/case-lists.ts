import { clip, shellWord } from '../io/text.js';
import { type CaseResult, countPasses, type Results } from '../schema/results.js';
import { completed, toolUses, whyNot } from '../schema/trial.js';

export const tally = (item: CaseResult): string => `${countPasses(item)}/${item.trials.length}`;

export const baselineTally = ({ baseline, change }: CaseResult): string =>
  baseline ? `${baseline.passed}/${baseline.trials}` : change;

export const toolPath = (tools: string[]): string =>
  tools.length ? `\`${clip(tools.join(' → '), 150)}\`` : 'without tools';

export function whatFailed({ trials, graders, baseline }: CaseResult): string {
  const counts = (name: string) => {
    const grader = graders.find((each) => each.name === name);
    return !grader || (baseline?.graders?.includes(name) ?? grader.required);
  };
  const trial =
    trials.find(
      ({ status, grades }) => status === 'fail' && grades.some(({ name, pass }) => pass === false && counts(name)),
    ) ?? trials.find(({ status }) => status === 'error');
  if (!trial) {
    const tool = trials.flatMap(toolUses).find(({ calls, errors }) => errors === calls);
    return tool ? clip(`\`${tool.name}\` gave an error: ${tool.error ?? ''}`, 300) : '';
  }
  const why = clip(whyNot(trial, counts), 300);
  const strayed = baseline?.tools && trial.tools && baseline.tools.join() !== trial.tools.join();
  return trial.status === 'error'
    ? `error: ${why}`
    : strayed
      ? `${why}; the baseline went ${toolPath(baseline.tools ?? [])}`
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
  const failing = shown.filter((item) => countPasses(item) < item.trials.length);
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
  return `npx agent-evals run ${shellWord(suite.path)}${run.variant ? ` --variant ${shellWord(run.variant)}` : ''} ${flags.join(' ')}`;
}
