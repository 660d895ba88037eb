import type { IsWell } from '../../blame/broken-cases.js';
import type { Batch, Experiments, Wanted } from '../../blame/experiments.js';
import { undoChanges } from '../../changes/undo.js';
import type { Gateway } from '../../gateway/gateway.js';
import { errorMessage } from '../../io/errors.js';
import type { Session } from '../../run/session/session.js';
import type { Trial } from '../../schema/trial.js';
import type { RunReport } from '../conclude/conclude-run.js';
import type { AgentRun } from '../open/open-agents.js';
import { type Addendum, type FollowUp, followUpOnRun } from './follow-up.js';

/** Trials with changes undone, and what to make of them. */
export interface Inquiry<Result> {
  steps: Experiments<Result>;
  wellFor: (id: string) => IsWell;
  conclude: (result: Result) => Addendum | Promise<Addendum>;
}

function whyStopped({ stopper }: Session): string | undefined {
  if (stopper.cancelled.aborted) return 'the run was cancelled';
  if (stopper.reason) return `its trials had to stop: ${stopper.reason.replace(/\.$/, '')}`;
  return stopper.stopped ? 'the budget is spent' : undefined;
}

/** Why no trial with a change undone can be had, if none can. */
export const findObstacle = ({ session }: AgentRun, gateway: Gateway): string | undefined =>
  gateway.cacheOnly ? 'no model may be called with `cache: only`' : whyStopped(session);

function drive<Result>(title: string, run: AgentRun, gateway: Gateway, inquiry: Inquiry<Result>): FollowUp<RunReport> {
  const { steps, wellFor, conclude } = inquiry;
  const trials: Trial[] = [];
  // An agent may seed itself with the trial's number.
  let number = run.source.trials.reduce((most, { trial }) => Math.max(most, trial), 0);
  const open = (wanted: Wanted) => {
    const undoing = undoChanges(gateway, wanted.id, new Set(wanted.undo));
    return { wanted, undoing, source: run.openExperiment(wanted.toLook ? [] : [undoing]), trial: ++number };
  };
  let running: ReturnType<typeof open>[] = [];
  function gather(): Batch {
    const tried = running.flatMap(({ wanted, undoing, source }) =>
      source.trials.map((trial) => {
        trials.push(trial);
        const missed = undoing.missed().map(({ id }) => id);
        return { ...wanted, passed: wellFor(wanted.id)(trial), error: trial.error, missed };
      }),
    );
    return { tried, stopped: whyStopped(run.session) };
  }
  let step = steps.next();
  const followUp = followUpOnRun(title, async (stopped) => {
    if (running.length) step = steps.next(gather());
    running = [];
    while (stopped && !step.done) step = steps.next(gather());
    if (step.done) return { outcome: { ...(await conclude(step.value)), trials } };
    running = step.value.map(open);
    return { more: running.map(({ wanted: { id }, source, trial }) => ({ source, id, trial })) };
  });
  return { ...followUp, instant: step.done };
}

/** A follow-up that makes no trial. */
export const justAdd = (addendum: Addendum): FollowUp<RunReport> => ({
  ...followUpOnRun('Blame', () => ({ outcome: addendum })),
  instant: true,
});

/** It is begun before the verdict is written, so a fault in `begin` is held back until then. */
export function followUpWithExperiments<Result>(
  title: string,
  run: AgentRun,
  gateway: Gateway,
  begin: () => Inquiry<Result> | undefined,
): FollowUp<RunReport>[] {
  try {
    const inquiry = begin();
    return inquiry ? [drive(title, run, gateway, inquiry)] : [];
  } catch (error) {
    return [{ ...followUpOnRun(title, () => Promise.reject(new Error(errorMessage(error)))), instant: true }];
  }
}
