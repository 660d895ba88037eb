import { existsSync, statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { globSync } from 'tinyglobby';
import type * as z from 'zod';
import { ConfigError, type Warn } from '../io/errors.js';
import { generatedFolders } from '../io/fingerprint.js';
import { isObject, type JsonObject, valueAt } from '../io/json.js';
import { limits } from '../io/limits.js';
import { listed, suggestion } from '../io/text.js';
import { type Located, validate } from '../io/validate.js';
import { CALIBRATION_FILE } from '../schema/calibration.js';
import { caseFileSchema } from '../schema/suite.js';
import { typedCells } from './cells.js';
import { hintAtRows, isTable, listItems, readRows } from './documents.js';
import { canBeMapped, caseKeys, type CaseRow, columnKeys, expandShapes, mapFields } from './foreign-cases.js';
import { withoutQuotingHoldout } from './holdout-errors.js';

/** The file beside the suite to which `add` appends. It is loaded without being named. */
export const DRAFTS = 'drafts.jsonl';

const notCases = [
  'evals.{yml,yaml,json}',
  'thresholds.{yml,yaml,json}',
  'baseline.json',
  CALIBRATION_FILE,
  'manifests/**',
  ...generatedFolders,
];

function matchFiles(pattern: string, source: Located): string[] {
  const suiteFile = source.at().file;
  const cwd = dirname(suiteFile);
  const exact = resolve(cwd, pattern);
  if (statSync(exact, { throwIfNoEntry: false })?.isFile()) return [exact];
  const files = globSync(pattern, { cwd, ignore: notCases })
    .sort()
    .map((file) => resolve(cwd, file))
    .filter((file) => file !== suiteFile);
  if (files.length) return files;
  const present = globSync('**/*.{jsonl,json,yml,yaml,csv,tsv}', { cwd, ignore: notCases, deep: 3 }).sort();
  throw new ConfigError(
    `cases: "${pattern}" matches no file. ${present.length ? `Beside the suite there are: ${listed(present)}.` : 'Paths are relative to the suite file.'}`,
    source.at(),
  );
}

/** promptfoo's checks would otherwise be kept as metadata, and check nothing. */
function refusePromptfoo(rows: Located[], fields: Record<string, string> = {}): void {
  const mapped = Object.values(fields).map((path) => path.split('.')[0]);
  for (const { value, at } of rows) {
    const key = Object.keys(value as JsonObject).find(
      (name) => /^(__expected\d*|assert)$/.test(name) && !mapped.includes(name),
    );
    if (key)
      throw new ConfigError(
        `\`${key}\` holds promptfoo's assertions, which would not be run. Put plain values under \`expected\`, and name the checks under \`graders\`.`,
        at([key]),
      );
  }
}

const inputColumns = ['input', 'prompt', 'query'];

/** A file that holds its cases under some key would be read as one case, and refused for the wrong reason. */
function refuseWrapper(rows: Located[], fields: Record<string, string> | undefined, skill: string | undefined): void {
  const [only] = rows;
  const hint = hintAtRows(rows, caseKeys);
  if (!only || !hint) return;
  const asks = ['id', 'input', 'prompt', 'turns', 'simulatedUser', ...Object.values(fields ?? {})];
  if (asks.some((path) => valueAt(only.value, path) !== undefined)) return;
  if (fields ?? expandShapes(only, skill).includes(only))
    throw new ConfigError(`the file is one object, which is not a case.${hint}`, only.at());
}

type FileSettings = Omit<z.infer<typeof caseFileSchema>, 'path'>;

function fileRows(file: string, { fields, skill, rows: path }: FileSettings, warn: Warn): CaseRow[] {
  const columns = [...columnKeys, ...(skill ? ['query', 'should_trigger'] : []), ...Object.values(fields ?? {})];
  const rows = readRows(file, {
    columns,
    mostBytes: limits.caseFileBytes,
    rows: path,
    expected: fields?.expected,
    exact: inputColumns.map((key) => fields?.[key] ?? key),
    warn,
  });
  refusePromptfoo(rows, fields);
  refuseWrapper(rows, fields, skill);
  // An agent that grades itself needs the whole row, so this is not taken out as it is from the input.
  if (fields?.environment === '.' && fields.expected)
    warn(`\`environment: "."\` hands the agent the whole row, with the expected answer in "${fields.expected}".`, {
      file,
    });
  if (!isTable(file)) return fields ? mapFields(rows, fields, warn) : rows.flatMap((row) => expandShapes(row, skill));
  const typed = ({ value, at }: Located) => ({
    value: withoutQuotingHoldout(value, () => typedCells(value as JsonObject, at())),
    at,
  });
  if (skill)
    return mapFields(
      rows.map(typed).flatMap((row) => expandShapes(row, skill)),
      fields ?? {},
      warn,
    );
  // A `metadata` cell must be an object before other columns join it; mapped columns get their types afterwards.
  return mapFields(fields ? rows : rows.map(typed), fields ?? {}, warn).map((row) => (fields ? typed(row) : row));
}

/** The rows of everything that the suite's `cases` lists, in order. */
export function caseRows(cases: Located, warn: Warn): CaseRow[] {
  const seen = new Set<string>();
  const fromFiles = (files: string[], settings: FileSettings = {}) =>
    files.flatMap((file) => {
      // Overlapping patterns name a file once; other fields or another skill make other cases of it.
      const reading = JSON.stringify([file, settings]);
      if (seen.has(reading)) return [];
      seen.add(reading);
      return fileRows(file, settings, warn);
    });

  const rows = (cases.value === undefined ? [] : listItems(cases)).flatMap((source): CaseRow[] => {
    if (typeof source.value === 'string') return fromFiles(matchFiles(source.value, source));
    if (!isObject(source.value))
      throw new ConfigError('cases: expected a glob, { path, fields } or a case.', source.at());
    if (!('path' in source.value || 'fields' in source.value)) return expandShapes(source, undefined);
    const { path, ...settings } = validate(caseFileSchema, source);
    const unknown = Object.keys(settings.fields ?? {}).find((key) => !canBeMapped(key));
    if (unknown)
      throw new ConfigError(
        `fields: unknown key "${unknown}". ${suggestion(unknown, caseKeys)}`,
        source.at(['fields', unknown]),
      );
    return fromFiles(matchFiles(path, source), settings);
  });
  const drafts = join(dirname(cases.at().file), DRAFTS);
  return existsSync(drafts) && statSync(drafts).size ? [...rows, ...fromFiles([drafts])] : rows;
}
