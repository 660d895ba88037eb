import { randomUUID } from 'node:crypto';
import { describeDataset } from '../../dataset/manifest.js';
import { ConfigError } from '../../io/errors.js';
import { readHead } from '../../run/journal/journal.js';
import type { Dataset } from '../../schema/results.js';
import type { JournalHead } from '../../schema/trial.js';
import type { StoredRun } from '../stored/run-folder.js';
import { type AppliedBaseline, baselineInCheckout } from './applied-baseline.js';
import { chooseMode, type Mode } from './mode.js';
import type { Options } from './options.js';
import type { Project } from './project.js';
import { recallProvisional } from './provisional.js';
import { identifyRun, keepResumable } from './resumable.js';
import { type Selection, selectTrials } from './select-trials.js';

/** One suite on one agent, with the trials that it plans. Nothing has been started or written. */
export interface PlannedRun {
  project: Project;
  options: Options;
  mode: Mode;
  /** Absent for a variant, which is compared with the other variants. */
  applied?: AppliedBaseline;
  selection: Selection;
  dataset: Dataset;
  head: JournalHead;
}

/** Plans a run of the agent. */
export function planRun(project: Project, given: Options, mode: Mode, applied?: AppliedBaseline): PlannedRun {
  const { suite } = project;
  const identity = identifyRun(project);
  const options = { ...given, resume: keepResumable(given.resume, identity, suite) };
  const selection = selectTrials(project, options, mode, applied);
  const dataset = describeDataset(suite, options.revealHoldout);
  const [resumed] = options.resume.folders;
  const head = {
    ...identity,
    // A resumed run is the same run, and must not be pooled with itself.
    id: resumed === undefined ? randomUUID() : readHead(resumed).id,
    variant: suite.variant?.name,
    dataset: dataset.sha256,
    selection: selection.kept,
    finished: false,
  };
  return { project, options, mode, applied, selection, dataset, head };
}

/** Plans to grade a stored run again. */
export function planRegrade(
  project: Project,
  options: Options,
  stored: StoredRun,
): PlannedRun & { applied: AppliedBaseline } {
  const { suite } = project;
  if (stored.head.suite !== suite.name)
    throw new ConfigError(`this run is of the suite "${stored.head.suite}" and not "${suite.name}".`, {
      file: stored.folder,
    });
  const mode = chooseMode(options);
  const applied = recallProvisional(project, baselineInCheckout(project, mode), stored);
  const resume = { folders: [stored.folder], notes: [] };
  const selection = selectTrials(project, { ...options, resume }, mode, applied);
  const dataset = describeDataset(suite, options.revealHoldout);
  // The replies are still the earlier run's, so its id, commit and agent stay, and it is never pooled with itself.
  const head = { ...stored.head, dataset: dataset.sha256, control: undefined, finished: false };
  return { project, options, mode, applied, selection, dataset, head };
}
