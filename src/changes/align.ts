import { diffArrays } from 'diff';
import { groupBy } from '../io/json.js';
import { overlap, wordsOf } from './words.js';

// Which sentence of an old text became which of a new one. Sentences are given by their keys, and named by their positions.

export type Pair = [old: number, now: number];

export interface Alignment {
  /** Equal or edited sentences that kept their order. */
  kept: Pair[];
  /** Each block that moved. A sentence in it may also have been edited. */
  moves: Pair[][];
}

/** The share of words that an edited sentence has kept. */
const ALIKE = 0.4;
/** How far from its own place in a changed stretch an edited sentence is looked for. */
const REACH = 50;

export const between = (start: number, end: number): number[] =>
  Array.from({ length: Math.max(0, end - start - 1) }, (_, index) => start + 1 + index);

function findEqual(old: string[], now: string[]): Pair[] {
  // Leaving out what only one side has keeps the comparison of two unrelated texts quick.
  const alsoIn = (keys: string[], other: Set<string>) => [...keys.entries()].filter(([, key]) => other.has(key));
  const left = alsoIn(old.slice(0, -1), new Set(now)).slice(1);
  const right = alsoIn(now.slice(0, -1), new Set(old)).slice(1);
  const pairs: Pair[] = [[0, 0]];
  let inLeft = 0;
  let inRight = 0;
  for (const { added, removed, count } of diffArrays(left, right, { comparator: (a, b) => a[1] === b[1] })) {
    for (let step = 0; step < count && !added && !removed; step++)
      pairs.push([left[inLeft + step]?.[0] ?? 0, right[inRight + step]?.[0] ?? 0]);
    if (!added) inLeft += count;
    if (!removed) inRight += count;
  }
  return [...pairs, [old.length - 1, now.length - 1]];
}

/** Both texts begin and end with an empty key. */
export function align(old: string[], now: string[]): Alignment {
  const equal = findEqual(old, now);
  const freeOld = new Set(old.keys());
  const freeNow = new Set(now.keys());
  const take = (pair: Pair): Pair => {
    freeOld.delete(pair[0]);
    freeNow.delete(pair[1]);
    return pair;
  };
  equal.forEach(take);
  const oldWords = new Map([...freeOld].map((at) => [at, wordsOf(old[at] ?? '')]));
  const nowWords = new Map([...freeNow].map((at) => [at, wordsOf(now[at] ?? '')]));
  const likeness = ([from, to]: Pair): number =>
    freeOld.has(from) && freeNow.has(to) ? overlap(oldWords.get(from) ?? new Set(), nowWords.get(to) ?? new Set()) : 0;

  function runFrom(from: number, to: number): Pair[] {
    const run: Pair[] = [];
    for (let step = 0; freeOld.has(from + step) && freeNow.has(to + step); step++) {
      if (old[from + step] !== now[to + step]) break;
      run.push([from + step, to + step]);
    }
    return run;
  }
  const places = groupBy(freeNow, (at) => now[at] ?? '');
  const moved: Pair[] = [];
  for (const from of freeOld) {
    const runs = (places.get(old[from] ?? '') ?? []).map((to) => runFrom(from, to));
    moved.push(...(runs.sort((a, b) => b.length - a.length)[0] ?? []).map(take));
  }
  // An edited sentence that was beside a moved one, and still is, has moved with it. The list grows as it is read.
  for (const [from, to] of moved)
    for (const step of [1, -1])
      if (likeness([from + step, to + step]) >= ALIKE) moved.push(take([from + step, to + step]));

  function findEdited(start: Pair, end: Pair): Pair[] {
    const targets = between(start[1], end[1]).filter((at) => freeNow.has(at));
    const candidates = between(start[0], end[0])
      .filter((at) => freeOld.has(at))
      .flatMap((from, index) => targets.slice(Math.max(0, index - REACH), index + REACH).map((to): Pair => [from, to]))
      .map((pair) => ({ pair, score: likeness(pair) }))
      .filter(({ score }) => score >= ALIKE)
      .sort((a, b) => b.score - a.score);
    const edited: Pair[] = [];
    for (const { pair } of candidates)
      if (edited.every(([from, to]) => (from - pair[0]) * (to - pair[1]) > 0)) edited.push(take(pair));
    return edited;
  }
  const edited = equal.flatMap((end, index) => findEdited(equal[index - 1] ?? end, end));

  const inOrder = (pairs: Pair[]) => pairs.toSorted((a, b) => a[0] - b[0]);
  const kept = inOrder([...equal, ...edited]);
  const moves: Pair[][] = [];
  for (const pair of inOrder(moved)) {
    const last = moves.at(-1)?.at(-1);
    const continues =
      last &&
      last[1] < pair[1] &&
      between(last[0], pair[0]).every((at) => freeOld.has(at)) &&
      between(last[1], pair[1]).every((at) => freeNow.has(at));
    if (continues) moves.at(-1)?.push(pair);
    else moves.push([pair]);
  }
  return { kept, moves };
}
