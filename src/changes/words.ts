import { diffArrays } from 'diff';
import { clip } from '../io/text.js';

const SHOWN_CHARACTERS = 120;
const MAX_WORD_EDITS = 200;
/** Changes with no more than this many words and spaces between them are quoted as one. */
const LONGEST_BRIDGE = 5;

const splitWords = (text: string): string[] => text.match(/[\p{L}\p{N}_]+(?:[-.:/][\p{L}\p{N}]+)*|\s+|./gsu) ?? [];

/** Chinese and Japanese have no spaces, so each of their characters counts as a word. */
export const wordsOf = (text: string): Set<string> =>
  new Set(text.toLowerCase().match(/[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]|[\p{L}\p{N}]+/gu));

/** From 0, for sets that share nothing, to 1 for equal ones. */
export function overlap(a: Set<string>, b: Set<string>): number {
  let shared = 0;
  for (const item of a) if (b.has(item)) shared++;
  return a.size + b.size ? (2 * shared) / (a.size + b.size) : 1;
}

export const clipQuote = (text: string): string => clip(text, SHOWN_CHARACTERS);

interface Texts {
  before: string;
  after: string;
}

/** Words that differ, with the unchanged word or mark before them and the unchanged ones that follow. */
type Stretch = Texts & { preceding?: string; following: string[] };

function listStretches({ before, after }: Texts): Stretch[] {
  const parts = diffArrays(splitWords(before), splitWords(after), { maxEditLength: MAX_WORD_EDITS });
  if (!parts) return [{ before, after, following: [] }];
  const stretches: Stretch[] = [];
  for (const [index, { added, removed, value }] of parts.entries()) {
    const last = stretches.at(-1);
    if (!added && !removed) {
      if (last) last.following = value;
      continue;
    }
    const joined = last && last.following.length <= LONGEST_BRIDGE ? stretches.pop() : undefined;
    const bridge = joined?.following.join('') ?? '';
    stretches.push({
      before: (joined?.before ?? '') + bridge + (removed ? value.join('') : ''),
      after: (joined?.after ?? '') + bridge + (added ? value.join('') : ''),
      preceding: joined ? joined.preceding : parts[index - 1]?.value.at(-1),
      following: [],
    });
  }
  return stretches;
}

/** The words that differ, and nothing around them. */
export const listChangedWords = (texts: Texts): string[] =>
  listStretches(texts).flatMap(({ before, after }) => [before, after]);

/** The words that differ, each stretch with a word beside it. Spacing alone is quoted as JSON, so that it shows. */
export function quoteChangedWords(texts: Texts): Texts {
  const stretches = listStretches(texts);
  const spacing = stretches.every(({ before, after }) => !(before + after).trim());
  const quote = (side: keyof Texts) => {
    const quoted = stretches.map(({ before, after, preceding = '', following, [side]: text }) => {
      if (spacing) return JSON.stringify(text + (following[0] ?? ''));
      const next = /^ [\p{L}\p{N}]+/u.exec(following.slice(0, 2).join(''))?.[0];
      if (next) return (text + next).trim();
      // Alone, an addition such as ", warm" could be anywhere.
      const needsContext = !(before && after) && /^[,;:]/.test(before + after);
      return (needsContext ? preceding + text : text).trim();
    });
    return clipQuote(quoted.filter(Boolean).join(' … '));
  };
  return { before: quote('before'), after: quote('after') };
}
