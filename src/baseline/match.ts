import { own } from '../io/json.js';
import type { BaselineEntry } from '../schema/baseline.js';
import type { GraderRef } from '../schema/case.js';
import { COMPLETED } from '../schema/trial.js';

/** How a case relates to the baseline. */
export interface Match {
  entry?: BaselineEntry;
  /** For each grader that the entry has too, its name there. It is empty for a case that was edited. */
  shared: Map<string, string>;
}

export interface Tally {
  baselinePasses: number;
  baselineTrials: number;
}

/** Graders are matched by their definition, so one that was only renamed is still compared. */
export function matchGraders(entry: BaselineEntry | undefined, hash: string, graders: GraderRef[]): Match['shared'] {
  const shared = new Map<string, string>();
  if (entry?.hash !== hash) return shared;
  for (const { name, key } of graders) {
    const before =
      own(entry.graders, name) === key ? name : Object.keys(entry.graders).find((each) => entry.graders[each] === key);
    if (before !== undefined) shared.set(name, before);
  }
  return shared;
}

/** The baseline's record under the named graders together. A crash fails them all, and a trial with no verdict is left out. */
export function tallyBaseline({ entry, shared }: Match, names: string[]): Tally | undefined {
  if (!entry || !names.length) return undefined;
  const before = names.map((name) => shared.get(name) ?? '');
  const failed = new Set([COMPLETED, ...before].flatMap((name) => own(entry.failed, name) ?? []));
  const unknown = new Set(
    before.flatMap((name) => own(entry.ungraded, name) ?? []).filter((trial) => !failed.has(trial)),
  );
  const baselineTrials = entry.trials - unknown.size;
  return baselineTrials ? { baselinePasses: baselineTrials - failed.size, baselineTrials } : undefined;
}

export const baselineRate = ({ baselinePasses, baselineTrials }: Tally): number => baselinePasses / baselineTrials;
