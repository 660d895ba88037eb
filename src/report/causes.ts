import { groupBy } from '../io/json.js';
import { byNumberedText, clip, count, listed, number } from '../io/text.js';
import type { CaseResult, Finding, Results } from '../schema/results.js';
import { COMPLETED, toolUses } from '../schema/trial.js';
import { findFailure, findInherited, shownChange, whatFailed } from './case-lists.js';

// Many broken cases are seldom many faults. These are told by what they have in common.

/** Fewer than this are quicker to read one by one. */
const MIN_TO_GROUP = 6;

const INHERITED = 'Already broken before this change';

export interface Cause {
  /** What failed, and where the tool path left the baseline's. */
  title: string;
  /** The gravest first. */
  cases: [CaseResult, ...CaseResult[]];
}

const code = (name: string): string => `\`${clip(name, 60)}\``;

/** The first difference alone, as cases with one fault reach it and go on from it in their own ways. */
export function describeDeparture(usual: string[], now: string[]): string | undefined {
  const shared = usual.findIndex((name, index) => name !== now[index]);
  const start = shared < 0 ? usual.length : shared;
  const [expected, ...expectedLater] = usual.slice(start);
  const [called, ...calledLater] = now.slice(start);
  if (expected === undefined) return called === undefined ? undefined : `added a call of ${code(called)}`;
  if (called === undefined) return `left out ${code(expected)}`;
  const isEarly = expectedLater.includes(called);
  const isLate = calledLater.includes(expected);
  if (isEarly && isLate && usual.length === now.length) return `called ${code(called)} before ${code(expected)}`;
  if (isLate && (!isEarly || now.length > usual.length)) return `added a call of ${code(called)}`;
  if (isEarly && now.length < usual.length) return `left out ${code(expected)}`;
  return `called ${code(called)} where the baseline called ${code(expected)}`;
}

function nameCause(item: CaseResult): string {
  const { trial, grade } = findFailure(item);
  if (!trial) {
    const tool = item.trials.flatMap(toolUses).find(({ calls, errors }) => errors === calls);
    return tool ? `${code(tool.name)} gave errors` : 'Something else failed';
  }
  if (!grade) return 'Trials ended in errors';
  if (grade.name === COMPLETED) return 'The agent crashed or did not finish';
  const failed = `${code(grade.name)} failed${grade.step ? ` at the step of ${code(grade.step)}` : ''}`;
  const usual = item.baseline?.tools;
  if (!usual || !trial.tools) return failed;
  const departure = describeDeparture(usual, trial.tools);
  if (departure) return `${failed}, and the agent ${departure}`;
  return usual.length ? `${failed}, with the same tools as the baseline` : failed;
}

/** The largest cause first, and what was inherited last. There are none where grouping would not make the list much shorter. */
export function findCauses(results: Results, cases: CaseResult[]): Cause[] {
  if (cases.length < MIN_TO_GROUP) return [];
  const inherited = findInherited(results);
  const titleOf = (item: CaseResult) => (shownChange(item, inherited) === 'inherited' ? INHERITED : nameCause(item));
  const size = ({ title, cases: some }: Cause) => (title === INHERITED ? 0 : some.length);
  const causes = [...groupBy(cases, titleOf)].flatMap(([title, [first, ...others]]): Cause[] =>
    first ? [{ title, cases: [first, ...others] }] : [],
  );
  return 2 * causes.length > cases.length ? [] : causes.sort((a, b) => size(b) - size(a));
}

export const causesHeading = (causes: Cause[]): string =>
  `${count(causes.flatMap(({ cases }) => cases).length, 'case')} failed in ${count(causes.length, 'way')}`;

/** Why more cases are listed than the headline says broke. */
export function suspectsNote(causes: Cause[]): string | undefined {
  const suspects = causes.flatMap(({ cases }) => cases).filter(({ change }) => change === 'suspect').length;
  return suspects
    ? `The run neither confirmed nor cleared ${number(suspects)} of these, so they do not count as broken.`
    : undefined;
}

const listIds = (ids: string[]): string =>
  listed(
    ids.map((id) => clip(id, 60)),
    5,
  );

export const causeCases = ({ cases }: Cause): string => listIds(cases.map(({ id }) => id).sort(byNumberedText));

export const causeExample = ({ cases: [first] }: Cause): string => `In ${clip(first.id, 60)}: ${whatFailed(first)}`;

/** The cases that are worth running again first: one of each cause, if there are causes. */
export function pickExamples(results: Results, cases: CaseResult[]): CaseResult[] {
  const causes = findCauses(results, cases);
  return causes.length ? causes.map(({ cases: [first] }) => first) : cases;
}

/** A finding, which may stand for several that are `alike`. */
export type ListedFinding = Finding & { alike?: Finding[] };

const outcomes: Partial<Record<Finding['rule'], string>> = {
  case: 'broke',
  safety: 'failed a safety check',
  critical: 'are critical and failed',
};

/** Warnings of one rule can differ in their advice, so most are left as they are. */
const kindOf = ({ scope, rule, level }: Finding): string | undefined =>
  scope === 'case' && (rule === 'inherited' || (level === 'fail' && rule in outcomes)) ? rule : undefined;

/** Many findings that say the same of different cases become one, in the place of the first. */
export function foldFindings(findings: Finding[]): ListedFinding[] {
  const kinds = groupBy(findings, (finding) => kindOf(finding) ?? '');
  return findings.flatMap((finding): ListedFinding[] => {
    const kind = kindOf(finding);
    const all = (kind ? kinds.get(kind) : undefined) ?? [finding];
    if (finding !== all[0]) return [];
    const alike = all.toSorted((a, b) => byNumberedText(a.subject, b.subject));
    const ids = [...new Set(alike.map(({ subject }) => subject))];
    if (ids.length < MIN_TO_GROUP) return alike;
    const outcome = outcomes[finding.rule];
    const message = outcome
      ? `${count(ids.length, 'case')} ${outcome}: ${listIds(ids)}.`
      : `${alike[0]?.message ?? ''} The same goes for ${number(ids.length - 1)} more: ${listIds(ids.slice(1))}.`;
    return [{ ...finding, message, alike }];
  });
}
