import { REDACTED } from '../io/secret-names.js';
import type { Difference } from './change.js';
import type { Place, TextComparison } from './compare-text.js';
import { BLOCK_BREAK, plainSpace } from './sentences.js';

/** What each mark in a redacted text stands for. */
function findSecrets(text: string, redacted: string): string[] {
  const [first = '', ...pieces] = redacted.split(REDACTED);
  let from = first.length;
  return pieces.map((piece, index) => {
    const end = index === pieces.length - 1 ? text.length - piece.length : text.indexOf(piece, from);
    const secret = text.slice(from, end);
    from = end + piece.length;
    return secret;
  });
}

/** A block of the undone text, and the request's block in which the first of its sentences that stayed stood. */
interface Block {
  text: string;
  origin?: number;
}

/** Gives each of the request's blocks its new text. One that the request lacks joins a neighbour. */
function fitBlocks(blocks: Block[], room: number): string[] {
  const fitted = Array.from({ length: Math.max(1, room) }, (): string[] => []);
  let last = -1;
  for (const [index, { text, origin }] of blocks.entries()) {
    const nextTaken = blocks.slice(index).find((block) => block.origin !== undefined)?.origin ?? fitted.length;
    last = Math.max(0, last, origin ?? Math.min(last + 1, nextTaken - 1));
    fitted[last]?.push(text);
  }
  return fitted.map((texts) => texts.join('\n'));
}

const countLines = (space: string): number => plainSpace(space).split('\n').length;

/** The request's blocks of system text, `asked`, with some changes undone. The comparison was made with `redacted`. */
export function undoText(
  { old, now, places, spacing }: TextComparison,
  undone: Set<Difference>,
  { asked, redacted }: { asked: string[]; redacted: string[] },
): string[] {
  const secrets = asked.flatMap((text, block) => findSecrets(text, redacted[block] ?? ''));
  const texts = now.map(({ text }) => text.replaceAll(REDACTED, () => secrets.shift() ?? REDACTED));
  const isUndone = (change?: Difference) => change !== undefined && undone.has(change);
  const standing = places.filter(({ restoredBy, removedBy }) =>
    restoredBy ? isUndone(restoredBy) : !isUndone(removedBy),
  );

  function spaceBetween(first: Place, second: Place): string {
    const oldLead = old[second.old ?? -1]?.lead;
    const lead = now[second.now ?? -1]?.lead;
    const follows = (side: 'old' | 'now') => second[side] === (first[side] ?? NaN) + 1;
    if (follows('now') && !(follows('old') && isUndone(spacing.get(second.now ?? -1)))) return lead ?? '';
    if (follows('old')) return oldLead ?? '';
    // They were never neighbours. Each stays on its own line if it was.
    const own = lead ?? oldLead ?? '';
    const trailing = now[(first.now ?? NaN) + 1]?.lead ?? old[(first.old ?? NaN) + 1]?.lead ?? '';
    if (first === places[0]) return trailing;
    if (second === places.at(-1)) return own;
    return (countLines(trailing) > countLines(own) ? trailing : own) || trailing || '\n';
  }

  let block: Block = { text: '' };
  const blocks = [block];
  for (const [index, place] of standing.entries()) {
    const previous = standing[index - 1];
    const [end = '', ...starts] = (previous ? spaceBetween(previous, place) : '').split(BLOCK_BREAK);
    block.text += end;
    for (const text of starts) blocks.push((block = { text }));
    const text = (isUndone(place.edit) ? undefined : texts[place.now ?? -1]) ?? old[place.old ?? -1]?.text ?? '';
    block.text += text;
    if (text && !place.restoredBy) block.origin ??= now[place.now ?? -1]?.block;
  }
  return fitBlocks(blocks, asked.length);
}
