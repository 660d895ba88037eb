import * as z from 'zod';
import { type CallError, ConfigError, type Warn } from '../../io/errors.js';
import {
  asList,
  canonical,
  groupBy,
  isObject,
  type JsonObject,
  shortHash,
  valueAt,
  withoutNulls,
} from '../../io/json.js';
import { readJson } from '../../io/read-json.js';
import { count, freeName, number } from '../../io/text.js';
import { type Located, validate } from '../../io/validate.js';
import { cutShort, type LogFormat, placeOfLog, type RecordedTrial, theirError } from './log.js';

/** The `failureReason` of a row that ended in an error. One that failed an assertion has an `error` too. */
const ERROR = 2;

const tokens = z.number().min(0).nullish();
const grading = z.object({
  pass: z.boolean(),
  reason: z.string().nullish(),
  metadata: z.object({ graderError: z.boolean().nullish() }).nullish(),
});

const rowSchema = z.object({
  promptIdx: z.int().min(0),
  provider: z.object({ id: z.string(), label: z.string().nullish() }),
  testCase: z.object({
    description: z.string().nullish(),
    vars: z.record(z.string(), z.unknown()).nullish(),
    assert: z.array(z.unknown()).nullish(),
    options: z.object({ repeat: z.number().nullish() }).nullish(),
  }),
  success: z.boolean(),
  failureReason: z.number().nullish(),
  error: z.string().nullish(),
  gradingResult: grading.extend({ componentResults: z.array(grading).nullish() }).nullish(),
  cost: z.number().min(0).nullish(),
  response: z
    .object({
      output: z.unknown().optional(),
      cached: z.boolean().nullish(),
      tokenUsage: z.object({ prompt: tokens, completion: tokens, total: tokens }).nullish(),
    })
    .nullish(),
});
type Row = z.infer<typeof rowSchema>;

const outputSchema = z.object({
  results: z.object({
    prompts: z.array(z.object({ label: z.string(), provider: z.string() })),
    results: z.array(rowSchema),
    stats: z.object({
      successes: z.int(),
      failures: z.int(),
      errors: z.int().default(0),
      durationMs: z.number().optional(),
    }),
  }),
  config: z.object({ prompts: z.unknown().optional() }).nullish(),
  metadata: z.object({ promptfooVersion: z.string().nullish() }).nullish(),
  runtimeOptions: z.object({ repeat: z.number().nullish() }).nullish(),
});
type Output = z.infer<typeof outputSchema>;

/** promptfoo labels a prompt with its own text by default. An edit must not rename its cases, so it goes by its position. */
function namePrompts({ results, config }: Output): string[] {
  const written = config?.prompts;
  const labels = (isObject(written) ? Object.values(written) : asList(written).map((each) => valueAt(each, 'label')))
    .filter((label) => typeof label === 'string')
    .sort((a, b) => b.length - a.length);
  const taken = new Map<string, Set<string>>();
  return results.prompts.map(({ label, provider }) => {
    const names = taken.get(provider) ?? new Set();
    taken.set(provider, names);
    return freeName(labels.find((own) => label === own || label.startsWith(`${own}: `)) ?? 'prompt', names);
  });
}

/** The row's own `vars` also have what promptfoo adds as it runs. */
const varsOf = ({ testCase }: Row): JsonObject => testCase.vars ?? {};

const identify = (row: Row): string => canonical([row.testCase.description, varsOf(row), row.testCase.assert]);

/** Gives each test the shortest name that no other has: its description, then with its variables, then with its assertions. */
function nameTests(rows: Row[]): Map<string, string> {
  const tests = [...new Map(rows.map((row) => [identify(row), row]))].map(([identity, row]) => {
    const description = row.testCase.description?.normalize().trim();
    const described = (hash: string) => (description ? `${description} ${hash}` : hash);
    const names = [description, described(shortHash(varsOf(row)))].flatMap((name) => name || []);
    return { identity, names, fullName: described(shortHash(identity)) };
  });
  const users = groupBy(
    tests.flatMap(({ names }) => names),
    (name) => name,
  );
  return new Map(
    tests.map(({ identity, names, fullName }) => [
      identity,
      names.find((name) => users.get(name)?.length === 1) ?? fullName,
    ]),
  );
}

