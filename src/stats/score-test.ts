import { EPSILON, least, mean, sum } from './statistics.js';

/** One case's scores in the baseline and in this run. Neither list is empty. */
export interface ScorePair {
  before: number[];
  now: number[];
}

/** The multipliers that are tried, in units of the one that would be best if scores were normal. */
const MULTIPLIERS = [0.125, 0.25, 0.4, 0.6, 0.8, 1, 1.25, 1.6, 2, 3, 5, 10, 40];

/** The mean product of `size` of the factors, over every way to choose them. */
function meanProduct(factors: number[], size: number): number {
  const means = [1, ...Array<number>(size).fill(0)];
  for (const [index, factor] of factors.entries())
    for (let taken = Math.min(size, index + 1); taken > 0; taken--) {
      const share = taken / (index + 1);
      means[taken] = (1 - share) * (means[taken] ?? 0) + share * factor * (means[taken - 1] ?? 0);
    }
  return means[size] ?? 0;
}

/** A case's scores from both sides, as distances above the lowest, so that no exponential overflows. */
function pool({ before, now }: ScorePair) {
  const all = [...before, ...now];
  const lowest = least(all, (score) => score);
  const heights = all.map((score) => score - lowest);
  const centre = mean(heights, (height) => height);
  return {
    heights,
    size: now.length,
    observed: mean(now, (score) => score - lowest),
    centre,
    variance: (mean(heights, (height) => (height - centre) ** 2) * before.length) / (now.length * (all.length - 1)),
  };
}

/**
 * An upper bound on the chance of a mean score this low, if each case's scores had been dealt to the two sides at random.
 * It is Chernoff's bound on the permutation test, and so holds for any scores. A t-test does not: judges give few
 * distinct scores, with a rare one far from the rest.
 */
export function scoreTest(pairs: ScorePair[]): number {
  const cases = pairs.map(pool).filter(({ variance }) => variance > 0);
  const shortfall = sum(cases, ({ centre, observed }) => centre - observed);
  if (shortfall < EPSILON) return 1;
  const unit = shortfall / sum(cases, ({ variance }) => variance);
  const logBound = (multiplier: number) =>
    sum(cases, ({ heights, size, observed }) => {
      const factors = heights.map((height) => Math.exp((-multiplier * height) / size));
      // A product that is too small for a number must not count as zero.
      return multiplier * observed + Math.log(Math.max(meanProduct(factors, size), 1e-300));
    });
  return Math.min(1, Math.exp(least(MULTIPLIERS, (each) => logBound(each * unit))));
}
