import { groupBy } from '../io/json.js';
import type { Change, Finding } from '../schema/results.js';
import { type CaseHistory, type GateInput, graded, plannedOutcomes, type Series } from './case-history.js';

export interface TrialWanted {
  id: string;
  trial: number;
}

/** What a mode makes of the trials: more to run, or what it found. */
export type Ruling =
  | { more: TrialWanted[] }
  | {
      findings: Finding[];
      changes: Map<CaseHistory, Change>;
      /** It wanted trials that it cannot have, because the run was stopped. */
      stoppedEarly: boolean;
      sample: Sample;
    };

export type Want = [series: Series, gradedTrials: number];

/**
 * The trials that the rules have asked for so far: the planned ones, and then those of each round. An interim analysis
 * sees no others, so trials that a later round asked for never change an earlier one. A sample never changes.
 */
export class Sample {
  constructor(private readonly sizes: ReadonlyMap<CaseHistory, number> = new Map()) {}

  size(history: CaseHistory): number {
    return this.sizes.get(history) ?? history.item.planned;
  }

  outcomes(series: Series): boolean[] {
    return graded(series, this.size(series.history));
  }

  /**
   * A sample with as many more trials as each series lacks, and those among them that have not run. A trial that ends in
   * an error is not made up for until the next round, so every round ends. `outage` says that most ended so.
   */
  extend(wants: Want[]): { sample: Sample; missing: TrialWanted[]; outage: boolean } {
    const sizes = new Map(this.sizes);
    for (const [series, total] of wants) {
      const { history } = series;
      const size = this.size(history) + total - this.outcomes(series).length;
      if (size > (sizes.get(history) ?? this.size(history)) && plannedOutcomes(series).length) sizes.set(history, size);
    }
    const missing: TrialWanted[] = [];
    let asked = 0;
    let errors = 0;
    for (const [history, size] of sizes) {
      for (let index = this.size(history); index < size; index++, asked++) {
        const trial = history.trials[index];
        if (!trial) missing.push({ id: history.item.id, trial: index + 1 });
        else if (trial.status === 'error') errors++;
      }
    }
    return { sample: new Sample(sizes), missing, outage: errors >= 2 && 2 * errors > asked };
  }
}

/** Trial 1 of every case comes before any trial 2, so that a run that is cut short has covered the most. */
export const breadthFirst = (wanted: TrialWanted[]): TrialWanted[] => wanted.sort((a, b) => a.trial - b.trial);

export function missingPlanned({ cases, trials }: Pick<GateInput, 'cases' | 'trials'>): TrialWanted[] {
  const byCase = groupBy(trials, ({ id }) => id);
  const missing: TrialWanted[] = [];
  for (const { id, planned } of cases) {
    const ran = new Set(byCase.get(id)?.map(({ trial }) => trial));
    for (let trial = 1; trial <= planned; trial++) if (!ran.has(trial)) missing.push({ id, trial });
  }
  return missing;
}
