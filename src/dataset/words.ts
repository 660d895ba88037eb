import { asText, isObject, mapStrings, objectsIn } from '../io/json.js';
import type { Case } from '../schema/case.js';

/** Lower-case words and numbers. In scripts that put no spaces between words, each character is one. */
export const splitWords = (text: string): string[] =>
  text
    .normalize('NFKC')
    .toLowerCase()
    .match(
      /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]|(?:(?![\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}])[\p{L}\p{M}\p{N}])+/gu,
    ) ?? [];

/** The text that is particular to a case. A system message is shared by many, so it is left out. */
export function askedIn({ input, turns, simulatedUser }: Case): string[] {
  if (simulatedUser) return [asText(input), simulatedUser.goal].filter(Boolean);
  const chat = objectsIn(input).filter((message) => 'role' in message && message.role !== 'system');
  const texts: string[] = [];
  if (typeof input === 'number') return [String(input)];
  mapStrings(turns ?? (chat.length ? chat.map(({ content }) => content) : input), (text, key) =>
    texts.push(isObject(input) || key !== 'type' ? text : ''),
  );
  return texts;
}
