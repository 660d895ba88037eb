import { byNumberedText } from '../io/text.js';
import { type CaseResult, countPasses, type Finding, type Results } from '../schema/results.js';

/** The cases to look at, the gravest first, and which of them make the run red. Reports only lay this out. */
export function findRegressions({
  cases,
  findings,
  verdict,
  run,
}: Omit<Results, 'regressions'>): Results['regressions'] {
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
  // A case can break on a tool's errors while its graders pass.
  const failing = shown.filter(
    (item) => countPasses(item) < item.trials.length || ['broke', 'suspect'].includes(item.change),
  );
  // Where cases are known to have broken, one that was cleared as flaky is not what made a rate fall.
  const explained = [...levelOf.values()].includes('fail');
  const failedAnew = ({ uncompared, trials }: CaseResult) =>
    uncompared &&
    trials.some(
      ({ status, grades }) =>
        status === 'fail' && grades.some(({ name, pass }) => pass === false && uncompared.includes(name)),
    );
  const gating = ({ quarantined, bank }: CaseResult) => !quarantined && bank !== 'challenge' && run.command === 'run';
  const changedOrAllErrored = (item: CaseResult) =>
    !['same', 'flaky'].includes(item.change) || item.trials.every(({ status }) => status === 'error');
  const fall = (item: CaseResult) =>
    (item.baseline ? item.baseline.passed / item.baseline.trials : 1) - countPasses(item) / item.trials.length;
  const regressions = failing.filter(
    (item) =>
      levelOf.has(item.id) ||
      (gating(item) &&
        (changedOrAllErrored(item) || failedAnew(item) || (inGroup(item) && !(explained && item.change === 'flaky')))),
  );
  const red = verdict === 'fail' || verdict === 'tradeoff';
  const blamed = new Set(
    regressions.filter((item) => red && (levelOf.get(item.id) === 'fail' || inGroup(item, 'fail'))),
  );
  regressions.sort(
    (a, b) =>
      Number(levelOf.get(b.id) === 'fail') - Number(levelOf.get(a.id) === 'fail') ||
      Number(blamed.has(b)) - Number(blamed.has(a)) ||
      fall(b) - fall(a) ||
      byNumberedText(a.id, b.id),
  );
  return regressions.map((item) => ({ id: item.id, blamed: blamed.has(item) }));
}
