import { refuseToRecord } from '../../baseline/build-entries.js';
import { recordBaseline } from '../../baseline/record.js';
import { findTroubledCases } from '../../baseline/troubled-cases.js';
import { writeBaseline } from '../../baseline/write.js';
import { describeDataset } from '../../dataset/manifest.js';
import { ConfigError, shownPath } from '../../io/errors.js';
import { count, listed, percent } from '../../io/text.js';
import { isAncestor } from '../../process/git.js';
import { adoptEntries } from '../../provisional/adopt.js';
import { mergeBatches } from '../../provisional/apply.js';
import type { Baseline } from '../../schema/baseline.js';
import type { PlannedCase } from '../../schema/case.js';
import type { Batch } from '../../schema/provisional.js';
import type { Finding, Results } from '../../schema/results.js';
import { completed } from '../../schema/trial.js';
import { baselineInCheckout } from '../plan/applied-baseline.js';
import { chooseMode } from '../plan/mode.js';
import { type Flags, readOptions } from '../plan/options.js';
import { openProject, type Project } from '../plan/project.js';
import { selectTrials } from '../plan/select-trials.js';
import { readResults } from '../stored/run-folder.js';

type Recorded = ReturnType<typeof recordBaseline>;

const hasEntries = ({ provisional }: Results): boolean => Boolean(provisional?.length);

/** Earlier runs that are fit to pool. The same run given twice counts once. */
function readPoolableRuns(paths: string[], suite: string): Results[] {
  const runs = paths.map((file) => {
    const results = readResults(file);
    const refuse = (problem: string) =>
      new ConfigError(`${problem}, so it cannot go into the baseline.`, { file }, 'baseline');
    if (!results.run.complete && !hasEntries(results)) throw refuse('this run was cut short or never began');
    if (results.suite.name !== suite)
      throw refuse(`this run is of the suite "${results.suite.name}" and not "${suite}"`);
    if (!hasEntries(results) && !results.cases.some(({ trials }) => trials.some(completed)))
      throw refuse('no trial of this run completed');
    return results;
  });
  return [...new Map(runs.map((results) => [results.run.id, results])).values()];
}

/** A control that has provisional entries gives those, and not the one trial that it has of every other case. */
function recordEntries(
  { suite, baselineFile }: Project,
  cases: PlannedCase[],
  previous: Baseline | undefined,
  controls: Results[],
): Recorded {
  const batches = controls.reduce<Batch[]>((all, { provisional = [] }) => mergeBatches(all, provisional), []);
  const isEarlier = (commit: string | null) =>
    commit === suite.commit || (commit && suite.commit && isAncestor(commit, suite.commit, suite.root));
  const applicable = batches.filter(({ commit, carriedAt }) => isEarlier(carriedAt) || isEarlier(commit));
  if (!applicable.length)
    throw refuseToRecord(
      'the control’s provisional entries were made at commits that this checkout does not descend from. Pull the default branch, with its history.',
    );
  const chosen = new Set(cases.map(({ id }) => id));
  const result = adoptEntries(previous, applicable, {
    suite: suite.name,
    cases: suite.cases,
    chosen,
    dataset: describeDataset(suite),
  });
  if (!result)
    return {
      passRate: previous?.passRate ?? 0,
      recorded: 0,
      note: 'The control has no provisional entry that the baseline lacks.',
      findings: [],
    };
  const { baseline, adopted } = result;
  writeBaseline(baselineFile, baseline);
  const note = `Recorded the provisional entries of ${count(adopted.length, 'case')} (${listed(adopted)}) in ${shownPath(baselineFile)}, which now has ${count(baseline.cases.length, 'case')} at ${percent(baseline.passRate)}.`;
  return { passRate: baseline.passRate, recorded: adopted.length, note, findings: [] };
}

/** A case that is in trouble in one run is skipped in all, as keeping only its good runs would flatter it. */
function recordTrials(
  project: Project,
  selected: PlannedCase[],
  previous: Baseline | undefined,
  runs: Results[],
): Recorded {
  const troubled = new Set(runs.flatMap((run) => findTroubledCases(run, previous)));
  const skipped = selected.filter(({ id }) => troubled.has(id)).map(({ id }) => id);
  const cases = selected.filter(({ id }) => !troubled.has(id));
  const message = `${count(skipped.length, 'case')} skipped, which a run found broken, suspect, inherited or in a group that fell: ${listed(skipped, Infinity)}. To accept such a change, run \`npx agent-evals baseline\`.`;
  const ran = new Set(runs.flatMap((run) => run.cases.map(({ id }) => id)));
  if (skipped.length && !cases.some(({ id }) => ran.has(id)))
    throw refuseToRecord(`nothing is left to pool. ${message}`);
  const recorded = recordBaseline(
    project,
    { cases, pooling: true, previous, dataset: describeDataset(project.suite) },
    runs,
  );
  const warning: Finding = { rule: 'baseline', level: 'warn', subject: 'baseline', message };
  return skipped.length ? { ...recorded, findings: [warning, ...recorded.findings] } : recorded;
}

/** `baseline --from`: records from earlier runs, with no call. */
export function poolRuns(flags: Flags, paths: string[]): Recorded & { file: string; runs: number } {
  const options = readOptions(flags);
  if (flags.shard ?? flags.resume)
    throw new ConfigError('`--from` runs nothing, so it takes neither `--shard` nor `--resume`.');
  const project = openProject(options.files);
  const mode = chooseMode(options);
  const applied = baselineInCheckout(project, mode);
  const { cases } = selectTrials(project, options, mode, applied);
  const runs = readPoolableRuns(paths, project.suite.name);
  if (runs.some(hasEntries) && !runs.every(hasEntries))
    throw new ConfigError(
      'a control gives its provisional entries, and other runs give their trials. Give each kind to `--from` in a command of its own.',
    );
  const record = runs.some(hasEntries) ? recordEntries : recordTrials;
  return {
    ...record(project, cases, applied.baseline, runs),
    file: shownPath(project.baselineFile),
    runs: runs.length,
  };
}
