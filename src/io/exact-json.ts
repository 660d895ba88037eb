import { type JSONPath, visit } from 'jsonc-parser';
import { type JsonObject, tooDeep, tryJson } from './json.js';

/** A whole number with more digits than a floating-point number keeps, such as a 20-digit id. */
export const losesDigits = (spelling: string): boolean =>
  /^-?\d{16,}$/.test(spelling) && String(Number(spelling)) !== spelling;

/** Replaces the chosen numbers in `root`, which was parsed from `text`, with their spellings. */
export function restoreSpellings(
  root: unknown,
  text: string,
  keeps: (spelling: string, path: JSONPath) => boolean,
): unknown {
  const holder: JsonObject = { root };
  visit(text, {
    onLiteralValue(value, offset, length, _line, _column, formatPath) {
      const spelling = text.slice(offset, offset + length);
      if (typeof value !== 'number' || String(value) === spelling || !keeps(spelling, formatPath())) return;
      const path = ['root', ...formatPath()];
      const key = path.pop() ?? '';
      const parent = path.reduce<JsonObject | undefined>(
        (above, step) => above?.[step] as JsonObject | undefined,
        holder,
      );
      if (parent?.[key] === value) parent[key] = spelling;
    },
  });
  return holder.root;
}

/** As `tryJson`, but a whole number that would be rounded comes as text with all its digits. */
export function tryExactJson(text: string): unknown {
  const value = tryJson(text);
  if (value === undefined || !/(?<![\d."])\d{16}/.test(text) || tooDeep(value)) return value;
  return restoreSpellings(value, text, losesDigits);
}

/** The value that a string holds as JSON, or else the value itself. */
export const decoded = (value: unknown): unknown =>
  typeof value === 'string' ? (tryExactJson(value) ?? value) : value;
