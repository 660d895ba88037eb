import { type Means, type Metric, metrics } from '../records/baseline.js';
import type { Finding, Results } from '../records/results.js';
import { amount, count, percent } from '../records/text.js';
import type { Thresholds } from '../records/thresholds.js';
import { completed, type TrialResult } from '../records/trial.js';
import { mean, over, pairedRise } from './statistics.js';
import { ranOf, type Track } from './tracks.js';

const USAGE_ALPHA = 0.005;
const FEWEST_CASES = 5;

/** Zero has no logarithm, and below these a difference is of no account. */
const smallest: Record<Metric, number> = { tokens: 1, cost: 1e-6, seconds: 0.01 };

/** The mean and the mean logarithm over the completed trials that report the metric. */
export function meansOf(trials: TrialResult[], metric: Metric): Means | undefined {
  const values = trials.filter(completed).flatMap((trial) => trial[metric] ?? []);
  if (!values.length) return undefined;
  const logarithm = mean(values, (value) => Math.log(Math.max(value, smallest[metric])));
  return [Number(mean(values, (value) => value).toPrecision(6)), Number(logarithm.toFixed(4))];
}

function pairsOf(tracks: Track[], metric: Metric): { before: Means; now: Means }[] {
  return tracks.flatMap((track) => {
    const before = track.everyday && track.compared && track.entry?.[metric];
    const now = before && meansOf(ranOf(track, track.item.planned), metric);
    return before && now ? [{ before, now }] : [];
  });
}

const averages = (pairs: ReturnType<typeof pairsOf>) => ({
  baseline: mean(pairs, ({ before }) => before[0]),
  now: mean(pairs, ({ now }) => now[0]),
});

export function usageOf(tracks: Track[]): Results['usage'] {
  return Object.fromEntries(
    metrics
      .map((metric) => [metric, pairsOf(tracks, metric)] as const)
      .flatMap(([metric, pairs]) => (pairs.length ? [[metric, averages(pairs)]] : [])),
  );
}

export function usageFindings(tracks: Track[], { increase, mode }: Thresholds): Finding[] {
  return metrics.flatMap((metric): Finding[] => {
    const pairs = pairsOf(tracks, metric);
    const { baseline, now } = averages(pairs);
    const rise = now / Math.max(baseline, smallest[metric]) - 1;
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
        message: `${told}; the limit is ${percent(limit)}.${proven ? '' : ' Too few cases show it to rule out luck.'}`,
      },
    ];
  });
}
