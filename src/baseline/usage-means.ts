import type { Means, Metric } from '../schema/baseline.js';
import { completed, type TrialResult } from '../schema/trial.js';
import { mean } from '../stats/statistics.js';

/** Zero has no logarithm, and below these a difference is of no account. */
export const smallestUsage: Record<Metric, number> = { tokens: 1, cost: 1e-6, seconds: 0.01 };

/** The mean and the mean logarithm over the completed trials that report the metric. */
export function measureMeans(trials: TrialResult[], metric: Metric): Means | undefined {
  const values = trials.filter(completed).flatMap((trial) => trial[metric] ?? []);
  if (!values.length) return undefined;
  const logarithm = mean(values, (value) => Math.log(Math.max(value, smallestUsage[metric])));
  return [Number(mean(values, (value) => value).toPrecision(6)), Number(logarithm.toFixed(4))];
}
