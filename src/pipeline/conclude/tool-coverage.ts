import { type CaseHistory, trialsRun } from '../../gate/case-history.js';
import { toolPattern } from '../../graders/wanted-call.js';
import { asList, asText, distinct, valueAt } from '../../io/json.js';
import { count, listed } from '../../io/text.js';
import type { Case } from '../../schema/case.js';
import type { Results } from '../../schema/results.js';
import type { Trial } from '../../schema/trial.js';
import type { PlannedRun } from '../plan/plan-run.js';

// Which of the tools that the model is offered are tested. It needs no call, and leaves the holdout out.

/** The names and patterns in a case's `tools` graders. */
export const namedTools = ({ graders }: Pick<Case, 'graders'>): string[] =>
  graders
    .filter(({ type }) => type === 'tools')
    .flatMap(({ options }) => [...asList(options.calls), ...asList(options.forbid)])
    .map((entry) => asText(valueAt(entry, 'name') ?? entry));

/** A tool that only some trials were offered, as after a handoff, can be missing from a later run by chance. */
export function alwaysOffered(trials: Trial[]): string[] | undefined {
  const lists = trials.flatMap(({ status, offered }) => (status === 'pass' && offered ? [offered] : []));
  const common = lists[0]?.filter((tool) => lists.every((list) => list.includes(tool)));
  return common?.length ? common : undefined;
}

/** For each of `tools`, how many cases name it in a grader. */
function countChecks(tools: string[], cases: Case[]): Map<string, number> {
  const matches = new Map<string, string[]>();
  const checks = new Map<string, number>();
  for (const item of cases) {
    const named = namedTools(item).flatMap((name) => {
      const found = matches.get(name) ?? tools.filter((tool) => toolPattern(name).test(tool));
      matches.set(name, found);
      return found;
    });
    for (const tool of distinct(named)) checks.set(tool, (checks.get(tool) ?? 0) + 1);
  }
  return checks;
}

const inCode = (tools: string[]): string => listed(tools.map((tool) => `\`${tool}\``));

export function measureCoverage(
  { project, selection, applied, mode }: PlannedRun,
  histories: CaseHistory[],
): { tools?: Results['tools']; notes: string[] } {
  const isVisible = ({ bank }: Pick<Case, 'bank'>) => bank !== 'holdout';
  const ran = histories.filter(({ item }) => isVisible(item));
  const seen = ran.filter((history) => trialsRun(history).some(({ offered }) => offered));
  if (!seen.length) return { notes: [] };
  const offered = distinct(
    seen.flatMap((history) => trialsRun(history).flatMap((trial) => trial.offered ?? [])),
  ).sort();
  const calls = ran.map((history) => new Set(trialsRun(history).flatMap(({ tools = [] }) => tools)));
  const checks = countChecks(offered, selection.cases.filter(isVisible));
  const rows = offered.map(
    (tool) =>
      [tool, { called: calls.filter((some) => some.has(tool)).length, checked: checks.get(tool) ?? 0 }] as const,
  );

  // A run of some cases must not call a tool untested that one of the others tests.
  const selected = new Set(selection.cases.map(({ id }) => id));
  const others = project.suite.cases.filter((item) => isVisible(item) && !item.excluded && !selected.has(item.id));
  const checkedByOthers = countChecks(offered, others);
  const calledByOthers = new Set(
    applied?.baseline?.cases.flatMap(({ id, tools = [] }) => (selected.has(id) ? [] : tools)),
  );
  const untested = rows.flatMap(([tool, { called, checked }]) =>
    called || checked || checkedByOthers.has(tool) || calledByOthers.has(tool) ? [] : tool,
  );
  const gone = distinct(seen.flatMap(({ entry }) => entry?.offered ?? [])).filter((tool) => !offered.includes(tool));
  const notes = [
    untested.length > 0 &&
      `No case calls or checks ${untested.length} of the ${count(offered.length, 'tool')} on offer: ${inCode(untested)}.`,
    gone.length > 0 &&
      `The model is no longer offered ${count(gone.length, 'tool')} that the baseline had: ${inCode(gone)}.`,
  ];
  return {
    tools: rows.length ? Object.fromEntries(rows) : undefined,
    notes: mode.partial || selection.picked ? [] : notes.filter((note) => note !== false),
  };
}
