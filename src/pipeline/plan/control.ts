import { buildEntry } from '../../baseline/build-entry.js';
import { measureMeans } from '../../baseline/usage-means.js';
import type { Control } from '../../gate/control.js';
import { errorMessage } from '../../io/errors.js';
import { canonical, shortHash } from '../../io/json.js';
import { DAY_MS } from '../../io/limits.js';
import { stampEntry } from '../../provisional/apply.js';
import { type Baseline, metrics } from '../../schema/baseline.js';
import type { Case } from '../../schema/case.js';
import type { Finding, Results } from '../../schema/results.js';
import type { Suite } from '../../schema/suite.js';
import { findReach } from '../../suite/touched.js';
import { type AppliedBaseline, recordedIn } from './applied-baseline.js';
import { baseInCheckout, type ChangeBase } from './change-base.js';
import { readResults, type StoredRun } from '../stored/run-folder.js';

const MAX_CONTROL_AGE_DAYS = 3;
const OTHER_BASELINE = 'it was compared with another baseline';

/** Tells one recorded baseline from another, whatever its cases have since been renamed to. Provisional entries do not count. */
export const hashBaseline = (applied: AppliedBaseline): string => hashRecorded(recordedIn(applied));

function hashRecorded(baseline: Baseline | undefined): string {
  const { recordedAt, cases = [], removed = [] } = baseline ?? {};
  return shortHash([
    recordedAt,
    [...cases, ...removed]
      .map(({ passed, trials, failed, tokens, scores }) =>
        canonical([passed, trials, failed, tokens, ...(scores ? [scores] : [])]),
      )
      .sort(),
  ]);
}

/** An older run could excuse a break that was fixed in between. */
async function isOfBase(commit: string | null, suite: Suite, base: ChangeBase): Promise<boolean> {
  if (!commit || !suite.commit) return commit === suite.commit;
  if (base.commits.includes(commit)) return true;
  const files = await base.listChanges(commit, base.commits.at(-1) ?? '');
  return files !== undefined && (!files.length || (!suite.hasDeadPaths && findReach(suite, files, []).skipped));
}

/**
 * A change that brings its own baseline has a control that was compared with the base's. That control still speaks for the
 * cases whose entries are the same in both files. An entry that was recorded again is newer than the control, and stands.
 */
async function narrowToUnchanged(results: Results, applied: AppliedBaseline): Promise<Results> {
  const { control } = results;
  if (!control || control.baseline === hashBaseline(applied) || !applied.readRecordedOnBase) return results;
  const onBase = await applied.readRecordedOnBase();
  if (control.baseline !== hashRecorded(onBase)) return results;
  const listEntries = (baseline?: Baseline) =>
    new Map(baseline?.cases.map((entry) => [entry.id, canonical([entry, stampEntry(entry, baseline)])]));
  const before = listEntries(onBase);
  const after = listEntries(recordedIn(applied));
  const isUnchanged = (id: string) => before.get(id) === after.get(id);
  return {
    ...results,
    control: { baseline: hashBaseline(applied), cases: control.cases.filter(isUnchanged) },
    cases: results.cases.filter(({ id }) => isUnchanged(id)),
  };
}

async function findObjection(
  { control, run, suite: { name } }: Results,
  suite: Suite,
  applied: AppliedBaseline,
  base: ChangeBase,
): Promise<string | undefined> {
  if (!control) return run.complete ? 'it was not run with `--as-control`' : 'it did not finish';
  if (run.uncommitted) return 'it ran with edits that were not committed';
  if (name !== suite.name) return 'it is of another suite';
  if (control.baseline !== hashBaseline(applied)) return OTHER_BASELINE;
  if (!(Date.now() - Date.parse(run.startedAt) <= MAX_CONTROL_AGE_DAYS * DAY_MS))
    return `it is more than ${MAX_CONTROL_AGE_DAYS} days old`;
  return (await isOfBase(run.commit, suite, base)) ? undefined : 'it is not of this change’s base';
}

const listMeasures = (failures: Finding[]) =>
  metrics
    .filter((metric) => failures.some(({ rule }) => rule === metric))
    .flatMap((metric) => (metric === 'cost' ? ([metric, 'listCost'] as const) : [metric]));

