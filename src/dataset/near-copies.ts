export const NEAR = 0.7;

const makeShingles = (words: string[]): string[] => [
  ...new Set([...words, ...words.slice(1).map((word, index) => `${words[index] ?? ''} ${word}`)]),
];

function overlap(a: Int32Array, b: Int32Array): number {
  let shared = 0;
  for (let i = 0, j = 0; i < a.length && j < b.length;) {
    const order = (a[i] ?? 0) - (b[j] ?? 0);
    if (order === 0) shared++;
    if (order <= 0) i++;
    if (order >= 0) j++;
  }
  return shared;
}

/**
 * For each probe, a text among `others` whose words and word pairs have a Jaccard similarity with its own of at least
 * NEAR. With the rarest shingles first, two such texts must share one of their first few, so only those are indexed.
 * No pair is missed, and few are compared.
 */
export function nearCopies(
  probes: string[][],
  others: string[][],
): ({ index: number; similarity: number } | undefined)[] {
  const texts = [...probes, ...others].map(makeShingles);
  const uses = new Map<string, number>();
  for (const text of texts) for (const shingle of text) uses.set(shingle, (uses.get(shingle) ?? 0) + 1);
  const ranks = new Map([...uses].sort(([, a], [, b]) => a - b).map(([shingle], rank) => [shingle, rank]));
  const sets = texts.map((text) => Int32Array.from(text, (shingle) => ranks.get(shingle) ?? 0).sort());
  const prefix = (set: Int32Array) => set.subarray(0, set.length - Math.ceil(NEAR * set.length - 1e-9) + 1);

  const postings = new Map<number, { index: number; set: Int32Array; position: number }[]>();
  for (const [index, set] of sets.slice(probes.length).entries()) {
    for (const [position, shingle] of prefix(set).entries()) {
      if (!postings.get(shingle)?.push({ index, set, position })) postings.set(shingle, [{ index, set, position }]);
    }
  }
  const comparedWith = new Int32Array(others.length).fill(-1);
  return sets.slice(0, probes.length).map((probe, number) => {
    for (const [at, shingle] of prefix(probe).entries()) {
      for (const { index, set, position } of postings.get(shingle) ?? []) {
        if (comparedWith[index] === number) continue;
        comparedWith[index] = number;
        // This is the first shingle that they share, so they can share no more than what follows it.
        const needed = (NEAR / (1 + NEAR)) * (probe.length + set.length) - 1e-9;
        if (Math.min(probe.length - at, set.length - position) < needed) continue;
        const shared = overlap(probe, set);
        if (shared >= needed) return { index, similarity: shared / (probe.length + set.length - shared) };
      }
    }
    return undefined;
  });
}
