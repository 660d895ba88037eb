import { recordBaseline } from '../../baseline/record.js';
import { describeDataset } from '../../dataset/manifest.js';
import { ConfigError, shownPath } from '../../io/errors.js';
import type { Results } from '../../schema/results.js';
import { completed } from '../../schema/trial.js';
import { baselineInCheckout } from '../plan/applied-baseline.js';
import { chooseMode } from '../plan/mode.js';
import { type Flags, readOptions } from '../plan/options.js';
import { openProject } from '../plan/project.js';
import { readResults } from '../stored/run-folder.js';
import { selectTrials } from '../plan/select-trials.js';

/** Earlier runs that are fit to pool. The same run given twice counts once. */
function readPoolableRuns(paths: string[], suite: string): Results[] {
  const runs = paths.map((file) => {
    const results = readResults(file);
    const refuse = (problem: string) =>
      new ConfigError(`${problem}, so it cannot go into the baseline.`, { file }, 'baseline');
    if (!results.run.complete) throw refuse('this run was cut short or never began');
    if (results.suite.name !== suite)
      throw refuse(`this run is of the suite "${results.suite.name}" and not "${suite}"`);
    if (!results.cases.some(({ trials }) => trials.some(completed))) throw refuse('no trial of this run completed');
    return results;
  });
  return [...new Map(runs.map((results) => [results.run.id, results])).values()];
}

/** `baseline --from`: records from earlier runs, with no call. */
export function poolRuns(
  flags: Flags,
  paths: string[],
): ReturnType<typeof recordBaseline> & { file: string; runs: number } {
  const options = readOptions(flags);
  if (flags.shard ?? flags.resume)
    throw new ConfigError('`--from` runs nothing, so it takes neither `--shard` nor `--resume`.');
  const project = openProject(options.files);
  const mode = chooseMode(options);
  const applied = baselineInCheckout(project, mode);
  const { cases } = selectTrials(project, options, mode, applied);
  const runs = readPoolableRuns(paths, project.suite.name);
  const update = { cases, pooling: true, previous: applied.baseline, dataset: describeDataset(project.suite) };
  return { ...recordBaseline(project, update, runs), file: shownPath(project.baselineFile), runs: runs.length };
}
