import type { CaseResult, Finding, Results } from '../records/results.js';
import { clip, shellWord } from '../records/text.js';
import { completed, whyNot } from '../records/trial.js';

export const passesOf = ({ trials }: CaseResult): number => trials.filter(({ status }) => status === 'pass').length;

export const tally = (item: CaseResult): string => `${passesOf(item)}/${item.trials.length}`;

export const baselineTally = ({ baseline, change }: CaseResult): string =>
  baseline ? `${baseline.passed}/${baseline.trials}` : change;

export const toolPath = (tools: string[]): string =>
  tools.length ? `\`${clip(tools.join(' → '), 150)}\`` : 'without tools';

export function whatFailed({ trials, graders, baseline }: CaseResult): string {
  const trial = trials.find(({ status }) => status === 'fail') ?? trials.find(({ status }) => status === 'error');
  if (!trial) return '';
  const why = clip(
    whyNot(trial, (name) => graders.find((grader) => grader.name === name)?.required ?? true),
    300,
  );
  const strayed = baseline?.tools && trial.tools && baseline.tools.join() !== trial.tools.join();
  return trial.status === 'error'
    ? `error: ${why}`
    : strayed
      ? `${why}; the baseline went ${toolPath(baseline.tools ?? [])}`
      : why;
}

export interface Sorted {
  /** The cases to look at first. */
  culprits: CaseResult[];
  /** Those among them that make the run red. */
  blamed: Set<CaseResult>;
  folded: [title: string, cases: CaseResult[]][];
}

export function sortCases({ cases, findings, verdict, run }: Results): Sorted {
  const levelOf = new Map(
    findings
      .filter(({ scope }) => scope === 'case')
      .reverse()
      .map(({ subject, level }) => [subject, level]),
  );
  const groups = findings.filter(
    ({ scope, rule }) => scope !== 'case' && ['rate', 'floor', 'reliability'].includes(rule),
  );
  const inGroup = (item: CaseResult, level?: Finding['level']) =>
    groups.some(({ scope, subject, level: its }) => {
      const within =
        scope === 'criterion'
          ? item.trials.some(({ grades }) => grades.some(({ name, pass }) => name === subject && pass === false))
          : scope === 'suite' || subject === item.category;
      return within && (!level || its === level);
    });
  const shown = cases.filter(({ hidden }) => !hidden);
  const failing = shown.filter((item) => passesOf(item) < item.trials.length);
  // Where cases are known to have broken, one that was cleared as flaky is not what made a rate fall.
  const explained = [...levelOf.values()].includes('fail');
  const failedAnew = ({ uncompared, trials }: CaseResult) =>
    uncompared &&
    trials.some(
      ({ status, grades }) =>
        status === 'fail' && grades.some(({ name, pass }) => pass === false && uncompared.includes(name)),
    );
  const gating = ({ quarantined, bank }: CaseResult) => !quarantined && bank !== 'challenge' && run.command === 'run';
  const unproven = (item: CaseResult) =>
    !['same', 'flaky'].includes(item.change) || item.trials.every(({ status }) => status === 'error');
  const fall = (item: CaseResult) =>
    (item.baseline ? item.baseline.passed / item.baseline.trials : 1) - passesOf(item) / item.trials.length;
  const culprits = failing.filter(
    (item) =>
      levelOf.has(item.id) ||
      (gating(item) &&
        (unproven(item) || failedAnew(item) || (inGroup(item) && !(explained && item.change === 'flaky')))),
  );
  const red = verdict === 'fail' || verdict === 'tradeoff';
  const blamed = new Set(culprits.filter((item) => red && (levelOf.get(item.id) === 'fail' || inGroup(item, 'fail'))));
  culprits.sort(
    (a, b) =>
      Number(levelOf.get(b.id) === 'fail') - Number(levelOf.get(a.id) === 'fail') ||
      Number(blamed.has(b)) - Number(blamed.has(a)) ||
      fall(b) - fall(a),
  );
  const listedAbove = new Set(culprits);
  const rest = failing.filter((item) => !listedAbove.has(item) && !item.quarantined);
  const folded: Sorted['folded'] = [
    ['flaky', rest.filter(passesOf)],
    ['fixed', shown.filter(({ change }) => change === 'fixed')],
    [run.command === 'run' ? 'failing, with no change found' : 'failing', rest.filter((item) => !passesOf(item))],
    ['quarantined', shown.filter((item) => item.quarantined && !listedAbove.has(item))],
  ];
  // When no trial completed, the cases all tell the same story.
  if (!cases.some(({ trials }) => trials.some(completed)))
    return { culprits: culprits.slice(0, 1), blamed, folded: [] };
  return { culprits, blamed, folded: folded.filter(([, { length }]) => length) };
}

export function reproduce({ suite }: Results, cases: CaseResult[]): string {
  const flags = cases.slice(0, 3).map(({ id }) => `--case${id.startsWith('-') ? '=' : ' '}${shellWord(id)}`);
  return `agent-evals run ${shellWord(suite.path)} ${flags.join(' ')}`;
}
