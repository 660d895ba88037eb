import { losesDigits } from './exact-json.js';
import { asText } from './json.js';

/** Where a number stands: under which key, whether in a list there, and the `type` beside that key. */
export interface NumberPlace {
  key: unknown;
  inList: boolean;
  type: unknown;
}

/**
 * Tells which numbers in a file are kept as the text that was written. 19.90 and 19.9 are one number, but a grader that
 * looks for "19.9" also finds it in 19.95. `textKeys` are those under which a number is always meant as text.
 */
export const keepsSpelling = (
  spelling: string,
  { key, inList, type }: NumberPlace,
  textKeys: readonly string[],
): boolean =>
  losesDigits(spelling) ||
  (!inList && textKeys.includes(asText(key))) ||
  ((key === 'value' || key === 'pattern') &&
    ['equals', 'contains', 'regex', 'similar', 'retrieval'].includes(asText(type)));
