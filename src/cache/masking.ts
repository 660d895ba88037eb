import { diffArrays } from 'diff';
import { clip } from '../io/text.js';
import type { CacheMiss } from '../schema/trial.js';

// `ignore` is for text that a program makes, such as today's date. Text that stands in the repository was written by
// somebody, so a difference in it is an edit, whatever pattern it matches.

const SHOWN_CHARACTERS = 120;
/** A shorter number, such as a day of the month, stands somewhere in every repository. */
const distinctive = /^(?=.*\d).{8,}$/;

/** What would stand in a file if somebody had turned one text into the other: each change, with the word on either side. */
function listPhrases(before: string, after: string): string[] {
  const words = after.split(/\s+/);
  const phrases = [after];
  let at = 0;
  for (const { added, removed, value } of diffArrays(before.split(/\s+/), words)) {
    const end = removed ? at : at + value.length;
    if (removed && at > 0 && at < words.length) phrases.push(words.slice(at - 1, at + 1).join(' '));
    if (added) {
      if (at > 0) phrases.push(words.slice(at - 1, at + 1).join(' '));
      if (end < words.length) phrases.push(words.slice(end - 1, end + 1).join(' '));
      phrases.push(...value.map((word) => word.replace(/^\W+|\W+$/g, '')).filter((word) => distinctive.test(word)));
    }
    at = end;
  }
  return phrases.filter((phrase) => !phrase.includes('\n'));
}

/** How the masked texts of two requests with one key differ, and whether somebody wrote the difference. */
export function compareMasked(
  stored: string[],
  asked: string[],
  isInSource: (text: string) => boolean,
): { difference?: CacheMiss; written: boolean } {
  const changes = asked
    .map((after, index) => ({ before: stored[index] ?? '', after }))
    .filter(({ before, after }) => before !== after);
  const edit = changes.find(({ before, after }) => listPhrases(before, after).some(isInSource));
  const shown = edit ?? changes[0];
  return {
    difference: shown && {
      where: 'system prompt',
      before: clip(shown.before, SHOWN_CHARACTERS),
      after: clip(shown.after, SHOWN_CHARACTERS),
    },
    written: edit !== undefined,
  };
}
