import { measureMeans, smallestUsage } from '../baseline/usage-means.js';
import { amount, count, percent } from '../io/text.js';
import { type Means, type Metric, metrics } from '../schema/baseline.js';
import type { Finding, Results } from '../schema/results.js';
import type { Thresholds } from '../schema/thresholds.js';
import { mean, over, pairedRise } from '../stats/statistics.js';
import { type CaseHistory, trialsRun } from './case-history.js';

const USAGE_ALPHA = 0.005;
const FEWEST_CASES = 5;

function pairMeans(histories: CaseHistory[], metric: Metric): { before: Means; now: Means }[] {
  return histories.flatMap((history) => {
    const before = history.gated && history.compared && history.entry?.[metric];
    const now = before && measureMeans(trialsRun(history, history.item.planned), metric);
    return before && now ? [{ before, now }] : [];
  });
}

const averages = (pairs: ReturnType<typeof pairMeans>) => ({
  baseline: mean(pairs, ({ before }) => before[0]),
  now: mean(pairs, ({ now }) => now[0]),
});

export function compareUsage(histories: CaseHistory[]): Results['usage'] {
  return Object.fromEntries(
    metrics
      .map((metric) => [metric, pairMeans(histories, metric)] as const)
      .flatMap(([metric, pairs]) => (pairs.length ? [[metric, averages(pairs)]] : [])),
  );
}

export function usageFindings(histories: CaseHistory[], { increase, mode }: Thresholds): Finding[] {
  return metrics.flatMap((metric): Finding[] => {
    const pairs = pairMeans(histories, metric);
    const { baseline, now } = averages(pairs);
    const rise = now / Math.max(baseline, smallestUsage[metric]) - 1;
    const limit = increase[metric];
    if (!(limit === undefined ? over(rise, 0.25) && over(now - baseline, 1) : over(rise, limit))) return [];
    const told = `${{ tokens: 'Tokens', cost: 'Cost', seconds: 'Time' }[metric]} a trial rose${baseline ? ` by ${percent(rise)},` : ''} from ${amount(metric, baseline)} to ${amount(metric, now)} over ${count(pairs.length, 'case')}`;
    const finding = { rule: metric, scope: 'suite', subject: 'suite' } as const;
    if (limit === undefined)
      return [{ ...finding, level: 'warn', message: `${told}. Set \`increase.seconds\` to gate on it.` }];
    const proven =
      mode !== 'evidence' ||
      (pairs.length >= FEWEST_CASES &&
        !over(pairedRise(pairs.map((pair) => pair.now[1] - pair.before[1])), USAGE_ALPHA));
    return [
      {
        ...finding,
        level: proven ? 'fail' : 'warn',
        message: `${told}; the limit is ${percent(limit)}.${proven ? '' : ' Too few cases show it to rule out chance.'}`,
      },
    ];
  });
}
