import * as z from 'zod';
import { CallError, ConfigError } from '../../io/errors.js';
import { jsonDocument } from '../../io/json-document.js';
import { isObject, type JsonObject, mapStrings, objectsIn, own, valueAt, withoutNulls } from '../../io/json.js';
import { limits } from '../../io/limits.js';
import { plainLines, readText } from '../../io/read-text.js';
import { clip, number } from '../../io/text.js';
import { type Located, validate } from '../../io/validate.js';
import { label } from '../../schema/case.js';
import { cutShort, gradeScores, type LogFormat, placeOfLog, type RecordedTrial, theirError } from './log.js';

const objects = z.array(z.record(z.string(), z.unknown()));
const failure = z.object({ message: z.string() }).nullish();

const sampleSchema = z.object({
  id: label,
  input: z.union([z.string(), objects]),
  target: z.union([z.string(), z.array(z.string())]).nullish(),
  messages: objects.default([]),
  events: objects.default([]),
  output: z.object({ completion: z.string().nullish() }).nullish(),
  scores: z.record(z.string(), z.object({ value: z.unknown(), explanation: z.string().nullish() })).nullish(),
  model_usage: z.record(z.string(), z.record(z.string(), z.unknown())).nullish(),
  attachments: z.record(z.string(), z.string()).nullish(),
  error: failure,
  invalidation: z.unknown().optional(),
});
type Sample = z.infer<typeof sampleSchema>;

const logSchema = z.object({
  status: z.string(),
  error: failure,
  eval: z.object({ model: z.string(), scorers: objects.nullish() }),
  results: z.object({ total_samples: z.int(), early_stopping: z.unknown().optional() }).nullish(),
  samples: z.array(sampleSchema).nullish(),
});
type Log = z.infer<typeof logSchema>;

const verdicts = { C: 1, P: 0.5, I: 0, N: 0 };
const words = { yes: 1, true: 1, no: 0, false: 0 };

/** As Inspect's `value_to_float` does, except that what it cannot read is not taken for 0. */
function toNumber(value: unknown): number {
  if (typeof value === 'number' || typeof value === 'boolean') return Number(value);
  if (typeof value !== 'string' || !value.trim()) return NaN;
  return own(verdicts, value) ?? own(words, value.toLowerCase()) ?? Number(value);
}

/** A score that is a dictionary gives one for each key. */
const listScores = ({ scores }: Sample) =>
  Object.entries(scores ?? {}).flatMap(([scorer, { value, explanation: why }]) =>
    (isObject(value)
      ? Object.entries(value).map(([key, written]) => ({ name: `${scorer}.${key}`, written }))
      : [{ name: scorer, written: value }]
    ).map((score) => ({ ...score, value: toNumber(score.written), why })),
  );

/** The calls of a subagent, and those that compaction took out of the messages, are only among the events. */
function callsOutsideMessages({ messages, events }: Sample): JsonObject[] {
  const asked = events.flatMap((event) =>
    event.event === 'tool' ? [event] : objectsIn(valueAt(event, 'output.choices.0.message.tool_calls')),
  );
  const shown = new Set(messages.flatMap(({ tool_calls: calls }) => objectsIn(calls)).map(({ id }) => id));
  const unshown = new Map(asked.filter(({ id }) => !shown.has(id)).map((call) => [call.id, call]));
  return [...unshown.values()].flatMap(({ id, function: name, arguments: args, result, error }) => [
    { role: 'assistant', tool_calls: [{ id, function: name, arguments: args }] },
    ...(result === undefined ? [] : [{ role: 'tool', tool_call_id: id, function: name, content: result, error }]),
  ]);
}

function replyIn(sample: Sample, { model, scorers }: Log['eval']): JsonObject | CallError {
  if (sample.error) return theirError('Inspect', clipMiddle(sample.error.message));
  if (sample.invalidation) return theirError('Inspect', 'the sample was invalidated.');
  if (Object.keys(sample.scores ?? {}).length < (scorers?.length ?? 0))
    return theirError('Inspect', 'not every scorer gave the sample a score.');
  const scores = listScores(sample);
  const criteria = gradeScores(scores);
  if (criteria instanceof CallError) return criteria;
  // Examples in the input are not the agent's doing.
  const said = sample.messages.filter(({ source, role }) => source !== 'input' || role === 'user' || role === 'system');
  const lastAnswer = said.findLastIndex(({ role }) => role === 'assistant');
  const messages = said.toSpliced(lastAnswer < 0 ? said.length : lastAnswer, 0, ...callsOutsideMessages(sample));
  const usage = own(sample.model_usage ?? undefined, model);
  const reply = withoutNulls({
    output: sample.output?.completion,
    messages,
    criteria: scores.length ? criteria : undefined,
    model,
    usage,
    cost: usage?.total_cost,
  });
  const attached = (text: string) =>
    own(sample.attachments ?? undefined, /^attachment:\/\/(\w+)$/.exec(text)?.[1] ?? '');
  return mapStrings(reply, (text) => attached(text) ?? text) as JsonObject;
}

/** Inspect quotes the whole request before it says what went wrong. */
const clipMiddle = (message: string): string =>
  message.length > 400 ? `${clip(message, 100)} ${message.slice(-300)}` : message;

/** Python writes NaN and Infinity, which JSON does not have. */
const withoutNonNumbers = (text: string): string =>
  /[:,[]\s*(NaN|-?Infinity)\s*[,\]}]/.test(text)
    ? text.replace(/"[^"\\]*(?:\\.[^"\\]*)*"|NaN|-?Infinity/g, (token) => (token.startsWith('"') ? token : 'null'))
    : text;

const recognises = (value: unknown): boolean =>
  typeof valueAt(value, 'eval.task') === 'string' && valueAt(value, 'status') !== undefined;

function readLog(file: string): Located {
  const document = jsonDocument(withoutNonNumbers(plainLines(readText(file, limits.dataFileBytes), file)), file);
  if (recognises(document.value)) return document;
  throw new ConfigError('this is not a JSON log of Inspect’s. Write one with `inspect eval --log-format json`.', {
    file,
  });
}

function findMissingSamples({ status, error, results, samples }: Log): string | undefined {
  if (status !== 'success') return `its status is "${status}"${error ? ` (${clipMiddle(error.message)})` : ''}`;
  const total = results?.total_samples ?? 0;
  return samples?.length && samples.length < total && !results?.early_stopping
    ? `it has ${number(samples.length)} of its ${number(total)} samples`
    : undefined;
}

function read(file: string): RecordedTrial[] {
  const log = validate(logSchema, readLog(file));
  const missing = findMissingSamples(log);
  if (missing) throw cutShort(missing, 'Finish it with `inspect eval-retry`.', file);
  if (!log.samples?.length)
    throw new ConfigError('the log has no samples. Write it without `--no-log-samples` or `--header-only`.', { file });
  return log.samples.map((sample) => ({
    id: sample.id,
    // A message gets a new id in every run.
    input:
      typeof sample.input === 'string' ? sample.input : sample.input.map(({ role, content }) => ({ role, content })),
    expected: sample.target?.length ? sample.target : undefined,
    reply: replyIn(sample, log.eval),
    at: placeOfLog(file),
  }));
}

export const inspect: LogFormat = { description: 'a log of Inspect’s', recognises, read };
