import type { OpenAgent } from '../../agents/open-agent.js';
import type { Decision } from '../../gate/gate.js';
import { missingPlanned, type TrialWanted } from '../../gate/next-trials.js';
import type { Gateway } from '../../gateway/gateway.js';
import type { Spend } from '../../io/errors.js';
import type { PlannedCase } from '../../schema/case.js';
import type { Suite } from '../../schema/suite.js';
import type { Trial, TrialRecord } from '../../schema/trial.js';
import { produceTrial } from '../trial/produce-trial.js';
import { CircuitBreaker } from './circuit-breaker.js';
import { trialKey, type TrialStore } from '../journal/journal.js';
import { runInLanes } from '../session/lanes.js';
import type { Redact } from '../secrets/redact.js';
import { canRegrade, isCurrent, stampGrading } from '../grade/regrade.js';
import { settled } from '../journal/resume.js';
import type { Session } from '../session/session.js';
import { redacted, withheld } from '../journal/stored-trial.js';

export interface Progress extends Spend {
  done: number;
  total: number;
  failed: number;
  errors: number;
  /** Past the planned trials, and running again what looks worse. */
  confirming: boolean;
}

interface RunnerSettings {
  suite: Suite;
  agent: OpenAgent;
  session: Session;
  gateway?: Gateway;
  cases: PlannedCase[];
  concurrency: number;
  journal: TrialStore;
  redact: Redact;
  /** The cases whose content must reach no output. */
  hidden: Set<string>;
  /** The cases that get one more try if errors leave them with no graded trial. */
  secondTry: Set<string>;
  progress?: (progress: Progress) => void;
  onTrial?: (trial: Trial) => void;
}

/** Runs whatever trials a gate asks for, until it decides or the run has to stop. */
export class Runner {
  /** How many trials came from an earlier run and were not run again. */
  reused: number;
  private readonly cases: Map<string, PlannedCase>;
  private readonly carried: Map<string, Trial>;
  private readonly trials: Map<string, Trial>;
  private readonly progress: Progress = {
    done: 0,
    total: 0,
    failed: 0,
    errors: 0,
    confirming: false,
    tokens: null,
    cost: null,
  };
  private readonly breaker: CircuitBreaker;
  /** The carried trials whose stored replies are to be graded again. */
  private readonly regrade: Trial[];

  constructor(private readonly settings: RunnerSettings) {
    const { cases, journal, session } = settings;
    const earlier = journal.trials;
    const byKey = (trials: Trial[]) => new Map(trials.map((trial) => [trialKey(trial), trial]));
    this.cases = new Map(cases.map((item) => [item.id, item]));
    const stale = new Set<Trial>();
    this.regrade = earlier.filter((trial) => {
      const [item, stored] = [this.findCase(trial.id), this.readStored(trial)];
      if (!isCurrent(stored, item)) stale.add(trial);
      return canRegrade(stored, item);
    });
    // A verdict by other graders counts for nothing, even if the run stops before it is redone.
    const current = earlier.filter((trial) => !stale.has(trial));
    this.carried = byKey(current);
    this.trials = byKey(settled(current, stale.size > 0));
    this.reused = this.trials.size + stale.size;
    this.breaker = new CircuitBreaker(this.reused > 0 || this.regrade.length > 0 || Boolean(settings.suite.recorded));
    session.budget.carry(earlier, [...this.trials.values()]);
  }

  /** `decide` is told when no more trials can be had, and must then decide. */
  async run(
    decide: (trials: Trial[], stopped: boolean) => Promise<{ more: TrialWanted[] } | Decision>,
  ): Promise<{ decision: Decision; cutShort: boolean }> {
    await this.regradeCarried();
    let triedAgain = false;
    for (;;) {
      if (
        !triedAgain &&
        this.settings.secondTry.size &&
        !missingPlanned({ cases: this.settings.cases, trials: this.finished }).length
      ) {
        triedAgain = true;
        await this.runAll(this.findUngraded());
      }
      const step = await decide([...this.trials.values()], false);
      if (!('more' in step)) return { decision: step, cutShort: false };
      if (this.settings.session.stopper.stopped) break;
      this.progress.confirming = step.more.every(({ id, trial }) => trial > (this.cases.get(id)?.planned ?? 0));
      await this.runAll(step.more);
    }
    const decision = await decide([...new Map([...this.carried, ...this.trials]).values()], true);
    if ('more' in decision) throw new Error('the gate asked for trials after the run had stopped');
    return { decision, cutShort: true };
  }

  /** The trials that count so far. */
  get finished(): Trial[] {
    return [...this.trials.values()];
  }

  /** Grades the carried trials again whose graders have changed. One that is still an error is left to be asked for. */
  regradeCarried(): Promise<void> {
    return this.runAll(this.regrade.filter((trial) => trial.status !== 'error' || !this.carried.has(trialKey(trial))));
  }

  private runAll(wanted: TrialWanted[]): Promise<void> {
    const { concurrency, session } = this.settings;
    this.progress.total += wanted.length;
    return runInLanes(wanted, concurrency, session.stopper, (next) => this.runOne(next));
  }

  private findCase(id: string): PlannedCase {
    const item = this.cases.get(id);
    if (!item) throw new Error(`the gate asked for the unknown case ${id}`);
    return item;
  }

  private readStored(wanted: TrialWanted): TrialRecord {
    return JSON.parse(this.settings.journal.readLine(wanted) ?? '{}') as TrialRecord;
  }

  /** The first trial of each case that is owed a second try. */
  private findUngraded(): TrialWanted[] {
    const ids = new Set(this.settings.secondTry);
    for (const { id, status } of this.trials.values()) if (status !== 'error') ids.delete(id);
    return Array.from(ids, (id) => ({ id, trial: 1 }));
  }

  async runOne({ id, trial }: TrialWanted): Promise<void> {
    const { session, gateway, journal, redact, hidden } = this.settings;
    const item = this.findCase(id);
    const stored = journal.has({ id, trial }) ? this.readStored({ id, trial }) : undefined;
    const outcome = await produceTrial(this.settings, { item, trial, stored, hidden: hidden.has(id) });
    const planned = trial <= item.planned;
    const record = Object.assign(outcome, { schemaVersion: 1 as const, id, trial, planned }, stampGrading(item));
    const kept = journal.add(redacted(hidden.has(id) ? withheld(record) : record, redact), planned);
    this.trials.set(trialKey(kept), kept);
    // With only the cache, nothing is paid for, and every case that needs a key should be named.
    const broken = !gateway?.cacheOnly && this.breaker.note(kept, item);
    if (broken) session.stopper.stop(broken);
    this.count(kept);
    this.settings.onTrial?.(kept);
  }

  private count({ status }: Trial): void {
    const { progress } = this;
    progress.done++;
    if (status === 'fail') progress.failed++;
    if (status === 'error') progress.errors++;
    this.settings.progress?.({ ...progress, ...this.settings.session.budget.spent });
  }
}
