import { MAX_COMPARISON_TRIALS } from '../../compare/next-round.js';
import { asControl } from '../../gate/control.js';
import { type Gate, gate, plannedOnly } from '../../gate/gate.js';
import { runKind, type Verdict } from '../../schema/results.js';
import type { Options } from './options.js';

export const BASELINE_TRIALS = 10;

/** All that differs between gating, recording a baseline, running a shard of either and being one side of a comparison. It is chosen once for a run. */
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
  /** Further trials up to this number count as planned, because every case gets them whatever its own results. */
  plannedUpTo: number;
  /** The verdict when nothing is found. */
  whenClean: Verdict;
}

export function chooseMode({ command, selection, control }: Pick<Options, 'command' | 'selection' | 'control'>): Mode {
  const kind = runKind({ command, shard: selection.shard });
  const forBaseline = command === 'baseline';
  return {
    gate: kind !== 'gate' ? plannedOnly : control.asControl ? asControl(gate) : gate,
    compares: kind === 'gate',
    forBaseline,
    writesBaseline: kind === 'baseline',
    partial: kind === 'shard',
    defaultSubset: forBaseline ? 'release' : undefined,
    fewestTrials: forBaseline ? BASELINE_TRIALS : 1,
    plannedUpTo: 0,
    whenClean: kind === 'shard' ? 'inconclusive' : 'pass',
  };
}

export const variantMode: Mode = {
  gate: plannedOnly,
  compares: false,
  forBaseline: false,
  writesBaseline: false,
  partial: false,
  fewestTrials: 1,
  plannedUpTo: MAX_COMPARISON_TRIALS,
  whenClean: 'inconclusive',
};
