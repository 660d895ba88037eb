import { chooseByGate, skipTrials } from '../collect/gate-chooser.js';
import { concludeRun, type RunReport } from '../conclude/conclude-run.js';
import { examineChanges } from '../follow-up/blame.js';
import { gatherEntries } from '../follow-up/provisional-entries.js';
import type { Job, Storage, Watcher } from '../job.js';
import { makeRoomForRun } from '../open/make-room.js';
import { openAgents } from '../open/open-agents.js';
import { type Ending, runPipeline } from '../pipeline.js';
import { baselineInCheckout } from '../plan/applied-baseline.js';
import { readControl } from '../plan/control.js';
import { chooseMode } from '../plan/mode.js';
import { planRun } from '../plan/plan-run.js';
import { applyProvisional, keepOwn, readHandedOn, readPrevious } from '../plan/provisional.js';
import { runOutput } from '../write/write-run.js';

/** `run`, `baseline` and a shard of either. Replies come from the agent, and the mode's gate chooses the trials. */
export function runSuite(job: Job, watcher: Watcher<RunReport>, storage: Storage = {}): Promise<Ending<RunReport>> {
  const { asControl, control, out, suite: path } = job.flags;
  // The control may be in the very folder that this run is about to clear.
  const handedOn = asControl ? readHandedOn(control, out) : undefined;
  return runPipeline(job, watcher, {
    async plan(options, load) {
      const project = load(options.files);
      const mode = chooseMode(options);
      const findBaseline = async () =>
        storage.findBaseline && !mode.forBaseline ? storage.findBaseline(project) : baselineInCheckout(project, mode);
      const fetching = [findBaseline(), Promise.resolve(storage.findEarlier?.())] as const;
      // If the baseline is refused, a journal must not be left half fetched: it would be stored as this run's.
      await Promise.allSettled(fetching);
      const [recorded, earlier] = await Promise.all(fetching);
      const findPrevious = () => keepOwn(handedOn ?? readPrevious(control), { name: project.suite.name, path });
      const applied =
        project.thresholds.provisional && mode.compares
          ? await applyProvisional(project, recorded, findPrevious(), storage.provisional)
          : recorded;
      const run = planRun(project, { ...options, resume: { ...options.resume, ...earlier } }, mode, applied);
      return { run, applied };
    },
    async open({ run }, opening) {
      if (run.selection.skipped) return [];
      return openAgents([run], opening, storage, () => {
        makeRoomForRun(run, watcher);
      });
    },
    chooser({ run: planned, applied }, [run]) {
      if (!run) return () => ({ outcome: skipTrials(planned) });
      // The previous control only hands on its entries. If it excused a break too, this one could not report that break.
      const isExcusable = run.mode.compares && !asControl;
      const findControl = () =>
        isExcusable ? (run.options.control.path ?? storage.fetchControl?.(applied)) : undefined;
      return chooseByGate(run, readControl(findControl, run.project.suite, applied));
    },
    async conclude(outcome, { plan, runs, startedAt }) {
      const report = await concludeRun(runs[0] ?? plan.run, outcome, startedAt);
      // A shard, or a run with `provisional` off, hands the entries on untouched.
      return plan.applied.provisional
        ? report
        : { ...report, results: { ...report.results, provisional: handedOn?.batches } };
    },
    followUps: (report, { runs: [run] }) =>
      run ? [...gatherEntries(run, report, storage.provisional), ...examineChanges(run, report, storage)] : [],
    output: runOutput(job, handedOn?.batches),
  });
}
