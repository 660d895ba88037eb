import { extname } from 'node:path';
import { ConfigError, type Warn } from '../io/errors.js';
import { jsonDocument, jsonLines } from '../io/json-document.js';
import { isObject, tryJson, valueAt } from '../io/json.js';
import { limits } from '../io/limits.js';
import { plainLines, readText } from '../io/read-text.js';
import { suggestion } from '../io/text.js';
import { inside, type Located } from '../io/validate.js';
import { csvRows } from './csv-rows.js';
import { yamlDocuments } from './yaml-document.js';

const extension = (file: string): string => extname(file).toLowerCase();
const isYaml = (file: string): boolean => ['.yml', '.yaml'].includes(extension(file));
export const isTable = (file: string): boolean => ['.csv', '.tsv'].includes(extension(file));

/** Empties the lines that are `//` comments. No line of valid JSON can start that way. */
const withoutComments = (text: string): string => text.replace(/(^|\n)[ \t]*\/\/[^\n]*/g, '$1');

/** JSON Lines is often saved as .json. Its first line is then a whole object, and more follows. */
function isJsonLines(text: string): boolean {
  const [first = '', second] = text.trim().split('\n', 2);
  return second !== undefined && isObject(tryJson(first));
}

/** The value of a YAML file that holds nothing, which can be told from a written `{}` by its identity. */
export const NOTHING_WRITTEN = Object.freeze({});

/** The one value in a JSON or YAML text. An empty YAML file is an empty object. */
export function parseDocument(raw: string, file: string): Located {
  const text = plainLines(raw, file);
  if (extension(file) === '.json') return jsonDocument(withoutComments(text), file, []);
  const [first, second] = yamlDocuments(text, file);
  if (second)
    throw new ConfigError('the file holds a second YAML document. Remove the `---` above this line.', second.at());
  return first ?? { value: NOTHING_WRITTEN, at: () => ({ file, line: 1 }) };
}

export const readDocument = (file: string): Located =>
  parseDocument(readText(file, isYaml(file) ? limits.yamlFileBytes : limits.dataFileBytes), file);

export const listItems = (list: Located): Located[] =>
  Array.isArray(list.value) ? list.value.map((item, index) => inside(list, [index], item)) : [list];

export interface RowSettings {
  /** The headings to look for in a CSV. */
  columns: readonly string[];
  mostBytes: number;
  /** The dotted path to the list of rows, where that is not the whole file. */
  rows?: string;
  /** The dotted path to a row's expected value, whose spelling is kept. */
  expected?: string;
  /** The columns of a CSV whose cells keep the spaces around them. `.` stands for all that are not among `columns`. */
  exact?: readonly string[];
  warn?: Warn;
}

function listAt(document: Located, path: string): Located {
  const list = valueAt(document.value, path);
  if (Array.isArray(list))
    return inside(
      document,
      path.split('.').map((key) => (/^\d+$/.test(key) ? Number(key) : key)),
      list,
    );
  const keys = isObject(document.value) ? Object.keys(document.value) : [];
  throw new ConfigError(`rows: there is no list at "${path}". ${suggestion(path, keys)}`, document.at());
}

function pathsToLists(value: unknown, depth: number): string[] {
  if (!isObject(value) || !depth) return [];
  return Object.entries(value).flatMap(([key, item]) =>
    Array.isArray(item) && item.length && item.every(isObject)
      ? key
      : pathsToLists(item, depth - 1).map((path) => `${key}.${path}`),
  );
}

/** The end of a message about a file that was read as one row, where its rows may be in a list under some key. */
export function hintAtRows([only, second]: Located[], ownKeys: readonly string[] = []): string {
  const path = pathsToLists(second ? undefined : only?.value, 3).find(
    (each) => !ownKeys.includes(each.split('.')[0] ?? ''),
  );
  return path ? ` If the rows are the list under "${path}", name the file as \`{ path: FILE, rows: ${path} }\`.` : '';
}

function documentsIn(text: string, file: string, { columns, expected, exact, warn }: RowSettings): Located[] {
  const textKeys = expected?.split('.').slice(-1) ?? [];
  if (isTable(file)) return csvRows(text, file, { columns, exact, warn });
  if (isYaml(file)) return yamlDocuments(text, file, textKeys);
  if (!['.json', '.jsonl', '.ndjson'].includes(extension(file)))
    throw new ConfigError('the name does not tell the format. End it in .jsonl, .json, .yml, .yaml, .csv or .tsv.', {
      file,
    });
  const json = withoutComments(text);
  if (extension(file) !== '.json' || !json.trim() || isJsonLines(json)) return jsonLines(json, file, textKeys);
  return [jsonDocument(json, file, textKeys)];
}

/** The rows of a JSON Lines, JSON, YAML or CSV file. */
export function readRows(file: string, settings: RowSettings): Located[] {
  const text = plainLines(readText(file, isYaml(file) ? limits.yamlFileBytes : settings.mostBytes), file);
  const oneToALine = ['.jsonl', '.ndjson'].includes(extension(file));
  const rows = documentsIn(text, file, settings).flatMap((document) =>
    settings.rows ? listItems(listAt(document, settings.rows)) : oneToALine ? [document] : listItems(document),
  );
  if (!rows.length) throw new ConfigError('the file has no rows.', { file });
  const stray = rows.find(({ value }) => !isObject(value));
  if (stray) throw new ConfigError('a row must be an object with keys, such as {"input": "…"}.', stray.at());
  return rows;
}
