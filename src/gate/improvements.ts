import { percent } from '../io/text.js';
import { rateTest } from '../stats/rate-test.js';
import { least, mean, over } from '../stats/statistics.js';
import { failuresIn } from './case-history.js';
import { type Group, groupTitle } from './groups.js';
import type { Sample } from './next-trials.js';

const RISE_ALPHA = 0.01;

/** The groups that clearly rose, by the rate test with passes and failures swapped, on trials already run. */
export function improvementsIn(groups: Group[], sample: Sample): string[] {
  return groups.flatMap((group) => {
    if (group.scope === 'holdout' || (group.scope === 'category' && !group.gated)) return [];
    const all = group.compared
      .map((series) => ({ series, outcomes: sample.outcomes(series) }))
      .filter(({ outcomes }) => outcomes.length);
    const n = Math.max(
      least(all, ({ outcomes }) => outcomes.length),
      least(all, ({ series }) => series.history.item.planned),
    );
    const swapped = all
      .filter(({ outcomes }) => outcomes.length >= n)
      .map(({ series: { baselinePasses: k, baselineTrials: m }, outcomes }) => ({
        k: m - k,
        m,
        f: n - failuresIn(outcomes.slice(0, n)),
      }));
    const before = mean(swapped, ({ k, m }) => 1 - k / m);
    const now = mean(swapped, ({ f }) => f / n);
    if (!over(now - before, group.tolerance) || over(rateTest(swapped, n), RISE_ALPHA)) return [];
    return [`${groupTitle(group)} rose from ${percent(before)} to ${percent(now)}`];
  });
}
