import { groupBy } from '../io/json.js';
import { hypergeometric, sum } from './statistics.js';

/** One case: `k` passes in the baseline's `m` trials, and `f` failures in this run's. */
export interface Observation {
  k: number;
  m: number;
  f: number;
}

/** A failure tells more, the steadier the case was. */
const weight = (k: number, m: number): number => (k === m ? 4 : 5 * k >= 4 * m ? 2 : 1);

/** Far below anything that is compared with. Dropping such tails keeps the work near linear in the cases. */
const NEGLIGIBLE = 1e-18;

/** The chance of each score, from `lowest` up. */
interface Distribution {
  lowest: number;
  chances: Float64Array;
}

/** The distribution of the sum of two independent scores. */
function added(a: Distribution, b: Distribution): Distribution {
  const sums = new Float64Array(a.chances.length + b.chances.length - 1);
  const wide = a.chances;
  const narrow = b.chances;
  for (let shift = 0; shift < narrow.length; shift++) {
    const chance = narrow[shift] ?? 0;
    if (chance)
      for (let i = 0; i < wide.length; i++) sums[i + shift] = (sums[i + shift] ?? 0) + (wide[i] ?? 0) * chance;
  }
  const from = sums.findIndex((chance) => chance > NEGLIGIBLE);
  return {
    lowest: a.lowest + b.lowest + from,
    chances: sums.subarray(from, sums.findLastIndex((chance) => chance > NEGLIGIBLE) + 1),
  };
}

function times(one: Distribution, copies: number): Distribution {
  if (copies === 1) return one;
  const half = times(one, Math.floor(copies / 2));
  return copies % 2 ? added(added(half, half), one) : added(half, half);
}

/** If nothing changed, a case's failures fall at random among its `m + n` trials, and its weight moves with them. */
function scoreDistribution(m: number, n: number, failures: number): Distribution {
  const chances: number[] = [];
  for (let j = Math.max(0, failures - m); j <= Math.min(n, failures); j++) {
    chances[j * weight(m - failures + j, m)] = hypergeometric(j, n, m, failures);
  }
  return { lowest: 0, chances: Float64Array.from(chances, (chance: number | undefined) => chance ?? 0) };
}

/** The exact chance of a weighted failure score this high in `n` trials per case, if nothing changed. */
export function rateTest(cases: Observation[], n: number): number {
  let total: Distribution = { lowest: 0, chances: Float64Array.of(1) };
  for (const alike of groupBy(cases, ({ k, m, f }) => `${m} ${m - k + f}`).values()) {
    const [{ k, m, f }] = alike as [Observation];
    total = added(total, times(scoreDistribution(m, n, m - k + f), alike.length));
  }
  const score = sum(cases, ({ k, m, f }) => f * weight(k, m));
  return Math.min(
    1,
    sum(total.chances.slice(Math.max(0, score - total.lowest)), (chance) => chance),
  );
}
