import type { Finding } from '../records/results.js';
import type { Want } from './looks.js';

export interface Round {
  /** Trials a case in an open group. */
  n: number;
  /** Trials a suspect. */
  step: number;
  /** This round's share of the allowed chance of a false alarm. */
  spend: number;
  /** A group stays open while its p is at most this. */
  go: number;
  first: boolean;
  last: boolean;
}

const schedule = [
  { n: 1, step: 1, spend: 0.1, go: 0.15 },
  { n: 2, step: 3, spend: 0.1, go: 0.05 },
  { n: 4, step: 8, spend: 0.3, go: 0.05 },
  { n: 8, step: 30, spend: 0.5, go: 0.05 },
];

/** With `planned` trials for every case, the rounds that would ask for no more than that become one. */
export function roundsFor(planned: number, fixed: boolean): Round[] {
  const merged = schedule.filter(({ n }) => fixed || n <= planned);
  const opening = merged.reduce((all, round) => ({ ...round, n: planned, spend: all.spend + round.spend }), {
    n: planned,
    step: 0,
    spend: 0,
    go: 0,
  });
  return [opening, ...schedule.slice(merged.length)].map((round, index, all) => ({
    ...round,
    first: index === 0,
    last: index === all.length - 1,
  }));
}

/** `open` needs another round; `blocked` does too, and errors are the reason. */
export type Look = 'closed' | 'open' | 'blocked' | Finding;

/** One question that the rounds settle: whether a case broke, a rate fell, or a floor is missed. */
export interface Check {
  wants: (round: Round) => Want[];
  look: (round: Round) => Look;
  /** What to report if errors keep it from being settled. */
  unsettled: Finding;
}
