import { shortHash } from '../io/json.js';
import type { Difference } from './change.js';
import { listChangedWords, overlap, wordsOf } from './words.js';

/** How many changes beside one sentence are remembered. A time or a name may make any number of them. */
const MAX_PER_NEIGHBOUR = 50;
const ALIKE = 0.5;

/** Whether two changes in one place are one edit of a template, which was filled with other text. */
function isSameEdit(a: Difference, b: Difference): boolean {
  if (a.moved !== b.moved || !a.before !== !b.before || !a.after !== !b.after) return false;
  const isAlike = (side: 'before' | 'after') => overlap(wordsOf(a[side]), wordsOf(b[side])) >= ALIKE;
  if (!a.before || !a.after || a.moved || a.before === b.before) return isAlike('before') && isAlike('after');
  return listChangedWords(a).join('\0') === listChangedWords(b).join('\0');
}

/** Gives one edit the same id in every request of a run. */
export class ChangeIds {
  private readonly byContent = new Map<string, string>();
  private readonly byNeighbour = new Map<string, { id: string; difference: Difference }[]>();

  /** The differences are those of one request, so no two get the same id. */
  assign(differences: Difference[]): Map<Difference, string> {
    const times = new Map<string, number>();
    const hashed = differences.map((difference) => {
      const { where, before, after, moved } = difference;
      const content = shortHash([where, before, after, moved]);
      times.set(content, (times.get(content) ?? 0) + 1);
      return { difference, hash: shortHash([content, times.get(content)]) };
    });
    const reserved = new Set(hashed.map(({ hash }) => this.byContent.get(hash)));
    const taken = new Set<string>();
    return new Map(
      hashed.map(({ difference, hash }) => {
        const known = this.byContent.get(hash) ?? this.add(difference, hash, reserved);
        const id = taken.has(known) ? shortHash([hash]) : known;
        reserved.add(id);
        taken.add(id);
        return [difference, id];
      }),
    );
  }

  private add(difference: Difference, hash: string, reserved: Set<string | undefined>): string {
    const { neighbours = [] } = difference;
    const twin = neighbours
      .flatMap((key) => this.byNeighbour.get(key) ?? [])
      .find((known) => !reserved.has(known.id) && isSameEdit(known.difference, difference));
    const id = twin?.id ?? hash;
    this.byContent.set(hash, id);
    for (const key of twin ? [] : neighbours)
      this.byNeighbour.set(key, [...(this.byNeighbour.get(key) ?? []), { id, difference }].slice(0, MAX_PER_NEIGHBOUR));
    return id;
  }
}
