import type { Answered } from '../../agents/open-agent.js';
import { Budget, type Caps } from '../../calls/budget.js';
import type { Ledger } from '../../calls/cost.js';
import type { TrialGateway } from '../../gateway/gateway.js';
import { GraderWorkers } from '../../graders/workers.js';
import type { Suite } from '../../schema/suite.js';
import { Retrier } from './retry.js';
import { Stopper } from './stopper.js';

/** What one trial works with. Its ledger, `partial` and `gateway` are its own; the rest reaches what all trials share. */
export interface TrialContext extends Ledger {
  /** Aborted when the run is cancelled. */
  signal: AbortSignal;
  budget: Budget;
  retrier: Retrier;
  workers: GraderWorkers;
  /** Stops the run, after a failure that every later trial would meet too. */
  stop: (reason: string) => void;
  /** What the attempts that failed had done by then. A safety violation among it stands. */
  partial: Answered[];
  /** Set where the suite has a gateway. */
  gateway?: TrialGateway;
}

/** What lives as long as one run, audit or batch of traces. */
export interface Session {
  budget: Budget;
  stopper: Stopper;
  retrier: Retrier;
  createContext: (gateway?: TrialGateway) => TrialContext;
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
  const stop = stopper.stop.bind(stopper);
  return {
    budget,
    stopper,
    retrier,
    createContext: (gateway) => ({
      signal: stopper.cancelled,
      budget,
      retrier,
      workers,
      stop,
      attempts: [],
      carried: [],
      partial: [],
      gateway,
    }),
    close: workers.close.bind(workers),
  };
}
