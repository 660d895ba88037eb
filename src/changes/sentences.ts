/** Stands between two blocks of system text, as a kind of space. Unicode keeps it for a program's own use. */
export const BLOCK_BREAK = '\uffff';

/** A line, or one sentence of a line that has several. */
export interface Sentence {
  text: string;
  /** The text without what `ignore` masks. Two sentences are the same if their keys are. */
  key: string;
  masked: string[];
  /** The space before it. */
  lead: string;
  block: number;
}

/** A line's end, or the space after a full stop that ends neither a list's number nor an abbreviation. */
const breaks =
  /^\s+|(?<!\s)(?:\s*\n\s*|\s+$)|(?=\s)(?<=\S[^\S\n]\S{0,40}[.!?]["'”’)*]{0,2})(?<!\b(?:e\.g|i\.e|vs|Mrs?|Ms|Dr)\.)\s+(?![\s\p{Ll}])|(?<=[。！？])\s*/gu;

const MASK = '\0';

function findMasks(text: string, ignore: RegExp[]): { start: number; end: number }[] {
  const found = ignore
    .flatMap((pattern) => [...text.matchAll(pattern)])
    .map(({ index, 0: match }) => ({ start: index, end: index + match.length }))
    .filter(({ start, end }) => end > start)
    .sort((a, b) => a.start - b.start);
  const masks: typeof found = [];
  for (const mask of found) {
    const last = masks.at(-1);
    if (last && mask.start < last.end) last.end = Math.max(last.end, mask.end);
    else masks.push(mask);
  }
  return masks;
}

/** The first and the last are empty, and stand for the text's two ends. Masked text is never split. */
export function splitSentences(blocks: string[], ignore: RegExp[]): Sentence[] {
  const edge = { text: '', key: '', masked: [], lead: '', block: 0 };
  const sentences: Sentence[] = [edge];
  let lead = '';
  for (const [block, whole] of blocks.entries()) {
    const masks = findMasks(whole, ignore);
    const gaps = [...whole.matchAll(breaks)]
      .map(({ index, 0: space }) => ({ at: index, space }))
      .filter(({ at, space }) => !masks.some(({ start, end }) => start < at + space.length && at < end));
    if (block) lead += BLOCK_BREAK;
    let from = 0;
    for (const { at, space } of [...gaps, { at: whole.length, space: '' }]) {
      if (at > from) {
        const inside = masks.filter(({ start }) => start >= from && start < at);
        const key = [...inside, { start: at }]
          .map(({ start }, index) => whole.slice(inside[index - 1]?.end ?? from, start))
          .join(MASK);
        const masked = inside.map(({ start, end }) => whole.slice(start, end));
        sentences.push({ text: whole.slice(from, at), key, masked, lead, block });
        lead = '';
      }
      lead += space;
      from = at + space.length;
    }
  }
  return [...sentences, { ...edge, lead }];
}

export const plainSpace = (space: string): string => space.replaceAll(BLOCK_BREAK, '\n');

export const startsLine = ({ lead }: Sentence): boolean => plainSpace(lead).includes('\n');

export const joinSentences = (sentences: Sentence[]): string =>
  sentences.map(({ lead, text }, index) => (index ? plainSpace(lead) : '') + text).join('');
