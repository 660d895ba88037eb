import { existsSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { distance } from 'fastest-levenshtein';
import * as z from 'zod';
import { ConfigError, type Warn } from '../io/errors.js';
import { isObject, type JsonObject, shortHash, valueAt, withoutNulls } from '../io/json.js';
import { listed } from '../io/text.js';
import { inside, type Located, strict, validate } from '../io/validate.js';
import { caseSchema, label } from '../schema/case.js';
import { listItems } from './documents.js';
import { describeKeptColumn, isLaterKey, readLaterKey } from './later-keys.js';

export const caseKeys = Object.keys(caseSchema.shape);
/** The keys that a column is taken for by its name alone. */
export const columnKeys = caseKeys.filter((key) => !isLaterKey(key));

const BRIEF = 'simulatedUser.';

export const canBeMapped = (key: string): boolean =>
  caseKeys.includes(key) || key.startsWith('metadata.') || key.startsWith(BRIEF);

/** A row in our own keys. `lenient` marks one whose files need not exist until it runs. */
export type CaseRow = Located & { lenient?: boolean };

/** Short keys are one edit away from ordinary words, as `id` is from `idx`, so only their letter case is checked. */
const oneEditAway = (key: string): string | undefined => {
  const lower = key.toLowerCase();
  const recased = columnKeys.find((ours) => ours.toLowerCase() === lower.replace(/(?<=^simulated)[ _-]/, ''));
  if (recased) return recased;
  if (lower === 'trial') return undefined;
  const swapped = (ours: string) =>
    Array.from(ours).some(
      (_, i) => ours.slice(0, i) + ours.charAt(i + 1) + ours.charAt(i) + ours.slice(i + 2) === lower,
    );
  return columnKeys.find(
    (ours) =>
      ours.length > 4 && Math.abs(ours.length - key.length) < 2 && (distance(lower, ours) <= 1 || swapped(ours)),
  );
};

const inputKeys = ['input', 'prompt', 'turns'];
const answerKeys = [
  'expected',
  'reference',
  'graders',
  'checks',
  'rubric',
  'forbidden',
  'expected_skill',
  'forbidden_skill',
  'metadata',
];

function without(value: unknown, path: string): unknown {
  if (!isObject(value)) return value;
  const [key = '', ...rest] = Object.hasOwn(value, path) ? [path] : path.split('.');
  return Object.fromEntries(
    Object.entries(value).flatMap(([name, item]) =>
      name !== key ? [[name, item]] : rest.length ? [[name, without(item, rest.join('.'))]] : [],
    ),
  );
}

/** The value at `path`, less any part of it that tells the right answer, which the agent must never be given. */
function withoutAnswers(row: unknown, path: string, fields: Record<string, string>): unknown {
  const prefix = path === '.' ? '' : `${path}.`;
  return answerKeys
    .map((key) => fields[key] ?? key)
    .filter((answer) => answer.startsWith(prefix))
    .reduce((given, answer) => without(given, answer.slice(prefix.length)), valueAt(row, path));
}

/** Renames a foreign file's keys to ours, and keeps the others as metadata. */
export function mapFields(rows: Located[], fields: Record<string, string>, warn?: Warn): Located[] {
  for (const [ours, theirs] of Object.entries(fields)) {
    const [first] = rows;
    if (first && rows.every(({ value }) => valueAt(value, theirs) === undefined)) {
      const present = listed(Object.keys(first.value as JsonObject), 12);
      throw new ConfigError(
        `\`fields\` maps ${ours} to "${theirs}", which no row has. This row has: ${present}.`,
        first.at(),
      );
    }
  }
  const taken = new Set(Object.values(fields));
  const hasInput = inputKeys.some((key) => key in fields);
  const isMapped = (key: string) => key in fields || (hasInput && inputKeys.includes(key));
  const cleared = new Set([...taken].map((path) => path.split('.')[0]));
  const all = rows.map(({ value, at }) => {
    const mapped: JsonObject = {};
    const others: [string, unknown][] = [];
    for (const [key, item] of Object.entries(value as JsonObject)) {
      if (taken.has(key)) continue;
      if (isLaterKey(key) && !isMapped(key.toLowerCase()) && item !== null) {
        const list = readLaterKey(key, item);
        if (list) mapped[key.toLowerCase()] = list;
        else {
          warn?.(describeKeptColumn(key), { file: at().file });
          others.push([key, item]);
        }
        continue;
      }
      if (columnKeys.includes(key) && !isMapped(key)) {
        if (!cleared.has(key)) mapped[key] = item;
        continue;
      }
      const meant = cleared.has(key) || isMapped(key) ? undefined : oneEditAway(key);
      if (meant && !isMapped(meant)) {
        throw new ConfigError(
          `unknown key "${key}". Did you mean "${meant}"? To keep it as it is, map it: \`fields: { metadata.${key}: ${key} }\`.`,
          at([key]),
        );
      }
      cleared.add(key);
      others.push([key, item]);
    }
    for (const [ours, theirs] of Object.entries(fields)) {
      if (ours.startsWith('metadata.')) others.push([ours.slice('metadata.'.length), valueAt(value, theirs)]);
      else if (ours.startsWith(BRIEF))
        mapped.simulatedUser = withoutNulls({
          ...(isObject(mapped.simulatedUser) && mapped.simulatedUser),
          [ours.slice(BRIEF.length)]: valueAt(value, theirs),
        });
      else if (inputKeys.includes(ours) || ours === 'simulatedUser')
        mapped[ours] = withoutAnswers(value, theirs, fields);
      else if (isLaterKey(ours)) mapped[ours] = readLaterKey(ours, valueAt(value, theirs)) ?? valueAt(value, theirs);
      else mapped[ours] = valueAt(value, theirs);
    }
    if (others.length) {
      const { metadata } = mapped;
      mapped.metadata = {
        ...Object.fromEntries(others),
        ...(isObject(metadata) ? metadata : withoutNulls({ metadata })),
      };
    }
    return { value: mapped, at };
  });
  return withoutRepeatedTrials(all);
}

/** A benchmark's results have a row for each trial of a task. Rows that differ only in `trial` and other notes are one case. */
function withoutRepeatedTrials(rows: { value: JsonObject; at: Located['at'] }[]): Located[] {
  const trialsSeen = new Map<string, Set<unknown>>();
  return rows.filter(({ value: { metadata, ...task } }) => {
    const trial = valueAt(metadata, 'trial');
    if (trial === undefined) return true;
    const key = shortHash(task);
    const seen = trialsSeen.get(key);
    const repeats = seen !== undefined && !seen.has(trial);
    trialsSeen.set(key, (seen ?? new Set()).add(trial));
    return !repeats;
  });
}

const sentences = z.array(z.string()).optional();

const skillEval = z.looseObject({
  id: label,
  prompt: z.string(),
  category: label.optional(),
  expected_output: z.string().optional(),
  files: sentences,
  expectations: sentences,
  assertions: sentences,
});

function skillCreatorCase(row: Located, skill: string): CaseRow {
  const {
    id,
    prompt,
    category,
    expected_output: expected,
    files = [],
    expectations,
    assertions,
    ...metadata
  } = validate(skillEval, row);
  const folder = dirname(row.at().file);
  const rubric = [...(expectations ?? []), ...(assertions ?? [])];
  // By the format, files are relative to the skill's root, one level up; many real ones are relative to this file.
  const fixture = files.map((file) => [file, existsSync(resolve(folder, file)) ? file : `../${file}`] as const);
  const value = {
    id: `${skill}/${id}`,
    input: prompt,
    category,
    expected,
    rubric: rubric.length ? rubric : expected,
    fixture: Object.fromEntries(fixture),
    metadata: Object.keys(metadata).length ? metadata : undefined,
  };
  return { value, at: row.at, lenient: true };
}

const routingFile = strict({
  skill: z.string().min(1),
  category: label.optional(),
  positives: sentences,
  negatives: sentences,
});
const triggerRow = z.looseObject({ query: z.string(), should_trigger: z.boolean() });

/** Turns each of the other shapes that load without `fields` into rows of ours. */
export function expandShapes(row: Located, skill: string | undefined): CaseRow[] {
  const value = row.value as JsonObject;
  const part = (key: string) => (value[key] === undefined ? [] : listItems(inside(row, [key], value[key])));
  if (typeof value.skill_name === 'string' && Array.isArray(value.evals)) {
    const name = value.skill_name;
    return part('evals').map((item) => skillCreatorCase(item, name));
  }
  if ('positives' in value || 'negatives' in value) {
    const { skill: name, category } = validate(routingFile, row);
    const side = (key: string, role: string) =>
      part(key).map(({ value: input, at }) => ({ value: { input, category, [role]: name }, at }));
    return [...side('positives', 'expected_skill'), ...side('negatives', 'forbidden_skill')];
  }
  if ('should_trigger' in value) {
    if (!skill)
      throw new ConfigError(
        'a trigger file does not name its skill. List it in the suite as `{ path: FILE, skill: NAME }`.',
        row.at(),
      );
    const { query, should_trigger: fires, ...rest } = validate(triggerRow, row);
    return [{ value: { ...rest, input: query, [fires ? 'expected_skill' : 'forbidden_skill']: skill }, at: row.at }];
  }
  if (Array.isArray(value.cases) && Object.keys(value).every((key) => key === 'cases' || key === '$schema'))
    return part('cases');
  return [row];
}
