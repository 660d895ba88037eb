import { type Means, type Metric, smallestUsage } from '../schema/baseline.js';
import { completed, type TrialResult } from '../schema/trial.js';
import { mean } from '../stats/statistics.js';

/**
 * The mean and the mean logarithm over the completed trials that report the metric. What a worker spends on starting up
 * would hide a later rise, so tokens and cost leave out cold trials where there are others.
 */
export function measureMeans(trials: TrialResult[], metric: Metric | 'listCost'): Means | undefined {
  const all = trials.filter(completed);
  const warm = all.filter(({ cold }) => !cold);
  const values = (metric === 'seconds' || !warm.length ? all : warm).flatMap((trial) => trial[metric] ?? []);
  if (!values.length) return undefined;
  const logarithm = mean(values, (value) =>
    Math.log(Math.max(value, smallestUsage[metric === 'listCost' ? 'cost' : metric])),
  );
  return [Number(mean(values, (value) => value).toPrecision(6)), Number(logarithm.toFixed(4))];
}
