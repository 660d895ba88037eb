export const NEAR = 0.7;

/** Each text as the sorted set of its shingles, which are its words and word pairs. The rarest have the lowest numbers. */
function numberShingles(texts: string[][]): Int32Array[] {
  const numbers = new Map<string, number>();
  const uses: number[] = [];
  const numberOf = (shingle: string) => {
    let number = numbers.get(shingle);
    if (number === undefined) numbers.set(shingle, (number = uses.push(0) - 1));
    uses[number] = (uses[number] ?? 0) + 1;
    return number;
  };
  const sets = texts.map((words) => {
    const pairs = words.slice(1).map((word, index) => `${words[index] ?? ''} ${word}`);
    return Int32Array.from(new Set([...words, ...pairs].map(numberOf)));
  });
  const ranks = new Int32Array(uses.length);
  [...uses.keys()].sort((a, b) => (uses[a] ?? 0) - (uses[b] ?? 0)).forEach((number, rank) => (ranks[number] = rank));
  return sets.map((set) => set.map((number) => ranks[number] ?? 0).sort());
}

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
  const sets = numberShingles([...probes, ...others]);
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
