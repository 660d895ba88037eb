import { existsSync } from 'node:fs';
import { alignBaseline } from '../../baseline/align.js';
import { parseBaseline, readBaseline } from '../../baseline/read.js';
import { buildManifest } from '../../dataset/manifest.js';
import { ConfigError, shownPath } from '../../io/errors.js';
import { pathFrom } from '../../io/paths.js';
import { git } from '../../process/git.js';
import type { Baseline } from '../../schema/baseline.js';
import type { Finding, Results } from '../../schema/results.js';
import type { Suite } from '../../schema/suite.js';
import { baseInCheckout, type ChangeBase } from './change-base.js';
import type { Mode } from './mode.js';
import type { AppliedProvisional } from './provisional.js';
import type { Project } from './project.js';

/** The baseline that applies to a run, and what is known of the change under test. */
export interface AppliedBaseline {
  baseline?: Baseline;
  /** The base branch's baseline, where the pull request's own may apply in its place. */
  base?: Baseline;
  /** Set where provisional entries are laid over the file's. `baseline` and `base` then include them. */
  provisional?: AppliedProvisional;
  /** Which copy of the baseline it is, in words. */
  source: string;
  /** Default: what the checkout's history tells. */
  changeBase?: ChangeBase;
  /** Reads the file as the change's base has it. Set where the baseline that applies may be the change's own. */
  readRecordedOnBase?: () => Promise<Baseline | undefined>;
  findings?: Finding[];
  notes?: string[];
  accepted?: Results['accepted'];
  /** The files that a pull request changes, from the repository's root, and further files that count as the suite's. */
  change?: { files: string[]; alsoOwn: string[] };
}

/** The baseline as its file has it. */
export const recordedIn = ({ baseline, provisional }: AppliedBaseline): Baseline | undefined =>
  provisional ? provisional.recorded : baseline;

export const noSuchBaseline = (file: string): ConfigError =>
  new ConfigError(
    'there is no such baseline. Fix the path, or record it with `npx agent-evals baseline`.',
    { file },
    'baseline',
  );

export const alignWith = (suite: Suite, baseline: Baseline | undefined): Baseline | undefined =>
  baseline && alignBaseline(baseline, suite.cases, () => buildManifest(suite, 1).sha256);

export function localBaseline(
  { suite, baselineFile, baselineGiven }: Project,
  mustExist = baselineGiven,
  settle = false,
): AppliedBaseline {
  if (mustExist && !existsSync(baselineFile)) throw noSuchBaseline(baselineFile);
  return { baseline: alignWith(suite, readBaseline(baselineFile, settle)), source: shownPath(baselineFile) };
}

function readFromHistory({ suite, baselineFile }: Project): Baseline | undefined {
  const base = baseInCheckout(suite).commits.at(-1);
  const text = base && git(['cat-file', 'blob', `${base}:${pathFrom(suite.root, baselineFile)}`], suite.root);
  return text
    ? alignWith(
        suite,
        parseBaseline(() => text, baselineFile, ' on the default branch'),
      )
    : undefined;
}

/** A baseline that is about to be recorded need not exist yet. */
export const baselineInCheckout = (project: Project, { forBaseline }: Mode): AppliedBaseline => ({
  ...localBaseline(project, project.baselineGiven && !forBaseline, forBaseline),
  readRecordedOnBase: () => Promise.resolve(readFromHistory(project)),
});
