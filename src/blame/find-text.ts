// Finds a prompt's text in a source file, where it may be quoted, escaped, joined from pieces or wrapped over lines.

/** The first and last line of a find, counted from 1. */
export type Span = [first: number, last: number];

/** An escape, a Python string's prefix, or one character. */
const pieces = /\\(?:u\{[\da-f]+\}|u[\da-f]{4}|x[\da-f]{2}|[nrt])|(?<prefix>(?<=[\s(=+,[])[bfru]{1,2}(?=["']))|./gisu;
/** What stands between the pieces of a string in most languages. */
const glue = /^[\s"'`\\+,;]$/;
const letter = /[\p{L}\p{N}]/u;

function decode(piece: string): string {
  if (/^\\[nrt]$/.test(piece)) return ' ';
  if (/^\\[ux]/i.test(piece))
    return String.fromCodePoint(Math.min(0x10ffff, parseInt(piece.replace(/[\\ux{}]/gi, ''), 16)));
  return piece;
}

interface Bare {
  text: string;
  /** For each UTF-16 unit of `text`, its line, and whether it goes on with a word. */
  lines: number[];
  inWord: boolean[];
}

function strip(source: string): Bare {
  const kept: string[] = [];
  const lines: number[] = [];
  const inWord: boolean[] = [];
  let line = 1;
  let afterLetter = false;
  for (const { 0: piece, groups } of source.matchAll(pieces)) {
    const character = groups?.prefix ? ' ' : decode(piece);
    const isLetter = letter.test(character);
    if (!glue.test(character)) {
      kept.push(character);
      lines.push(...Array<number>(character.length).fill(line));
      inWord.push(...Array<boolean>(character.length).fill(afterLetter && isLetter));
    }
    afterLetter = isLetter;
    if (piece === '\n') line++;
  }
  return { text: kept.join(''), lines, inWord };
}

/** Every place where `wanted` stands in `source` as whole words. */
export function findText(wanted: string, source: string): Span[] {
  const needle = strip(wanted).text;
  if (!letter.test(needle)) return [];
  const { text, lines, inWord } = strip(source);
  const spans: Span[] = [];
  for (let at = text.indexOf(needle); at >= 0; at = text.indexOf(needle, at + 1)) {
    const end = at + needle.length;
    if (!inWord[at] && !inWord[end]) spans.push([lines[at] ?? 1, lines[end - 1] ?? 1]);
  }
  return spans;
}
