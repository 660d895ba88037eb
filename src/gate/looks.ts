import { groupBy } from '../records/json.js';
import type { Change, Finding } from '../records/results.js';
import { type GateInput, graded, plannedOf, type Series, type Track } from './tracks.js';

export interface TrialWanted {
  id: string;
  trial: number;
}

/** What a mode makes of the trials: more to run, or what it found. `cut` says that it wanted trials that it cannot have. */
export type Ruling = { more: TrialWanted[] } | { findings: Finding[]; changes: Map<Track, Change>; cut: boolean };

export type Want = [series: Series, graded: number];

/**
 * Lets the rules see as many further trials as each series lacks, and gives those that have not run. A trial that
 * ends in an error is not made up for until the next look, so every look ends.
 */
export function reveal(wants: Want[]): { missing: TrialWanted[]; outage: boolean } {
  const lacking = new Map<Track, number>();
  for (const [series, total] of wants) {
    const short = total - graded(series).length;
    if (short > (lacking.get(series.track) ?? 0) && plannedOf(series).length) lacking.set(series.track, short);
  }
  const missing: TrialWanted[] = [];
  let [asked, errors] = [0, 0];
  for (const [track, short] of lacking) {
    for (let i = 0; i < short; i++, asked++) {
      const trial = track.trials[track.seen++];
      if (!trial) missing.push({ id: track.item.id, trial: track.seen });
      else if (trial.status === 'error') errors++;
    }
  }
  return { missing, outage: errors >= 2 && 2 * errors > asked };
}

/** Trial 1 of every case comes before any trial 2, so that a run that is cut short has covered the most. */
export const breadthFirst = (wanted: TrialWanted[]): TrialWanted[] => wanted.sort((a, b) => a.trial - b.trial);

export function missingPlanned({ cases, trials }: GateInput): TrialWanted[] {
  const byCase = groupBy(trials, ({ id }) => id);
  const missing: TrialWanted[] = [];
  for (const { id, planned } of cases) {
    const ran = new Set(byCase.get(id)?.map(({ trial }) => trial));
    for (let trial = 1; trial <= planned; trial++) if (!ran.has(trial)) missing.push({ id, trial });
  }
  return missing;
}
