import type { TrialWanted } from '../../gate/next-trials.js';
import type { PlannedCase } from '../../schema/case.js';
import type { Trial } from '../../schema/trial.js';

/** Where a run's trials come from: the agent, or the journal of an earlier run. It does not choose them. */
export interface Source {
  /** The trials that count so far. */
  readonly trials: Trial[];
  /** The stored trials that are to be graded again before any further trial is chosen. */
  readonly outdated: TrialWanted[];
  /** How many trials came from a run that is being resumed. */
  readonly reused: number;
  /** Makes one trial, and puts it in the journal. */
  produce: (wanted: TrialWanted) => Promise<Trial>;
}

export function findCase(cases: Map<string, PlannedCase>, id: string): PlannedCase {
  const item = cases.get(id);
  if (!item) throw new Error(`a trial was wanted of the unknown case ${id}`);
  return item;
}
