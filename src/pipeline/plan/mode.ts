import { asControl } from '../../gate/control.js';
import { type Gate, gate, plannedOnly } from '../../gate/gate.js';
import { runKind, type Verdict } from '../../schema/results.js';
import type { RunOptions } from './options.js';

export const BASELINE_TRIALS = 10;

/** All that differs between gating, recording a baseline and running a shard of either. It is chosen once for a run. */
export interface Mode {
  gate: Gate;
  /** Whether the trials are compared with a baseline, so that warnings about that comparison apply. */
  compares: boolean;
  /** Whether the trials are for a new baseline. They are then compared with nothing, and extra trials are left out. */
  forBaseline: boolean;
  writesBaseline: boolean;
  /** Whether its trials are meant to be joined with those of other runs. */
  partial: boolean;
  defaultSubset?: string;
  fewestTrials: number;
  /** The verdict when nothing is found. */
  whenClean: Verdict;
}

export function chooseMode(options: Pick<RunOptions, 'command' | 'shard' | 'asControl'>): Mode {
  const kind = runKind(options);
  const forBaseline = options.command === 'baseline';
  return {
    gate: kind !== 'gate' ? plannedOnly : options.asControl ? asControl(gate) : gate,
    compares: kind === 'gate',
    forBaseline,
    writesBaseline: kind === 'baseline',
    partial: kind === 'shard',
    defaultSubset: forBaseline ? 'release' : undefined,
    fewestTrials: forBaseline ? BASELINE_TRIALS : 1,
    whenClean: kind === 'shard' ? 'inconclusive' : 'pass',
  };
}
