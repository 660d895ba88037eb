import type { Finding } from '../schema/results.js';
import { sum } from '../stats/statistics.js';
import type { Sample, Want } from './next-trials.js';

/** One round of trials, and the interim analysis that follows it. */
export interface Round {
  /** Trials per case in a group that is still in doubt. */
  groupTrials: number;
  /** The most trials of a suspect case. */
  suspectTrials: number;
  /** This round's share of the allowed chance of a false alarm. */
  alphaShare: number;
  /** A group whose p-value is above this is no longer in doubt. */
  futilityBound: number;
  first: boolean;
  last: boolean;
}

const schedule = [
  { groupTrials: 1, suspectTrials: 1, alphaShare: 0.1, futilityBound: 0.15 },
  { groupTrials: 2, suspectTrials: 3, alphaShare: 0.1, futilityBound: 0.05 },
  { groupTrials: 4, suspectTrials: 8, alphaShare: 0.3, futilityBound: 0.05 },
  { groupTrials: 8, suspectTrials: 30, alphaShare: 0.5, futilityBound: 0.05 },
];

/** With `planned` trials for every case, the rounds that would ask for no more than that become one. */
export function roundsFor(planned: number, fixed: boolean): Round[] {
  const merged = schedule.filter(({ groupTrials }) => fixed || groupTrials <= planned);
  const opening = merged
    .slice(-1)
    .map((round) => ({ ...round, groupTrials: planned, alphaShare: sum(merged, ({ alphaShare }) => alphaShare) }));
  return [...opening, ...schedule.slice(merged.length)].map((round, index, all) => ({
    ...round,
    first: index === 0,
    last: index === all.length - 1,
  }));
}

/** What an interim analysis finds. `open` needs another round; `blocked` does too, and errors are the reason. */
export type Analysis = 'closed' | 'open' | 'blocked' | Finding;

/** One question that the rounds settle: whether a case broke, a rate fell, or a floor is missed. */
export interface Check {
  wants: (round: Round, sample: Sample) => Want[];
  analyse: (round: Round, sample: Sample) => Analysis;
  /** What to report if errors keep it from being settled. */
  unsettled: Finding;
}