const listFailures = (findings: Finding[]): Finding[] => findings.filter(({ level }) => level === 'fail');

/** Only what `buildControl` reads. No reply or reason is kept, as the control may have shown its holdout. */
export function stripControl(results: Results): Results {
  const failures = listFailures(results.findings);
  const extended = new Set(results.control?.cases);
  const needed = listMeasures(failures).length ? results.cases : results.cases.filter(({ id }) => extended.has(id));
  return {
    ...results,
    findings: failures.map(({ rule, level, scope, subject }) => ({ rule, level, scope, subject, message: '' })),
    regressions: [],
    cacheMisses: undefined,
    dataset: undefined,
    cases: needed.map(({ id, category, change, bank, hash, given, graders, trials }) => ({
      id,
      category,
      change,
      bank,
      hash,
      given,
      graders,
      trials: trials.map(({ trial, planned, status, grades, tokens, cost, listCost, seconds }) => ({
        trial,
        planned,
        status,
        grades: grades.map(({ name, pass, score, tools }) => ({
          name,
          pass,
          score,
          tools: tools?.map((use) => ({ ...use, error: undefined })),
        })),
        tokens,
        cost,
        listCost,
        seconds,
      })),
    })),
  };
}

/** Only a case that is asked and graded as it was in the control can be excused by it. */
export function buildControl(
  { cases: results, findings, control, run }: Pick<Results, 'cases' | 'findings' | 'control' | 'run'>,
  cases: Case[],
): Control {
  const failures = listFailures(findings);
  const measures = listMeasures(failures);
  const byId = new Map(results.map((result) => [result.id, result]));
  const extended = new Set(control?.cases);
  const built: Control = {
    source: `the base branch${run.commit ? ` at ${run.commit.slice(0, 7)}` : ''}`,
    failures,
    entries: new Map(),
    means: new Map(),
  };
  for (const item of cases) {
    const result = byId.get(item.id);
    if (result?.hash !== item.hash) continue;
    if (measures.length)
      built.means.set(
        item.id,
        Object.fromEntries(
          measures.flatMap((measure) => {
            const means = measureMeans(result.trials, measure);
            return means ? [[measure, means]] : [];
          }),
        ),
      );
    const sameGraders = item.graders.every(({ key }) => result.graders.some((grader) => grader.key === key));
    const entry =
      extended.has(item.id) &&
      sameGraders &&
      buildEntry(item, [{ ...result, trials: result.trials.map((trial) => ({ ...trial, planned: true })) }]);
    if (entry) built.entries.set(item.id, entry);
  }
  return built;
}

/** The control that applies to a run, or a note on why the one at hand does not. */
export interface FoundControl {
  used?: { control: Control; results: Results; path: string };
  notes: string[];
}

/** A control that cannot be used costs an excuse and nothing else, so it gives a note and no error. */
const refuse = (objection: string): FoundControl => ({
  notes: [`The control was not used, because ${objection.replace(/\.$/, '')}.`],
});

const use = (results: Results, path: string, { cases }: Suite): FoundControl => ({
  used: { control: buildControl(results, cases), results, path },
  notes: [],
});

export async function readControl(
  findPath: () => string | undefined | Promise<string | undefined>,
  suite: Suite,
  applied: AppliedBaseline,
): Promise<FoundControl> {
  const { baseline, changeBase } = applied;
  try {
    const path = baseline && (await findPath());
    if (!baseline || path === undefined) return { notes: [] };
    const results = await narrowToUnchanged(readResults(path), applied);
    const objection = await findObjection(results, suite, applied, changeBase ?? baseInCheckout(suite));
    return objection ? refuse(objection) : use(results, path, suite);
  } catch (error) {
    return refuse(errorMessage(error));
  }
}

/** The control that a stored run had. Its age and its commit were judged then, but the baseline may have changed since. */
export function recallControl(stored: StoredRun, suite: Suite, applied: AppliedBaseline): FoundControl {
  try {
    const saved = applied.baseline && stored.readControl();
    if (!saved) return { notes: [] };
    const isComparable = saved.results.control?.baseline === hashBaseline(applied);
    return isComparable ? use(saved.results, saved.path, suite) : refuse(OTHER_BASELINE);
  } catch (error) {
    return refuse(errorMessage(error));
  }
}
