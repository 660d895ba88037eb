import { ConfigError, type Place } from '../io/errors.js';
import { parseJson } from '../io/json-document.js';
import { type JsonObject, objectsIn, own, tryJson } from '../io/json.js';
import { clip } from '../io/text.js';

type Reader = (cell: string, key: string, place: Place) => unknown;

const flag: Reader = (cell, key, place) => {
  if (/^(true|yes|y|x|1(\.0)?|pass)$/i.test(cell)) return true;
  if (/^(false|no|n|0(\.0)?|fail)$/i.test(cell)) return false;
  throw new ConfigError(`${key}: "${clip(cell, 40)}" is neither true nor false.`, place);
};

const figure: Reader = (cell, key, place) => {
  // 1,234 is a thousand to some people and just over one to others.
  const ambiguous = /^[1-9]\d{0,2},\d{3}$/.test(cell) || (key === 'tokens' && /^[1-9]\d{0,2}\.\d{3}$/.test(cell));
  const value = Number(cell.replace(',', '.'));
  if (!ambiguous && Number.isFinite(value)) return value;
  throw new ConfigError(
    `${key}: "${clip(cell, 40)}" is not a plain number. Write it like 1234 or 0.5, with no unit or thousands separator.`,
    place,
  );
};

const jsonOrText: Reader = (cell, _key, { file, line }) =>
  /^(\{|\[\s*["{[\]])/.test(cell) ? parseJson(cell, file, line, []) : cell;

const names: Reader = (cell, key, place) =>
  cell.startsWith('[') ? jsonOrText(cell, key, place) : cell.split(/\s*[,;|]\s*/).filter(Boolean);

const namesFile = (cell: string): boolean => /^\s*[[{]/.test(cell) && /\{\s*["']?\$file["']?\s*:/.test(cell);

const chatOrText: Reader = (cell, key, place) =>
  namesFile(cell)
    ? parseJson(cell, place.file, place.line, [])
    : objectsIn(tryJson(cell)).some((message) => 'role' in message)
      ? jsonOrText(cell.trim(), key, place)
      : cell;

const assertion =
  /^(not-)?(i?contains(-any|-all|-json)?|equals|starts-with|regex|is-json|javascript|python|fn|llm-rubric|grade|similar|factuality|levenshtein|model-graded-\w+)(\([\d.]+\))?:/;

const expected: Reader = (cell, key, place) => {
  const [written] = assertion.exec(cell) ?? [];
  if (!written) return cell;
  throw new ConfigError(
    `${key}: "${written}…" is a promptfoo-style assertion, and would be compared as plain text. Keep only the value here, and name the check under \`graders\`.`,
    place,
  );
};

const all = (reader: Reader, keys: string): [string, Reader][] => keys.split(' ').map((key) => [key, reader]);

const readers = Object.fromEntries([
  ...all(flag, 'quick critical holdout should_trigger pass finished'),
  ...all(figure, 'trials runs timeout tokens cost'),
  ...all(names, 'tags skills'),
  ...all((cell, key, place) => (cell.startsWith('["') ? jsonOrText(cell, key, place) : cell), 'group'),
  ...all(chatOrText, 'input prompt'),
  ...all(expected, 'expected __expected'),
  ...all(
    jsonOrText,
    'turns simulatedUser environment graders checks rubric forbidden fixture setup provenance metadata',
  ),
  ...all(jsonOrText, 'toolCalls tool_calls messages usage state context steps criteria'),
]);

/** Gives a CSV row's cells the types of their keys. Every other cell stays text, so `007` is still `007`. */
export function typedCells(row: JsonObject, place: Place): JsonObject {
  return Object.fromEntries(
    Object.entries(row).map(([key, cell]) => {
      const reader = own(readers, key);
      return [key, reader && typeof cell === 'string' ? reader(cell, key, place) : cell];
    }),
  );
}
