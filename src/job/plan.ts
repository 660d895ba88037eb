import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { datasetOf } from '../dataset/manifest.js';
import { tracksOf } from '../gate/tracks.js';
import { uncommittedHash } from '../process/git.js';
import type { Baseline } from '../records/baseline.js';
import type { Case } from '../records/case.js';
import { ConfigError, shownPath } from '../records/errors.js';
import { shortHash, withoutNulls } from '../records/json.js';
import type { Finding, Results } from '../records/results.js';
import { listed } from '../records/text.js';
import type { JournalHead } from '../records/trial.js';
import type { Caps } from '../run/budget.js';
import { readHead } from '../run/journal.js';
import type { PlannedCase } from '../run/runner.js';
import { fingerprint } from '../suite/fingerprint.js';
import { firstExisting, type LoadedSuite } from '../suite/load.js';
import { selectCases, shardOf } from '../suite/select.js';
import { readBaseline } from '../suite/stored.js';
import { type LoadedThresholds, loadThresholds } from '../suite/thresholds.js';
import { reachOf, withoutJudges } from '../suite/touched.js';
import { openSuite } from './open-suite.js';
import type { JobOptions } from './options.js';

export const BASELINE_TRIALS = 10;

export interface Project extends LoadedThresholds {
  suite: LoadedSuite;
  thresholdsFile?: string;
  baselineFile: string;
  /** The path was given, so the file has to exist. */
  baselineGiven: boolean;
}

/** What a run is held against, and what is known of the change under test. */
export interface Comparison {
  baseline?: Baseline;
  /** Which copy of the baseline it is, in words. */
  source: string;
  findings?: Finding[];
  notes?: string[];
  accepted?: Results['accepted'];
  /** The files that a pull request changes, from the repository's root, and further files that count as the suite's. */
  change?: { files: string[]; alsoOwn: string[] };
}

export interface Plan extends Project {
  options: JobOptions;
  comparison: Comparison;
  dataset: NonNullable<Results['dataset']>;
  head: JournalHead;
  cases: PlannedCase[];
  unselected: Case[];
  caps: Caps;
  skipped: boolean;
  notes: string[];
}

export function openProject(options: Pick<JobOptions, 'suite' | 'thresholds' | 'baseline'>): Project {
  const suite = openSuite(options.suite);
  const thresholdsFile = options.thresholds ? resolve(options.thresholds) : firstExisting(suite.folder, 'thresholds');
  const baselineFile = resolve(options.baseline ?? join(suite.folder, 'baseline.json'));
  return {
    suite,
    ...loadThresholds(thresholdsFile, suite),
    thresholdsFile,
    baselineFile,
    baselineGiven: options.baseline !== undefined,
  };
}

export const noSuchBaseline = (file: string): ConfigError =>
  new ConfigError(
    'there is no such baseline. Mend the path, or record it with `agent-evals baseline`.',
    { file },
    'baseline',
  );

export function localComparison({ baselineFile, baselineGiven }: Project, mustExist = baselineGiven): Comparison {
  if (mustExist && !existsSync(baselineFile)) throw noSuchBaseline(baselineFile);
  return { baseline: readBaseline(baselineFile), source: shownPath(baselineFile) };
}

/** A resumed run goes on with the selection that it began with, in whatever the options leave open. */
function selectionOf({ subset, categories, cases, trials, resume = [] }: JobOptions): JournalHead['selection'] {
  return {
    ...(resume[0] === undefined ? {} : readHead(resume[0]).selection),
    ...withoutNulls({ subset, categories, cases, trials }),
  };
}

function plannedTrials(
  item: Case,
  { suite }: Project,
  command: JobOptions['command'],
  flag: number | undefined,
): number {
  if (suite.recorded) return suite.recorded.get(item.id)?.length ?? 1;
  const written = item.trials ?? suite.settings.trials;
  return flag ?? (command === 'baseline' ? Math.max(written, BASELINE_TRIALS) : written);
}

/** Works out what would run, with no call to any agent. */
export async function planJob(
  options: JobOptions,
  project = openProject(options),
  compare?: (project: Project) => Promise<Comparison>,
): Promise<Plan> {
  const { suite, thresholds } = project;
  const recording = options.command === 'baseline';
  const selection = selectionOf(options);
  if (recording) selection.subset ??= 'release';
  const { cases: selected, notes } = selectCases(suite, thresholds, selection);
  const comparison =
    compare && !recording ? await compare(project) : localComparison(project, project.baselineGiven && !recording);
  const { baseline, change } = comparison;

  const reach =
    change &&
    reachOf(suite, change.files, [...change.alsoOwn, project.baselineFile, project.thresholdsFile ?? suite.file]);
  selection.unjudged ??= [...(reach?.untouched ?? [])];
  const unjudged = new Set(selection.unjudged);
  const lighter = selected.map((item) => (unjudged.has(item.category) ? withoutJudges(item) : item));
  if (lighter.some((item, index) => item.graders.length !== selected[index]?.graders.length)) {
    notes.push(
      `Judges were left out for ${listed([...unjudged])}, which this change does not touch. The baseline is compared without them too.`,
    );
  }

  let cases = lighter.map((item) =>
    Object.assign(item, { planned: plannedTrials(item, project, options.command, selection.trials) }),
  );
  if (options.onlyChanged) {
    const tracks = tracksOf({ cases, trials: [], baseline, thresholds, supply: 'open' });
    cases = cases.filter((_, index) => !tracks[index]?.compared);
  }
  const total = cases.length;
  if (options.shard) cases = shardOf(cases, options.shard);
  const share = (cap: number | undefined) => cap && (options.shard ? (cap * Math.max(1, cases.length)) / total : cap);
  const chosen = new Set(selected.map(({ id }) => id));
  const dataset = datasetOf(suite);
  // A resumed run is the same run, and must not be pooled with itself.
  const id = options.resume?.[0] === undefined ? randomUUID() : readHead(options.resume[0]).id;
  const agent = shortHash([
    { ...suite.settings.agent, http: suite.settings.agent.http?.url },
    suite.agentFiles.map(fingerprint),
  ]);
  return {
    ...project,
    options,
    comparison,
    dataset,
    head: {
      schemaVersion: 1,
      id,
      suite: suite.name,
      dataset: dataset.sha256,
      commit: suite.commit,
      agent,
      uncommitted: uncommittedHash(suite),
      selection,
      finished: false,
    },
    cases,
    unselected: suite.cases.filter(({ id, excluded }) => !excluded && !chosen.has(id)),
    caps: {
      tokens: share(options.tokenBudget ?? suite.settings.budget.tokens),
      cost: share(options.costBudget ?? suite.settings.budget.cost),
    },
    skipped: reach?.skipped ?? false,
    notes: [...notes, ...(comparison.notes ?? []), ...(options.notes ?? [])],
  };
}
