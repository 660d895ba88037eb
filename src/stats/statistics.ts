export const EPSILON = 1e-9;
const Z = 1.96;

export const over = (a: number, b: number): boolean => a > b + EPSILON;

export function sum<T>(items: Iterable<T>, valueOf: (item: T) => number): number {
  let total = 0;
  for (const item of items) total += valueOf(item);
  return total;
}

export const mean = <T>(items: readonly T[], valueOf: (item: T) => number): number =>
  sum(items, valueOf) / items.length;

export const least = <T>(items: readonly T[], valueOf: (item: T) => number): number =>
  items.reduce((low, item) => Math.min(low, valueOf(item)), Infinity);

export function variance(values: number[]): number {
  const centre = mean(values, (value) => value);
  return values.length < 2 ? 0 : sum(values, (value) => (value - centre) ** 2) / (values.length - 1);
}

const logFactorials = [0];

function logFactorial(n: number): number {
  for (let i = logFactorials.length; i <= n; i++) logFactorials.push((logFactorials[i - 1] ?? 0) + Math.log(i));
  return logFactorials[n] ?? 0;
}

const logChoose = (a: number, b: number): number =>
  b < 0 || b > a ? -Infinity : logFactorial(a) - logFactorial(b) - logFactorial(a - b);

/** The chance that `j` of `failures` fall among this run's `n` trials and the rest among the baseline's `m`. */
export const hypergeometric = (j: number, n: number, m: number, failures: number): number =>
  Math.exp(logChoose(n, j) + logChoose(m, failures - j) - logChoose(m + n, failures));

/** Fisher's exact test, one-sided: `f` or more failures in `n`, against `k` passes in `m`. */
export function fisher(k: number, m: number, f: number, n: number): number {
  let p = 0;
  for (let j = f; j <= n; j++) p += hypergeometric(j, n, m, m - k + f);
  return Math.min(1, p);
}

export function binomialCdf(x: number, trials: number, rate: number): number {
  let p = 0;
  for (let i = 0; i <= x; i++)
    p += Math.exp(logChoose(trials, i) + i * Math.log(rate) + (trials - i) * Math.log1p(-rate));
  return Math.min(1, p);
}

/** P(T ≥ t) for Student's distribution, by the finite series that whole degrees of freedom allow. */
export function studentTail(t: number, freedom: number): number {
  const angle = Math.atan(t / Math.sqrt(freedom));
  const odd = freedom % 2;
  let series = 0;
  for (let power = odd, term = Math.cos(angle) ** odd; power <= freedom - 2; power += 2) {
    series += term;
    term *= (Math.cos(angle) ** 2 * (power + 1)) / (power + 2);
  }
  const within = odd ? (2 / Math.PI) * (angle + Math.sin(angle) * series) : Math.sin(angle) * series;
  return (1 - within) / 2;
}

/** One-sided paired t-test that the differences are above zero. Equal differences count as proven. */
export function pairedRise(differences: number[]): number {
  const centre = mean(differences, (value) => value);
  const spread = Math.sqrt(variance(differences) / differences.length);
  if (spread < EPSILON) return centre > EPSILON ? 0 : 1;
  return studentTail(centre / spread, differences.length - 1);
}

export function wilson(rate: number, trials: number): [number, number] {
  const centre = rate + Z ** 2 / (2 * trials);
  const reach = Z * Math.sqrt((rate * (1 - rate)) / trials + Z ** 2 / (4 * trials ** 2));
  const scale = 1 + Z ** 2 / trials;
  return [Math.max(0, (centre - reach) / scale), Math.min(1, (centre + reach) / scale)];
}

/** The z beyond which, on both sides together, a normal distribution has `alpha`. */
export function criticalValue(alpha: number): number {
  const outside = (z: number) => {
    let series = 0;
    for (let k = 0, term = z; term > 1e-17; term *= z ** 2 / (2 * ++k + 1)) series += term;
    return 1 - series * Math.exp(-(z ** 2) / 2) * Math.sqrt(2 / Math.PI);
  };
  let low = 0;
  let high = 8;
  while (high - low > 1e-9) {
    const middle = (low + high) / 2;
    [low, high] = outside(middle) > alpha ? [middle, high] : [low, middle];
  }
  return high;
}

/**
 * The interval of a mean paired difference, with one imagined case each way so that it is never a point. `scale` gives
 * the interval that so many times as many cases like these would have.
 */
export function changeInterval(differences: number[], z = Z, scale = 1): [number, number] {
  const size = scale * differences.length + 2;
  const centre = (scale * sum(differences, (d) => d)) / size;
  const reach = z * Math.sqrt(((scale * sum(differences, (d) => d * d) + 2) / size - centre ** 2) / size);
  return [Math.max(-1, centre - reach), Math.min(1, centre + reach)];
}

/** pass^j: the chance that j of the trials, drawn without replacement, all passed. */
export function passHat(passes: number, trials: number, j: number): number {
  let chance = 1;
  for (let i = 0; i < j && chance > 0; i++) chance *= (passes - i) / (trials - i);
  return chance;
}

export const passAt = (passes: number, trials: number, j: number): number => 1 - passHat(trials - passes, trials, j);
