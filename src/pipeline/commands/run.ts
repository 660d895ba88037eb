import { randomUUID } from 'node:crypto';
import { type OpenAgent, openAgent } from '../../agents/open-agent.js';
import { recordBaseline } from '../../baseline/record.js';
import { readTrend } from '../../baseline/trend.js';
import { describeDataset } from '../../dataset/manifest.js';
import { recordRevealed } from '../../dataset/revealed.js';
import { findCheckout } from '../../process/git.js';
import type { PageSources } from '../../report/html/details.js';
import type { ReportContext } from '../../report/summary.js';
import { readHead, type TrialStore } from '../../run/journal/journal.js';
import { lockFolder } from '../../run/journal/lock.js';
import type { Finding, Results } from '../../schema/results.js';
import { parseTarget } from '../../schema/suite.js';
import { completed } from '../../schema/trial.js';
import { baselineInCheckout, type AppliedBaseline } from '../plan/applied-baseline.js';
import { conclude, emptyResults, type Measured, measureRun } from '../conclude/results.js';
import { collectFindings } from '../conclude/findings.js';
import { errorFinding } from '../conclude/config-findings.js';
import { chooseMode } from '../plan/mode.js';
import { openGateway, routeThrough } from '../open/open-gateway.js';
import { checkResumable, createJournalHead } from '../open/open-journal.js';
import type { RunOptions } from '../plan/options.js';
import { findReferences, repeatMisses } from '../conclude/passing-references.js';
import { openProject, type Project } from '../plan/project.js';
import { readControl } from '../plan/control.js';
import { runTrials, skipTrials, type Watcher } from '../collect/collect.js';
import { selectTrials } from '../plan/select-trials.js';
import { removeOutputs, writeOutputs } from '../write/write-outputs.js';

// One whole `run` or `baseline`, from top to bottom. The command line and the Action both start here.

/** How the command line and the Action differ. */
export interface Host extends Watcher {
  /** The rest of the options. It may throw, and the run then ends as any other bad configuration does. */
  options: () => Partial<RunOptions> | Promise<Partial<RunOptions>>;
  /** Fetches the trials that are already paid for, and gives their folders. */
  findEarlier?: () => Promise<Pick<RunOptions, 'resume' | 'notes'>>;
  /** Default: the baseline in the checkout. */
  findBaseline?: (project: Project) => Promise<AppliedBaseline>;
  /** Fetches the call cache, once it is known that trials will run. */
  restoreCalls?: (project: Project) => Promise<void>;
  /** Fetches the control while the planned trials run, and gives its path. */
  fetchControl?: (applied: AppliedBaseline) => Promise<string | undefined>;
  reportContext?: ReportContext;
  /** Told when the trials are about to start. */
  starting?: (cases: number) => void;
}

const interrupted = (message: string): Finding => ({ rule: 'interrupted', level: 'error', subject: 'suite', message });

type Start = Pick<RunOptions, 'command' | 'suite' | 'out'>;

export interface Finished {
  results: Results;
  project?: Project;
  /** What kept the run from beginning. The results report it too. */
  error?: unknown;
}

/** However it ends, even by a kill, `start.out` holds results that say so. It rejects if it cannot write there. */
export async function runSuite(start: Start, host: Host): Promise<Finished> {
  const { out } = start;
  if (out === undefined) return runAndWrite(start, host);
  // An earlier run's pass must not be left standing for this one.
  const unlock = lockFolder(out, () => {
    removeOutputs(out);
  });
  try {
    return await runAndWrite(start, host);
  } finally {
    unlock();
  }
}

async function runAndWrite(start: Start, host: Host): Promise<Finished> {
  const startedAt = new Date();
  const { out } = start;
  const writeUnchecked = (finding: Finding, project?: Project) => {
    const results = conclude(emptyResults(start, startedAt, project?.suite.name), [finding], project);
    if (out !== undefined) writeOutputs(out, results, { context: host.reportContext });
    return { results, project };
  };
  writeUnchecked(interrupted('The run was killed before it could finish, or is still going.'));
  let project: Project | undefined;
  let finished: { results: Results; journal?: TrialStore; resumable?: boolean; references?: PageSources['references'] };
  try {
    const options = { ...(await host.options()), ...start };
    project = openProject(options);
    const run = options.regrade === undefined ? runProject : (await import('./regrade.js')).regradeProject;
    finished = await run(project, options, host, startedAt);
  } catch (error) {
    const cancelled = interrupted('The run was cancelled before it had any results.');
    if (host.signal.aborted) return writeUnchecked(cancelled, project);
    return { ...writeUnchecked(errorFinding(error, findCheckout('.').root), project), error };
  }
  const { results, journal, resumable, references } = finished;
  if (out !== undefined)
    writeOutputs(out, results, {
      context: host.reportContext,
      journal,
      suite: project.suite,
      references,
      trend: results.baseline && readTrend(project.baselineFile),
    });
  journal?.setFinished(!resumable);
  journal?.close();
  return { results, project };
}

