import { type BaselineEntry, entriesById, THIN_TRIALS } from '../schema/baseline.js';
import { inGatedBank } from '../schema/case.js';
import type { CaseResult, Summary } from '../schema/results.js';
import type { Thresholds } from '../schema/thresholds.js';
import type { Overlay } from './apply.js';
import { findLackingGraders, hardlyPassed } from './combine.js';

// Which cases could break without turning a run red.

export type Guards = Pick<Overlay, 'baseline' | 'provisional' | 'made'>;

export const isGatedCase = (result: CaseResult): boolean => !result.quarantined && inGatedBank(result);

const passesNow = ({ trials }: CaseResult): boolean =>
  trials.some(({ status }) => status === 'pass') && !trials.some(({ status }) => status === 'fail');

/** The entry is missing, has too few trials to prove a break, or lacks a grader. */
function isIncomplete(
  entry: BaselineEntry | undefined,
  { graders }: CaseResult,
  { deterministic }: Thresholds,
): boolean {
  if (!entry) return true;
  const isThin = entry.trials < THIN_TRIALS && !deterministic;
  return isThin || findLackingGraders(entry, graders).length > 0;
}

/** A case that still fails as its entry says has nothing to lose. One that has been fixed has. */
export function countGuarded(
  results: CaseResult[],
  guards: Guards,
  thresholds: Thresholds,
): NonNullable<Summary['guarded']> {
  const entries = entriesById(guards.baseline);
  const counts = { recorded: 0, provisional: 0, unguarded: 0 };
  for (const result of results.filter(isGatedCase)) {
    const entry = entries.get(result.id);
    const isOpen = isIncomplete(entry, result, thresholds) || (entry && hardlyPassed(entry) && passesNow(result));
    counts[isOpen ? 'unguarded' : guards.provisional.has(result.id) ? 'provisional' : 'recorded']++;
  }
  return counts;
}

/** The cases that failed, and that a lost provisional entry might have shown to be broken. */
export function findUnexplained(results: CaseResult[], guards: Guards, thresholds: Thresholds): string[] {
  const entries = entriesById(guards.baseline);
  return results
    .filter((result) => {
      const entry = entries.get(result.id);
      const isWeak = isIncomplete(entry, result, thresholds) || (entry && hardlyPassed(entry));
      return isGatedCase(result) && isWeak && result.trials.some(({ status }) => status === 'fail');
    })
    .map(({ id }) => id);
}

export interface Gap {
  result: CaseResult;
  /** It may have been fixed, and gets an entry only if no trial fails. */
  streak: boolean;
}

/** The cases that are worth further trials, those that pull requests run first. No gap is paid for twice. */
export function findGaps(results: CaseResult[], guards: Guards, thresholds: Thresholds): Gap[] {
  const entries = entriesById(guards.baseline);
  const rank = ({ result }: Gap) => (result.critical ? 0 : result.quick ? 1 : 2);
  return (
    results
      .filter(isGatedCase)
      // An entry that is made while its case is broken could not be used.
      .filter(
        ({ change, trials }) =>
          !['broke', 'suspect'].includes(change) && trials.some(({ status }) => status !== 'error'),
      )
      .flatMap((result): Gap[] => {
        const entry = entries.get(result.id);
        const last = guards.made.get(result.id)?.at(-1);
        if ([entry, last].every((each) => isIncomplete(each, result, thresholds))) return [{ result, streak: false }];
        const wasFailing = [entry, last].some((each) => each && hardlyPassed(each));
        const isPaidFor = last !== undefined && last.passed === last.trials;
        return wasFailing && !isPaidFor && passesNow(result) ? [{ result, streak: true }] : [];
      })
      .sort((a, b) => rank(a) - rank(b))
  );
}