/** The verdict is promptfoo's own, so that its weights and thresholds hold. */
function replyIn(row: Row): JsonObject | CallError {
  const { success, failureReason, error, gradingResult, response, testCase, cost, provider } = row;
  if (failureReason === ERROR || (!success && !gradingResult)) return theirError('promptfoo', error ?? 'no verdict');
  const failed = gradingResult?.componentResults?.filter(({ pass }) => !pass) ?? [];
  if (!success && failed.length && failed.every(({ metadata }) => metadata?.graderError))
    return theirError('promptfoo', failed[0]?.reason ?? 'a grader failed');
  const { prompt: input, completion: output, total } = response?.tokenUsage ?? {};
  const reason = gradingResult?.reason ?? undefined;
  return withoutNulls({
    output: response?.output ?? '',
    // promptfoo passes a test with no assertion, and nothing has checked that.
    criteria: testCase.assert?.length || !success ? { promptfoo: { pass: success, reason } } : undefined,
    model: provider.id,
    // It writes 0 for a figure that it does not know.
    usage: input && !response?.cached ? { input, output } : undefined,
    tokens: total || undefined,
    cost: cost || undefined,
  });
}

/** The file has no status. From this version on at the latest, a run gets its duration only when it ends. */
const TIMED_SINCE = '0.126.0';

function findMissingRows({ results, metadata, runtimeOptions }: Output, cases: Map<string, Row[]>): string | undefined {
  const { successes, failures, errors, durationMs } = results.stats;
  const { length: present } = results.results;
  const total = successes + failures + errors;
  if (!present) return 'it has no results';
  if (present < total) return `it has ${number(present)} of its ${number(total)} results`;
  const isTimed = (metadata?.promptfooVersion ?? '').localeCompare(TIMED_SINCE, 'en', { numeric: true }) >= 0;
  if (isTimed && durationMs === undefined) return 'it has no `durationMs`, as after Ctrl+C';
  for (const [id, { length, 0: first }] of cases) {
    const repeats = first?.testCase.options?.repeat ?? runtimeOptions?.repeat ?? 1;
    if (length < repeats) return `"${id}" has ${length} of its ${repeats} repeats`;
  }
  return undefined;
}

const recognises = (value: unknown): boolean =>
  Array.isArray(valueAt(value, 'results.results')) && Array.isArray(valueAt(value, 'results.prompts'));

function readOutput(file: string): Located {
  const document = file.toLowerCase().endsWith('.json') ? readJson(file) : undefined;
  if (document && recognises(document.value)) return document;
  throw new ConfigError('this is not promptfoo’s JSON output. Write that with `promptfoo eval --output FILE.json`.', {
    file,
  });
}

function read(file: string, warn: Warn): RecordedTrial[] {
  const output = validate(outputSchema, readOutput(file));
  const rows = output.results.results;
  const prompts = namePrompts(output);
  const tests = nameTests(rows);
  const categoryOf = ({ promptIdx, provider }: Row) =>
    `${prompts[promptIdx] ?? `prompt-${promptIdx + 1}`} / ${provider.label?.trim() || provider.id}`;
  const idOf = (row: Row) => `${tests.get(identify(row)) ?? ''} / ${categoryOf(row)}`;
  const missing = findMissingRows(output, groupBy(rows, idOf));
  if (missing) throw cutShort(missing, 'Run `promptfoo eval` to its end.', file);
  const cached = rows.filter(({ response }) => response?.cached).length;
  if (cached)
    warn(`promptfoo took ${count(cached, 'reply', 'replies')} from its cache. For new trials, add \`--no-cache\`.`, {
      file,
    });
  return rows.map((row) => ({
    id: idOf(row),
    category: categoryOf(row),
    input: varsOf(row),
    reply: replyIn(row),
    at: placeOfLog(file),
  }));
}

export const promptfoo: LogFormat = {
  description: 'promptfoo’s output',
  recognises: (value) => recognises(value) || (isObject(value) && 'promptIdx' in value && 'testCase' in value),
  read,
};
