import { chooseByGate, skipTrials } from '../collect/gate-chooser.js';
import { concludeRun, type RunReport } from '../conclude/conclude-run.js';
import type { Job, Storage, Watcher } from '../job.js';
import { makeRoomForRun } from '../open/make-room.js';
import { openAgents } from '../open/open-agents.js';
import { type Ending, runPipeline } from '../pipeline.js';
import { baselineInCheckout } from '../plan/applied-baseline.js';
import { readControl } from '../plan/control.js';
import { chooseMode } from '../plan/mode.js';
import { planRun } from '../plan/plan-run.js';
import { runOutput } from '../write/write-run.js';

/** `run`, `baseline` and a shard of either. Replies come from the agent, and the mode's gate chooses the trials. */
export const runSuite = (job: Job, watcher: Watcher<RunReport>, storage: Storage = {}): Promise<Ending<RunReport>> =>
  runPipeline(job, watcher, {
    async plan(options, load) {
      const project = load(options.files);
      const mode = chooseMode(options);
      const findBaseline = async () =>
        storage.findBaseline && !mode.forBaseline ? storage.findBaseline(project) : baselineInCheckout(project, mode);
      const fetching = [findBaseline(), Promise.resolve(storage.findEarlier?.())] as const;
      // If the baseline is refused, a journal must not be left half fetched: it would be stored as this run's.
      await Promise.allSettled(fetching);
      const [applied, earlier] = await Promise.all(fetching);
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
      const findControl = () =>
        run.mode.compares ? (run.options.control.path ?? storage.fetchControl?.(applied)) : undefined;
      return chooseByGate(run, readControl(findControl, run.project.suite, applied));
    },
    conclude: (outcome, { plan, runs, startedAt }) => concludeRun(runs[0] ?? plan.run, outcome, startedAt),
    output: runOutput(job),
  });
