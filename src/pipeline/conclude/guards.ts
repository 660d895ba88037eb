import { count, listed } from '../../io/text.js';
import { findUnexplained, type Guards } from '../../provisional/gaps.js';
import type { Batch } from '../../schema/provisional.js';
import type { Finding } from '../../schema/results.js';
import type { AppliedBaseline } from '../plan/applied-baseline.js';
import type { PlannedRun } from '../plan/plan-run.js';
import type { Measured } from './results.js';

export const guardsOf = (applied: AppliedBaseline | undefined): Guards =>
  applied?.provisional ?? { baseline: applied?.baseline, provisional: new Set(), made: new Map() };

/** Nothing tells a first run from one whose entries were lost, so the message allows for both. */
export function lostEntryFindings({ applied, project }: PlannedRun, { cases }: Measured): Finding[] {
  const why = applied?.provisional?.missing;
  if (!why) return [];
  const ids = findUnexplained(cases, guardsOf(applied), project.thresholds);
  const failing = ids.length
    ? ` ${count(ids.length, 'case')} failed with no entry to show a break, so check by hand: ${listed(ids, 25)}.`
    : '';
  const message = `No provisional entries were found, because ${why}. Either the default branch has made none yet, or they were lost.${failing}`;
  return [{ rule: 'baseline', level: 'warn', subject: 'provisional', message }];
}

/**
 * What a control hands on, before it makes any entry. An entry whose case is gone may belong to a case that was reworded,
 * so it is kept until a run has tried every case that lacks an entry, and has found nothing amiss.
 */
export function carryForward({ applied, selection, head }: PlannedRun, hasError: boolean): Batch[] | undefined {
  if (!applied?.provisional) return undefined;
  const { found, applicable, batches, orphans, baseline, missing } = applied.provisional;
  // The next run should be the one to tell of a loss, if this one may not have reached the failing cases.
  if (missing && hasError) return undefined;
  const known = new Set(baseline?.cases.map(({ id }) => id));
  const isSettled = !hasError && selection.unselected.every(({ id }) => known.has(id));
  const own = batches
    .map((batch) => ({
      ...batch,
      carriedAt: head.commit,
      entries: batch.entries.filter((each) => !isSettled || !orphans.has(each)),
    }))
    .filter(({ entries }) => entries.length);
  return [...own, ...found.filter((batch) => !applicable.includes(batch))];
}
