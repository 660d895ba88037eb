import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { readBaseline } from '../../baseline/read.js';
import { movesBetween, weakenedBaseline, weakenedCases } from '../../baseline/weakened.js';
import { errorMessage } from '../../io/errors.js';
import { count } from '../../io/text.js';
import { isAncestor } from '../../process/git.js';
import { findCases, overlay, type Overlay } from '../../provisional/apply.js';
import type { Baseline } from '../../schema/baseline.js';
import { type Batch, PROVISIONAL_FILE } from '../../schema/provisional.js';
import type { Finding, Results } from '../../schema/results.js';
import type { Suite } from '../../schema/suite.js';
import { ownedBy } from '../../suite/touched.js';
import type { ProvisionalStore } from '../job.js';
import { readBatches } from '../stored/provisional-file.js';
import { readResults, type StoredRun } from '../stored/run-folder.js';
import { alignWith, type AppliedBaseline } from './applied-baseline.js';
import type { Project } from './project.js';

// Which provisional entries apply to a run. provisional/ has the rules of what each then guards.

export interface AppliedProvisional extends Overlay {
  recorded?: Baseline;
  /** All that were found. Those that do not apply here are carried forward as they are. */
  found: Batch[];
  applicable: Batch[];
  /** The cases that have an entry from a commit that is, or may be, newer than this one. */
  reserved: Set<string>;
  /** Why none were found, where some were looked for. */
  missing?: string;
}

/** The entries that an earlier run left, or why there are none. */
export interface Previous {
  batches?: Batch[];
  suite?: Results['suite'];
  missing?: string;
}

/** A suite that was only renamed, or only moved, is still the same one. */
export const keepOwn = (previous: Previous, { name, path }: Results['suite']): Previous =>
  !previous.suite || previous.suite.name === name || resolve(previous.suite.path) === resolve(path)
    ? previous
    : { missing: 'the control is of another suite' };

/** It never throws, and is called before the run's folder is cleared, which may be the control's own. */
export function readPrevious(path: string | undefined): Previous {
  if (path === undefined) return {};
  try {
    const { provisional, suite } = readResults(path);
    return provisional ? { batches: provisional, suite } : { missing: 'the control has none' };
  } catch (error) {
    return { missing: `the control cannot be read (${errorMessage(error).replace(/\.$/, '')})` };
  }
}

/** A control that is not given the one before it must not overwrite that one's entries without a word. */
export function readHandedOn(control: string | undefined, out: string | undefined): Previous {
  const previous = readPrevious(control ?? out);
  return control !== undefined || previous.batches
    ? previous
    : { missing: 'no earlier control was given as `--control`' };
}

async function fetchPrevious(store: ProvisionalStore, applied: AppliedBaseline): Promise<Previous> {
  try {
    const batches = await store.fetch(applied);
    return batches ? { batches } : { missing: 'the cache has none' };
  } catch (error) {
    return { missing: `they could not be fetched (${errorMessage(error).replace(/\.$/, '')})` };
  }
}

type Standing = 'ancestor' | 'descendant' | 'unrelated' | 'unknown';

/** Most batches were last carried at the same commit, so one question settles them all. */
function createJudge({ root, commit }: Suite, { changeBase }: AppliedBaseline, store?: ProvisionalStore) {
  const head = changeBase?.commits[0] ?? commit;
  const answers = new Map<string, Promise<boolean | undefined>>();
  const ask = (from: string, to: string) => {
    const answer = answers.get(from + to) ?? (async () => isAncestor(from, to, root) ?? store?.isAncestor(from, to))();
    answers.set(from + to, answer);
    return answer;
  };
  return async (batch: Batch): Promise<Standing> => {
    if (!head || !batch.commit) return head === batch.commit ? 'ancestor' : 'unknown';
    if (batch.carriedAt && (await ask(batch.carriedAt, head))) return 'ancestor';
    const isBefore = await ask(batch.commit, head);
    if (isBefore !== false) return isBefore ? 'ancestor' : 'unknown';
    return (await ask(head, batch.commit)) === false ? 'unrelated' : 'descendant';
  };
}

function layOver(
  applied: AppliedBaseline,
  applicable: Batch[],
  { cases }: Suite,
  more: Partial<AppliedProvisional> = {},
): AppliedBaseline {
  const laid = overlay(applied.baseline, applicable, cases);
  const source = applied.baseline ? `${applied.source}, with provisional entries` : 'provisional entries';
  return {
    ...applied,
    baseline: laid.baseline,
    // With the accept label, a pull request's own file retires entries that its base still has.
    base: applied.accepted ? overlay(applied.base, applicable, cases).baseline : laid.baseline,
    source: laid.batches.length ? source : applied.source,
    provisional: { ...laid, recorded: applied.baseline, found: applicable, applicable, reserved: new Set(), ...more },
  };
}

