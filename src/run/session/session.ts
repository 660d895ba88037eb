import type { Answered } from '../../agents/open-agent.js';
import type { TrialCalls } from '../../calls/summary.js';
import { GraderWorkers } from '../../graders/workers.js';
import type { Spend } from '../../io/errors.js';
import { createModelClient, type ModelClient } from '../../models/model-client.js';
import type { Suite } from '../../schema/suite.js';
import { Budget, type Caps } from '../../calls/budget.js';
import { Retrier } from './retry.js';
import { Stopper } from './stopper.js';

/** What one trial works with. `overhead`, `partial` and `calls` are its own; the rest reaches what all trials share. */
export interface TrialContext {
  /** Aborted when the run is cancelled. */
  signal: AbortSignal;
  budget: Budget;
  model: ModelClient;
  retrier: Retrier;
  workers: GraderWorkers;
  /** Stops the run, after a failure that every later trial would meet too. */
  stop: (reason: string) => void;
  /** What the trial paid for besides its graded reply: judges, replays and failed tries. */
  overhead: Spend[];
  /** What the gateway saw of the tries that failed. A safety violation among it stands. */
  partial: Answered[];
  /** Set where the suite has a gateway. */
  calls?: TrialCalls;
}

/** What lives as long as one run, audit or batch of traces. */
export interface Session {
  budget: Budget;
  stopper: Stopper;
  createContext: (calls?: TrialCalls) => TrialContext;
  close: () => void;
}

export function openSession(
  suite: Suite,
  cancel: AbortSignal,
  caps: Caps = {},
  concurrency = suite.settings.concurrency,
): Session {
  const budget = new Budget(caps);
  const stopper = new Stopper(cancel, budget);
  const retrier = new Retrier(concurrency, suite.settings.retries, stopper.halted);
  const workers = new GraderWorkers(suite);
  const charge = budget.charge.bind(budget);
  const stop = stopper.stop.bind(stopper);
  return {
    budget,
    stopper,
    createContext: (calls) => ({
      signal: stopper.cancelled,
      budget,
      model: createModelClient(suite.settings.prices, charge, calls?.route),
      retrier,
      workers,
      stop,
      overhead: [],
      partial: [],
      calls,
    }),
    close: workers.close.bind(workers),
  };
}
