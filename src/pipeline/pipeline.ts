import { findCheckout } from '../process/git.js';
import { lockFolder } from '../run/journal/lock.js';
import type { Finding } from '../schema/results.js';
import { type Chooser, collect, orderFrom } from './collect/collect.js';
import { errorFinding } from './conclude/config-findings.js';
import type { FollowUp } from './follow-up/follow-up.js';
import type { Job, Watcher } from './job.js';
import { type Closable, type Opening, type OpenRun, startOpening } from './open/opening.js';
import { type Options, readOptions } from './plan/options.js';
import { openProject, type Project } from './plan/project.js';
import type { Output } from './write/output.js';

// Every command goes through these five stages, over a list of runs:
//
//   plan ─▶ open ─▶ collect ─▶ conclude ─▶ write
//                    │  ▲
//                    ▼  │ which trials next?
//
// Where a command has follow-ups, the written report is then posted, and each collects further trials and writes again.

/** All that differs between the commands. Each is a file in commands/. */
export interface Command<Plan, Runs extends readonly OpenRun[], Outcome, Report> {
  /** Which runs there are, and which trials each plans. A project from `load` is named in the report of an error. */
  plan: (options: Options, load: typeof openProject) => Plan | Promise<Plan>;
  /** Where each run's replies come from. It gives no runs where no trial is needed. */
  open: (plan: Plan, opening: Opening) => Runs | Promise<Runs>;
  /** Who chooses the next trials. */
  chooser: (plan: Plan, runs: Runs) => Chooser<Outcome>;
  /** The verdict, and all else that is to be reported. */
  conclude: (outcome: Outcome, from: { plan: Plan; runs: Runs; startedAt: Date }) => Report | Promise<Report>;
  /** What is left to find out once the verdict stands. The runs are still open. */
  followUps?: (report: Report, from: { plan: Plan; runs: Runs }) => FollowUp<Report>[];
  output: Output<Report>;
}

export interface Ending<Report> {
  report: Report;
  /** What kept the command from finishing. The report tells of it too. */
  error?: unknown;
}

interface Concluded<Report> extends Ending<Report> {
  runs?: readonly OpenRun[];
  followUps?: FollowUp<Report>[];
}

/** The verdict is already on disk. Nothing that goes wrong from here on may take it away. */
async function followUp<Report>(
  { report: concluded, runs = [], followUps = [] }: Concluded<Report>,
  watcher: Watcher<Report>,
  output: Output<Report>,
): Promise<Report> {
  let report = concluded;
  const firstSlow = followUps.findIndex(({ instant }) => !instant);
  for (const [index, { chooser, failed }] of followUps.entries()) {
    try {
      if (index === firstSlow) await watcher.onVerdict?.(report);
      const amend = await collect(runs, chooser, watcher);
      report = amend(report);
      await output.write(report);
    } catch (error) {
      report = failed(report, error);
      try {
        await output.write(report);
      } catch {
        // The folder keeps the report that was written last, and the caller gets this one.
      }
    }
  }
  return report;
}

const interrupted = (message: string): Finding => ({ rule: 'interrupted', level: 'error', subject: 'suite', message });

/** However it ends, even by a kill, the output folder holds a report that says so. It rejects if it cannot write there. */
export async function runPipeline<Plan, Runs extends readonly OpenRun[], Outcome, Report>(
  job: Job,
  watcher: Watcher<NoInfer<Report>>,
  command: Command<Plan, Runs, Outcome, Report>,
): Promise<Ending<Report>> {
  const { output } = command;
  const startedAt = new Date();
  const opened: Closable[] = [];
  let project: Project | undefined;

  const runStages = async (): Promise<Concluded<Report>> => {
    job.check?.();
    const plan = await command.plan(readOptions(job.flags, job.defaults), (files) => (project = openProject(files)));
    const runs = await command.open(plan, startOpening(watcher, opened));
    const outdated = runs.flatMap(({ source }) => orderFrom(source, source.outdated));
    const outcome = await collect(runs, command.chooser(plan, runs), watcher, outdated);
    const report = await command.conclude(outcome, { plan, runs, startedAt });
    return { report, runs, followUps: command.followUps?.(report, { plan, runs }) };
  };
  const reportError = (error: unknown): Concluded<Report> => {
    const cancelled = interrupted(`The ${output.noun} was cancelled before it had any results.`);
    if (watcher.signal.aborted) return { report: output.unchecked(cancelled, startedAt, project) };
    return { report: output.unchecked(errorFinding(error, findCheckout('.').root), startedAt, project), error };
  };

  const { out } = job.flags;
  // An earlier run's pass must not be left standing for this one.
  const unlock = out === undefined ? undefined : lockFolder(out, output.clear);
  try {
    const killed = interrupted(`The ${output.noun} was killed before it could finish, or is still going.`);
    await output.write(output.unchecked(killed, startedAt));
    const concluded = await runStages().catch(reportError);
    await output.write(concluded.report);
    return { report: await followUp(concluded, watcher, output), error: concluded.error };
  } finally {
    for (const each of opened.reverse()) each.close();
    unlock?.();
  }
}