/** What a pull request's own file would put in the place of provisional entries. One that is broken has its own warning. */
function weakenedByRecording({ suite, baselineFile }: Project, base: Overlay): Finding[] {
  try {
    const own = alignWith(suite, readBaseline(baselineFile));
    if (!own || !base.baseline) return [];
    const provisional = {
      ...base.baseline,
      cases: base.baseline.cases.filter(({ id }) => base.provisional.has(id)),
      removed: [],
    };
    return weakenedBaseline(provisional, overlay(own, base.batches, suite.cases).baseline, suite.cases);
  } catch {
    return [];
  }
}

/** A pull request is told what it loosens of provisional entries, as it is of recorded ones. */
async function addWeakened(
  project: Project,
  before: AppliedBaseline,
  after: AppliedBaseline,
  listChangedFiles: () => Promise<string[] | undefined>,
): Promise<AppliedBaseline> {
  const { suite } = project;
  const base = overlay(before.base, after.provisional?.applicable ?? [], suite.cases);
  if (!base.batches.length || !base.baseline) return after;
  const ofCases = weakenedCases(base.baseline, suite.cases);
  const files = ofCases.length ? (before.change?.files ?? (await listChangedFiles())) : [];
  const others = (after.findings ?? []).filter(({ rule, subject }) => rule !== 'weakened' || subject !== 'cases');
  return {
    ...after,
    findings: [
      ...others,
      ...((files?.some(ownedBy(suite)) ?? true) ? ofCases : []),
      ...weakenedByRecording(project, base),
    ],
    accepted: before.accepted && movesBetween(base.baseline, after.baseline),
  };
}

const countEntries = (batches: Batch[]): number => batches.flatMap(({ entries }) => entries).length;

function unplacedFindings(unknown: Batch[]): Finding[] {
  const message = `It could not be learnt whether this commit descends from those that made the provisional entries of ${count(countEntries(unknown), 'case')}, so they were not used. Fetch the history with \`git fetch --unshallow\`, or run again.`;
  return unknown.length ? [{ rule: 'baseline', level: 'warn', subject: 'provisional', message, unproven: true }] : [];
}

/** Lays the entries that were made at this commit's ancestors over the baseline. */
export async function applyProvisional(
  project: Project,
  applied: AppliedBaseline,
  given: Previous,
  store?: ProvisionalStore,
): Promise<AppliedBaseline> {
  const { suite } = project;
  const { batches: found = [], missing } = store ? await fetchPrevious(store, applied) : given;
  const judge = createJudge(suite, applied, store);
  const standings = await Promise.all(found.map(judge));
  const that = (...wanted: Standing[]) => found.filter((_, index) => wanted.some((each) => each === standings[index]));
  const reserved = new Set(Array.from(findCases(that('descendant', 'unknown'), suite.cases).values(), ({ id }) => id));
  const elsewhere = countEntries(that('descendant', 'unrelated'));
  const note = `The provisional entries of ${count(elsewhere, 'case')} were not used, because this commit does not descend from those that made them.`;
  const told = {
    ...applied,
    findings: [...(applied.findings ?? []), ...unplacedFindings(that('unknown'))],
    notes: [...(applied.notes ?? []), ...(elsewhere ? [note] : [])],
  };
  const laid = layOver(told, that('ancestor'), suite, { found, reserved, missing });
  if (store) return store.listChangedFiles ? addWeakened(project, applied, laid, store.listChangedFiles) : laid;
  if (!found.length) return laid;
  // On the command line the checkout's own file applies, so a worse entry there has already replaced a provisional one.
  const onBase = overlay(await applied.readRecordedOnBase?.().catch(() => undefined), that('ancestor'), suite.cases);
  return { ...laid, findings: [...told.findings, ...weakenedByRecording(project, onBase)] };
}

/** The entries that a stored run was compared with, and not those that it then made. Their commits were judged then. */
export function recallProvisional(
  { suite, thresholds }: Project,
  applied: AppliedBaseline,
  { folder }: StoredRun,
): AppliedBaseline {
  if (!thresholds.provisional) return applied;
  const file = join(folder, PROVISIONAL_FILE);
  return layOver(applied, existsSync(file) ? readBatches(file) : [], suite);
}
