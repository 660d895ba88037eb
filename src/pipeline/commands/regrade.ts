import { decideOnStored } from '../collect/gate-chooser.js';
import { concludeRegrade, type RunReport } from '../conclude/conclude-run.js';
import type { JobWithFolder, Watcher } from '../job.js';
import { openStored } from '../open/open-stored.js';
import { type Ending, runPipeline } from '../pipeline.js';
import { recallControl } from '../plan/control.js';
import { planRegrade } from '../plan/plan-run.js';
import { readRun } from '../stored/run-folder.js';
import { runOutput } from '../write/write-run.js';

/** `regrade`. Replies come from the journal in the folder `from`, and no further trial is chosen. */
export const regradeRun = (job: JobWithFolder, watcher: Watcher, from: string): Promise<Ending<RunReport>> =>
  runPipeline(job, watcher, {
    plan(options, load) {
      const project = load(options.files);
      const stored = readRun(from, 'grade again');
      const run = planRegrade(project, options, stored);
      return { run, stored, control: recallControl(stored, project.suite, run.applied) };
    },
    open: async ({ run, stored }, opening) => [await openStored(run, stored, job.flags.out, opening)] as const,
    chooser:
      ({ control }, [run]) =>
      () => ({ outcome: decideOnStored(run, control) }),
    conclude: (outcome, { runs: [run], startedAt }) =>
      concludeRegrade(run, outcome, { from, out: job.flags.out }, startedAt),
    output: runOutput(job),
  });
