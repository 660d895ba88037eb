import { extname } from 'node:path';
import { ConfigError } from '../records/errors.js';
import { isObject } from '../records/json.js';
import { limits } from '../records/limits.js';
import { inside, type Located } from '../records/validate.js';
import { csvRows } from './csv-rows.js';
import { jsonDocument, jsonLines } from './json-document.js';
import { plainLines, readText } from './read-text.js';
import { yamlDocuments } from './yaml-document.js';

const extension = (file: string): string => extname(file).toLowerCase();
const isYaml = (file: string): boolean => ['.yml', '.yaml'].includes(extension(file));
export const isTable = (file: string): boolean => ['.csv', '.tsv'].includes(extension(file));

/** The one value in a JSON or YAML text. An empty YAML file is an empty object. */
export function parseDocument(raw: string, file: string): Located {
  const text = plainLines(raw, file);
  if (extension(file) === '.json') return jsonDocument(text, file);
  const [first, second] = yamlDocuments(text, file);
  if (second)
    throw new ConfigError('the file holds a second YAML document. Remove the `---` above this line.', second.at());
  return first ?? { value: {}, at: () => ({ file, line: 1 }) };
}

export const readDocument = (file: string): Located =>
  parseDocument(readText(file, isYaml(file) ? limits.yamlFileBytes : limits.dataFileBytes), file);

export const itemsOf = (list: Located): Located[] =>
  Array.isArray(list.value) ? list.value.map((item, index) => inside(list, [index], item)) : [list];

/** The rows of a JSON Lines, JSON, YAML or CSV file. `columns` are the headings to look for in a CSV. */
export function readRows(file: string, columns: readonly string[], mostBytes: number): Located[] {
  const text = plainLines(readText(file, isYaml(file) ? limits.yamlFileBytes : mostBytes), file);
  let rows: Located[];
  if (isTable(file)) rows = csvRows(text, file, columns);
  else if (isYaml(file)) rows = yamlDocuments(text, file).flatMap(itemsOf);
  else if (extension(file) === '.json') rows = text.trim() ? itemsOf(jsonDocument(text, file)) : [];
  else if (['.jsonl', '.ndjson'].includes(extension(file))) rows = jsonLines(text, file);
  else
    throw new ConfigError('the name does not tell the format. End it in .jsonl, .json, .yml, .yaml, .csv or .tsv.', {
      file,
    });

  if (!rows.length) throw new ConfigError('the file has no rows.', { file });
  const stray = rows.find(({ value }) => !isObject(value));
  if (stray) throw new ConfigError('a row must be an object with keys, such as {"input": "…"}.', stray.at());
  return rows;
}
