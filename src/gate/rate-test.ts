import { hypergeometric } from './statistics.js';

/** One case: `k` passes in the baseline's `m` trials, and `f` failures in this run's. */
export interface Observation {
  k: number;
  m: number;
  f: number;
}

export const isReliable = ({ k, m }: Pick<Observation, 'k' | 'm'>): boolean => 5 * k >= 4 * m;

/** A failure tells more, the steadier the case was. */
const weight = (k: number, m: number): number => (k === m ? 4 : isReliable({ k, m }) ? 2 : 1);

/** Far below anything that is compared with. Dropping such tails keeps the work near linear in the cases. */
const NEGLIGIBLE = 1e-18;

/** The exact chance of a weighted failure score this high in `n` trials a case, if nothing changed. */
export function rateTest(cases: Observation[], n: number): number {
  let chances = Float64Array.of(1);
  let [lowest, score] = [0, 0];
  for (const { k, m, f } of cases) {
    const failures = m - k + f;
    if (!failures) continue;
    score += f * weight(k, m);
    const outcomes: [points: number, chance: number][] = [];
    for (let j = Math.max(0, failures - m); j <= Math.min(n, failures); j++) {
      outcomes.push([j * weight(m - failures + j, m), hypergeometric(j, n, m, failures)]);
    }
    const next = new Float64Array(chances.length + (outcomes.at(-1)?.[0] ?? 0));
    for (const [points, chance] of outcomes) {
      for (let i = 0; i < chances.length; i++) next[i + points] = (next[i + points] ?? 0) + (chances[i] ?? 0) * chance;
    }
    const from = next.findIndex((chance) => chance > NEGLIGIBLE);
    chances = next.subarray(from, next.findLastIndex((chance) => chance > NEGLIGIBLE) + 1);
    lowest += from;
  }
  return Math.min(
    1,
    chances.subarray(Math.max(0, score - lowest)).reduce((total, chance) => total + chance, 0),
  );
}
