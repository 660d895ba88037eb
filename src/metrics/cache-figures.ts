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

/** Each case's first miss, or else its entry in `causes`, with equal differences counted together, the commonest first. */
export function groupMisses(cases: CaseResult[], causes?: Map<string, CacheMiss | undefined>): Results['cacheMisses'] {
  if (!cases.some(({ trials }) => trials.some(({ modelCalls }) => modelCalls))) return undefined;
  const misses = cases.flatMap(
    ({ id, trials }) => trials.find(({ missed }) => missed)?.missed ?? causes?.get(id) ?? [],
  );
  return [...groupBy(misses, canonical).values()]
    .flatMap((equal) =>
      equal.slice(0, 1).map(({ where, before, after }) => ({ where, cases: equal.length, before, after })),
    )
    .sort((a, b) => b.cases - a.cases);
}
