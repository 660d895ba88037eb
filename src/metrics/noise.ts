import { type BaselineEntry, failedTrials } from '../schema/baseline.js';
import { EPSILON, least, mean, variance } from '../stats/statistics.js';

export interface Noise {
  cases: number;
  passRate: number;
  /** The mean variance of one trial of one case. */
  variance: number;
  /** The standard deviation of a one-trial run's change from the baseline. */
  sigma: number;
  /** The part of the spread that whole passes share. */
  drift: number;
  tolerance: number;
  floor: number;
  detectableDrop: number;
}

const ONE_PERCENT_TAIL = 2.33;
const LAST_ROUND_TRIALS = 8;

/**
 * The smallest drop, in whole points, that the gate finds in about four runs of five. A drop brings noise of its own, even
 * to a steady suite, and has to show twice: in the first trials, which keep the group open, and past the tolerance in the
 * last. The two multipliers are fitted to the simulation in bench/gate.mjs.
 */
function detectableDrop(sigma: number, cases: number, tolerance: number): number {
  for (let points = 1; points < 100; points++) {
    const drop = points / 100;
    const spread = Math.sqrt(sigma ** 2 + (drop * (1 - drop)) / cases);
    if (drop >= 1.6 * spread && drop >= tolerance + 0.4 * spread) return drop;
  }
  return 1;
}

/** What the baseline's repeated trials say of a group. `tolerance` is its default, or the one in force. */
export function measureNoise(entries: BaselineEntry[], tolerance: number): Noise | undefined {
  const repeated = entries.filter(({ trials }) => trials > 1);
  if (!repeated.length) return undefined;
  const size = repeated.length;
  const v = mean(repeated, ({ passed: k, trials: m }) => (k * (m - k)) / (m * (m - 1)));
  const sigma = (n: number) => Math.sqrt((v * (mean(repeated, ({ trials }) => 1 / trials) + 1 / n)) / size);
  const failed = repeated.map(failedTrials);
  const passes = Array.from({ length: least(repeated, ({ trials }) => trials) }, (_, pass) =>
    mean(failed, (trials) => Number(!trials.has(pass + 1))),
  );
  const drift = Math.sqrt(Math.max(0, variance(passes) - v / size));
  const suggested =
    Math.ceil(Math.max(tolerance, ONE_PERCENT_TAIL * Math.hypot(sigma(LAST_ROUND_TRIALS), drift)) * 100 - EPSILON) /
    100;
  const passRate = mean(entries, ({ passed, trials }) => passed / trials);
  return {
    cases: entries.length,
    passRate,
    variance: v,
    sigma: sigma(1),
    drift,
    tolerance: suggested,
    floor: Math.max(0, Math.floor((passRate - suggested) * 100 + EPSILON) / 100),
    detectableDrop: detectableDrop(sigma(1), size, tolerance),
  };
}