async function runProject(project: Project, given: RunOptions, host: Host, startedAt: Date) {
  const { suite } = project;
  const mode = chooseMode(given);
  const gateway = await openGateway(suite, given);
  const routing = routeThrough(gateway);
  let agent: OpenAgent | undefined;
  try {
    // A function agent's process starts while the run is planned. Other agents open later, so a skipped run needs no key.
    agent = parseTarget(suite.settings.agent) && openAgent(suite, routing);
    // 1. Plan: which baseline applies, and which trials are wanted.
    const findBaseline = async () =>
      host.findBaseline && !mode.forBaseline ? host.findBaseline(project) : baselineInCheckout(project, mode);
    const fetching = [findBaseline(), Promise.resolve(host.findEarlier?.())] as const;
    // If the baseline is refused, a journal must not be left half fetched: it would be stored as this run's.
    await Promise.allSettled(fetching);
    const [applied, earlier] = await Promise.all(fetching);
    const { baseline } = applied;
    const identity = createJournalHead(project);
    const options = checkResumable({ ...given, ...earlier }, identity, suite);
    const selection = selectTrials(project, options, mode, applied);
    if (options.revealHoldout && options.out !== undefined && !selection.skipped)
      recordRevealed(suite, selection.cases);
    const dataset = describeDataset(suite, options.revealHoldout);
    // A resumed run is the same run, and must not be pooled with itself.
    const id = options.resume?.[0] === undefined ? randomUUID() : readHead(options.resume[0]).id;
    const head = { ...identity, id, dataset: dataset.sha256, selection: selection.kept };

    // 2. Run the planned trials, and then whatever else the gate asks for.
    if (!selection.skipped) {
      await host.restoreCalls?.(project);
      host.starting?.(selection.cases.length);
    }
    const findControl = () =>
      mode.compares && !selection.skipped ? (options.control ?? host.fetchControl?.(applied)) : undefined;
    const readingControl = readControl(findControl, suite, applied);
    const outcome = selection.skipped
      ? skipTrials(project)
      : await runTrials(
          project,
          selection,
          {
            agent: (agent ??= openAgent(suite, routing)),
            gateway,
            baseline,
            control: readingControl.then(({ control }) => control),
            head,
          },
          options,
          mode,
          host,
        );

    // 3. Measure, record the baseline if that is the job, and decide the verdict.
    const { path: controlPath, notes } = await readingControl;
    const measured = measureRun(project, selection, outcome, { applied, dataset, head, startedAt }, options);
    measured.run.notes.push(...notes, ...(outcome.notes ?? []));
    const findings = collectFindings(
      project,
      selection,
      outcome,
      applied,
      measured,
      mode.compares && !selection.skipped,
    );
    if (mode.writesBaseline && findings.every(({ level }) => level === 'warn')) {
      const recorded = tryToRecord(project, { cases: selection.cases, previous: baseline, dataset }, measured);
      findings.push(...recorded.findings);
      measured.run.notes.unshift(...recorded.notes);
    }
    const results = conclude(measured, findings, project, selection.skipped ? 'skipped' : mode.whenClean);
    const references = await findReferences(results, suite, { control: controlPath, gateway });
    results.cacheMisses = repeatMisses(results, references);
    const unfinished = !outcome.complete || results.verdict === 'error' || mode.partial;
    return {
      results,
      journal: outcome.journal,
      references,
      // A later run moves a resumable journal aside, and overwrites any other.
      resumable: (unfinished && hasPaidWork(results)) || outcome.journal?.hasOthers,
    };
  } finally {
    agent?.close();
    gateway?.close();
  }
}

/** A baseline that cannot be written is a finding, so that the trials that were paid for are still reported. */
function tryToRecord(
  project: Project,
  update: Parameters<typeof recordBaseline>[1],
  run: Measured,
): { findings: Finding[]; notes: string[] } {
  try {
    const { note, findings } = recordBaseline(project, update, [run]);
    return { findings, notes: [note] };
  } catch (error) {
    return { findings: [errorFinding(error, project.suite.root)], notes: [] };
  }
}

const hasPaidWork = ({ cases }: Results): boolean =>
  cases.some(({ trials }) => trials.some((trial) => completed(trial) || trial.output !== undefined));
