import type { OpenAgent } from '../agents/open-agent.js';
import type { Decision } from '../gate/gate.js';
import type { TrialWanted } from '../gate/next-trials.js';
import type { Spend } from '../io/errors.js';
import type { Case } from '../schema/case.js';
import type { Reply } from '../schema/reply.js';
import type { Suite } from '../schema/suite.js';
import { completed, sumSpend, totalSpend, type Trial, type TrialRecord } from '../schema/trial.js';
import { type Journal, trialKey } from './journal.js';
import { settled } from './resume.js';
import { awaitsJudge, regradeTrial, runTrial } from './run-trial.js';
import type { Session } from './session.js';

export type PlannedCase = Case & { planned: number };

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
  cases: PlannedCase[];
  concurrency: number;
  journal: Journal;
  /** Makes a trial fit to be written. */
  redactForJournal: (trial: TrialRecord) => TrialRecord;
  progress?: (progress: Progress) => void;
}

/** With this many crashes and errors before any trial completes, the setup is broken and the rest would go the same way. */
const BROKEN_SETUP_TRIALS = 10;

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
  private anyAnswered: boolean;

  constructor(private readonly settings: RunnerSettings) {
    const { cases, journal, session } = settings;
    const earlier = journal.trials;
    const byKey = (trials: Trial[]) => new Map(trials.map((trial) => [trialKey(trial), trial]));
    this.cases = new Map(cases.map((item) => [item.id, item]));
    this.carried = byKey(earlier);
    this.trials = byKey(settled(earlier));
    this.reused = this.trials.size;
    this.anyAnswered = this.reused > 0;
    for (const trial of earlier)
      [trial, trial.overhead].forEach((spend) => {
        session.budget.add(spend);
      });
    for (const trial of this.trials.values()) if (completed(trial)) session.budget.expect(trial);
  }

  /** `decide` is told when no more trials can be had, and must then decide. */
  async run(
    decide: (trials: Trial[], stopped: boolean) => { more: TrialWanted[] } | Decision,
  ): Promise<{ decision: Decision; cutShort: boolean }> {
    await this.runAll([...this.trials.values()].filter((trial) => this.storedReply(trial)));
    for (;;) {
      const step = decide([...this.trials.values()], false);
      if (!('more' in step)) return { decision: step, cutShort: false };
      if (this.settings.session.stopper.stopped) break;
      this.progress.confirming = step.more.every(({ id, trial }) => trial > (this.cases.get(id)?.planned ?? 0));
      await this.runAll(step.more);
    }
    const decision = decide([...new Map([...this.carried, ...this.trials]).values()], true);
    if ('more' in decision) throw new Error('the gate asked for trials after the run had stopped');
    return { decision, cutShort: true };
  }

  /** Each lane takes the next trial as soon as it is free, so a slow one holds up no other. */
  private async runAll(wanted: TrialWanted[]): Promise<void> {
    const { concurrency, session } = this.settings;
    const queue = wanted.values();
    this.progress.total += wanted.length;
    const lane = async () => {
      for (const next of queue) {
        if (session.stopper.stopped) return;
        try {
          await this.runOne(next);
        } catch (error) {
          if (!(error instanceof Error && error.name === 'AbortError'))
            session.stopper.stop(`agent-evals itself failed: ${String(error)}`);
        }
      }
    };
    await Promise.all(Array.from({ length: Math.min(concurrency, wanted.length) }, lane));
  }

  /** The carried trial, whole, if only its judges have to be asked again. */
  private storedReply(wanted: TrialWanted): (TrialRecord & { reply: Reply }) | undefined {
    const item = this.cases.get(wanted.id);
    if (!item || !this.carried.get(trialKey(wanted))?.grades.some(({ pass }) => pass === null)) return undefined;
    const stored = JSON.parse(this.settings.journal.readLine(wanted) ?? '{}') as TrialRecord & { reply: Reply };
    return awaitsJudge(stored, item) ? stored : undefined;
  }

  private async runOne({ id, trial }: TrialWanted): Promise<void> {
    const { settings } = this;
    const item = this.cases.get(id);
    if (!item) throw new Error(`the gate asked for the unknown case ${id}`);
    const key = trialKey({ id, trial });
    const [earlier, stored] = [this.carried.get(key), this.storedReply({ id, trial })];
    const { suite, agent, session } = settings;
    const context = session.createContext();
    const finished = await (stored
      ? regradeTrial(suite, item, stored, context)
      : runTrial(suite, agent, item, trial, context));
    const wasted = earlier && !stored ? sumSpend([earlier]) : undefined;
    if (wasted && (wasted.tokens ?? wasted.cost) !== null) finished.overhead = totalSpend([wasted, finished.overhead]);
    const kept = settings.journal.add(
      settings.redactForJournal(
        Object.assign({ schemaVersion: 1 as const, id, trial, planned: trial <= item.planned }, finished),
      ),
    );
    this.trials.set(key, kept);
    this.count(kept, completed(kept) || awaitsJudge(finished, item));
  }

  private count({ status }: Trial, answered: boolean): void {
    const { session, suite, progress: show } = this.settings;
    const { progress } = this;
    progress.done++;
    if (status === 'fail') progress.failed++;
    if (status === 'error') progress.errors++;
    this.anyAnswered ||= answered;
    if (!this.anyAnswered && !suite.recorded && progress.done === BROKEN_SETUP_TRIALS)
      session.stopper.stop(`${BROKEN_SETUP_TRIALS} trials crashed or ended in an error before any completed.`);
    show?.({ ...progress, ...session.budget.spent });
  }
}
