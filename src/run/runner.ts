import type { Decision } from '../gate/gate.js';
import type { TrialWanted } from '../gate/looks.js';
import type { Case } from '../records/case.js';
import type { Spend } from '../records/errors.js';
import { completed, spendOf, totalSpend, type Trial, type WholeTrial } from '../records/trial.js';
import { type Journal, trialKey } from './journal.js';
import { settled } from './resume.js';
import { awaitsJudge, type Bench, judgeAgain, runTrial } from './trial.js';

export type PlannedCase = Case & { planned: number };

export interface Progress extends Spend {
  done: number;
  total: number;
  failed: number;
  errors: number;
  /** Past the planned trials, and running again what looks worse. */
  confirming: boolean;
}

interface RunnerSettings extends Bench {
  cases: PlannedCase[];
  concurrency: number;
  journal: Journal;
  /** Makes a trial fit to be written. */
  store: (trial: WholeTrial) => WholeTrial;
  progress?: (progress: Progress) => void;
}

/** With this many crashes and errors before any trial completes, the setup is broken and the rest would go the same way. */
const FALSE_STARTS = 10;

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
    const { cases, journal, grading } = settings;
    const earlier = journal.trials;
    const byKey = (trials: Trial[]) => new Map(trials.map((trial) => [trialKey(trial), trial]));
    this.cases = new Map(cases.map((item) => [item.id, item]));
    this.carried = byKey(earlier);
    this.trials = byKey(settled(earlier));
    this.reused = this.trials.size;
    this.anyAnswered = this.reused > 0;
    for (const trial of earlier)
      [trial, trial.overhead].forEach((spend) => {
        grading.budget.add(spend);
      });
    for (const trial of this.trials.values()) if (completed(trial)) grading.budget.expect(trial);
  }

  /** `decide` is told when no more trials can be had, and must then decide. */
  async run(
    decide: (trials: Trial[], stopped: boolean) => { more: TrialWanted[] } | Decision,
  ): Promise<{ decision: Decision; cutShort: boolean }> {
    await this.runAll([...this.trials.values()].filter((trial) => this.storedReply(trial)));
    for (;;) {
      const step = decide([...this.trials.values()], false);
      if (!('more' in step)) return { decision: step, cutShort: false };
      if (this.settings.grading.stopped) break;
      this.progress.confirming = step.more.every(({ id, trial }) => trial > (this.cases.get(id)?.planned ?? 0));
      await this.runAll(step.more);
    }
    const decision = decide([...new Map([...this.carried, ...this.trials]).values()], true);
    if ('more' in decision) throw new Error('the gate asked for trials after the run had stopped');
    return { decision, cutShort: true };
  }

  /** Each lane takes the next trial as soon as it is free, so a slow one holds up no other. */
  private async runAll(wanted: TrialWanted[]): Promise<void> {
    const { concurrency, grading } = this.settings;
    const queue = wanted.values();
    this.progress.total += wanted.length;
    const lane = async () => {
      for (const next of queue) {
        if (grading.stopped) return;
        try {
          await this.runOne(next);
        } catch (error) {
          if (!(error instanceof Error && error.name === 'AbortError'))
            grading.stop(`agent-evals itself failed: ${String(error)}`);
        }
      }
    };
    await Promise.all(Array.from({ length: Math.min(concurrency, wanted.length) }, lane));
  }

  /** The carried trial, whole, if only its judges have to be asked again. */
  private storedReply(wanted: TrialWanted): WholeTrial | undefined {
    const item = this.cases.get(wanted.id);
    if (!item || !this.carried.get(trialKey(wanted))?.grades.some(({ pass }) => pass === null)) return undefined;
    const stored = JSON.parse(this.settings.journal.lineOf(wanted) ?? '{}') as WholeTrial;
    return awaitsJudge(stored, item) ? stored : undefined;
  }

  private async runOne({ id, trial }: TrialWanted): Promise<void> {
    const { settings } = this;
    const item = this.cases.get(id);
    if (!item) throw new Error(`the gate asked for the unknown case ${id}`);
    const key = trialKey({ id, trial });
    const [earlier, stored] = [this.carried.get(key), this.storedReply({ id, trial })];
    const finished = stored ? await judgeAgain(item, stored, settings) : await runTrial(item, trial, settings);
    const wasted = earlier && !stored ? spendOf([earlier]) : undefined;
    if (wasted && (wasted.tokens ?? wasted.cost) !== null) finished.overhead = totalSpend([wasted, finished.overhead]);
    const kept = settings.journal.add(
      settings.store(Object.assign({ schemaVersion: 1 as const, id, trial, planned: trial <= item.planned }, finished)),
    );
    this.trials.set(key, kept);
    this.count(kept, completed(kept) || awaitsJudge(finished, item));
  }

  private count({ status }: Trial, answered: boolean): void {
    const { grading, suite, progress: show } = this.settings;
    const { progress } = this;
    progress.done++;
    if (status === 'fail') progress.failed++;
    if (status === 'error') progress.errors++;
    this.anyAnswered ||= answered;
    if (!this.anyAnswered && !suite.recorded && progress.done === FALSE_STARTS)
      grading.stop(`${FALSE_STARTS} trials crashed or ended in an error before any completed.`);
    show?.({ ...progress, ...grading.budget.spent });
  }
}
