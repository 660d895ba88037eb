import type { Decision } from '../../gate/gate.js';
import type { TrialWanted } from '../../gate/next-trials.js';
import { runInLanes } from '../../run/session/lanes.js';
import type { Source } from '../../run/sources/source.js';
import type { Finding } from '../../schema/results.js';
import type { Watcher } from '../job.js';
import type { OpenRun } from '../open/opening.js';
import type { FoundControl } from '../plan/control.js';

/** A trial, and the source that is to make it. */
export interface Order extends TrialWanted {
  source: Source;
}

export type Choice<Outcome> = { more: Order[]; confirming?: boolean } | { outcome: Outcome };

/** Asks for more trials, or gives the outcome. `stopped` says that no more can be had, and it must then decide. */
export type Chooser<Outcome> = (stopped: boolean) => Choice<Outcome> | Promise<Choice<Outcome>>;

/** What was decided about one run. */
export interface RunOutcome {
  decision: Decision;
  /** What the run itself has to report: the budget, an interrupt. */
  findings: Finding[];
  complete: boolean;
  /** How many trials came from an earlier run. */
  reused: number;
  control?: FoundControl;
}

export const orderFrom = (source: Source, wanted: TrialWanted[]): Order[] =>
  wanted.map(({ id, trial }) => ({ source, id, trial }));

/** Makes the trials in `outdated`, and then those that `choose` asks for until it has an outcome. All the runs share one set of lanes. */
export async function collect<Outcome>(
  runs: readonly OpenRun[],
  choose: Chooser<Outcome>,
  watcher: Watcher,
  outdated: Order[] = [],
): Promise<Outcome> {
  const [first] = runs;
  const counts = { done: 0, total: 0, failed: 0, errors: 0 };
  const produce = async (orders: Order[], confirming = false) => {
    if (!first) return;
    const { stopper, budget } = first.session;
    counts.total += orders.length;
    await runInLanes(orders, first.selection.concurrency, stopper, async ({ source, ...wanted }) => {
      const trial = await source.produce(wanted);
      counts.done++;
      if (trial.status === 'fail') counts.failed++;
      if (trial.status === 'error') counts.errors++;
      watcher.progress?.({ ...counts, confirming, ...budget.spent });
      watcher.onTrial?.(trial);
    });
  };

  await produce(outdated);
  for (;;) {
    const stopped = first?.session.stopper.stopped ?? true;
    const choice = await choose(stopped);
    if ('outcome' in choice) return choice.outcome;
    if (stopped) throw new Error('more trials were asked for after the run had stopped');
    await produce(choice.more, choice.confirming);
  }
}
