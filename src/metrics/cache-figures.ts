import { canonical, groupBy } from '../io/json.js';
import type { CaseResult, Results, Summary } from '../schema/results.js';
import { type CacheMiss, totalSpend, type TrialResult } from '../schema/trial.js';
import { sum } from '../stats/statistics.js';

/** What the gateway counted, over the trials that went through it. */
export function countModelCalls(
  trials: Pick<TrialResult, 'modelCalls' | 'saved'>[],
): Pick<Summary, 'modelCalls' | 'saved'> {
  const counts = trials.map(({ modelCalls }) => modelCalls).filter((calls) => calls !== undefined);
  if (!counts.length) return {};
  const saved = trials.flatMap((trial) => trial.saved ?? []);
  return {
    modelCalls: { live: sum(counts, ({ live }) => live), cached: sum(counts, ({ cached }) => cached) },
    saved: saved.length ? totalSpend(saved) : { tokens: 0, cost: 0 },
  };
}

/** Differences with one id are counted as one, and so are equal ones that have none. */
export type Counted = CacheMiss & { id?: string };

export const firstMiss = ({ trials }: CaseResult): CacheMiss[] =>
  trials.flatMap(({ missed }) => missed ?? []).slice(0, 1);

/** What the cases' models saw differently, with the number of cases, the commonest first. */
export function groupMisses(
  cases: CaseResult[],
  listFor: (item: CaseResult) => Counted[] = firstMiss,
): Results['cacheMisses'] {
  if (!cases.some(({ trials }) => trials.some(({ modelCalls }) => modelCalls))) return undefined;
  const misses = cases.flatMap((item) => listFor(item).map((miss) => ({ item, miss })));
  return [...groupBy(misses, ({ miss }) => miss.id ?? canonical(miss)).values()]
    .flatMap((equal) => {
      const { size } = new Set(equal.map(({ item }) => item));
      return equal
        .slice(0, 1)
        .map(({ miss: { where, before, after, moved } }) => ({ where, cases: size, before, after, moved }));
    })
    .sort((a, b) => b.cases - a.cases);
}
