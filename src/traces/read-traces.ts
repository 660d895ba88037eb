import { statSync } from 'node:fs';
import { isTrajectory } from '../formats/atif.js';
import { hexId, isOtlp, type Span, spansIn } from '../formats/otlp.js';
import { findForeignConvention } from '../formats/span-kind.js';
import { buildTrace, type Trace } from '../formats/trace.js';
import { ConfigError, errorMessage, type Place } from '../io/errors.js';
import { parseJson } from '../io/json-document.js';
import { asList, isObject, sha256, tryJson } from '../io/json.js';
import { limits, MB } from '../io/limits.js';
import { readJson } from '../io/read-json.js';
import { readLines } from '../io/read-lines.js';
import { plainLines } from '../io/read-text.js';
import { listItems } from '../suite/documents.js';
import { adviseOnLog } from '../suite/logs/formats.js';
import { plainTrace, trajectoryAsTrace } from './plain-trace.js';

export type Found = Place & ({ trace: Trace } | { problem: string });
type Row = Place & ({ value: unknown } | { problem: string });

/** Collectors write JSON Lines to files named .json, and people save arrays as .jsonl, so the first line tells. */
async function isLines(file: string): Promise<boolean> {
  for await (const line of readLines(file)) {
    if (line === '') continue;
    if (line === undefined || tryJson(line) !== undefined)
      return isObject(tryJson(line ?? '')) || /\.(jsonl|ndjson)$/i.test(file);
    return /\.(jsonl|ndjson)$/i.test(file) && !/^(\[|\{$)/.test(line);
  }
  return true;
}

const describeProblem = (error: unknown): string =>
  error instanceof ConfigError ? error.problem : errorMessage(error);

/** With `spansOnly`, lines that cannot hold spans are not parsed. */
async function* readTraceRows(file: string, spansOnly: boolean): AsyncGenerator<Row> {
  if (!(await isLines(file))) {
    try {
      yield* listItems(readJson(file)).map(({ value, at }) => ({ ...at(), value }));
    } catch (error) {
      yield {
        file,
        line: error instanceof ConfigError ? error.place?.line : undefined,
        problem: describeProblem(error),
      };
    }
    return;
  }
  let line = 0;
  for await (const text of readLines(file)) {
    line++;
    if (text === '' || (spansOnly && !text?.includes('"spans"'))) continue;
    try {
      if (text === undefined) throw new Error(`the line is over the limit of ${limits.caseFileBytes / MB} MB.`);
      for (const value of asList(parseJson(line === 1 ? plainLines(text, file) : text, file, line)))
        yield { file, line, value };
    } catch (error) {
      yield { file, line, problem: describeProblem(error) };
    }
  }
}

const readSpans = (row: Row): Span[] | undefined =>
  'value' in row && isObject(row.value) && isOtlp(row.value) ? spansIn(row.value) : undefined;

/** A small number takes a fraction of an id's memory. Two traces that share one are only held for longer. */
const slotOf = (traceId: string): number => parseInt(sha256(traceId).slice(0, 8), 16) >> 1;

/** The spans of a trace may be spread over many exports. A first pass finds the last, so that none is held longer than it must be. */
async function lastExports(files: string[]): Promise<Map<number, number>> {
  const last = new Map<number, number>();
  let position = 0;
  for (const file of files) {
    for await (const row of readTraceRows(file, true)) {
      const spans = readSpans(row);
      if (spans?.length) position++;
      for (const id of new Set(spans?.map(({ traceId }) => traceId))) last.set(slotOf(id), position);
    }
  }
  return last;
}

/** Every trace in the files, and every place at which one could not be read. A missing file throws at once. */
export function readTraces(files: string[]): AsyncGenerator<Found> {
  const missing = files.find((file) => !statSync(file, { throwIfNoEntry: false })?.isFile());
  if (missing !== undefined) throw new ConfigError('there is no such file.', { file: missing });
  return assembleTraces(files);
}

async function* assembleTraces(files: string[]): AsyncGenerator<Found> {
  const last = await lastExports(files);
  const open = new Map<string, Place & { spans: Span[] }>();
  const close = (id: string): Found | undefined => {
    const held = open.get(id);
    if (!held) return undefined;
    open.delete(id);
    const { file, line, spans } = held;
    const trace = buildTrace(id, spans);
    if (trace) return { file, line, trace };
    const foreign = findForeignConvention(spans);
    if (!foreign) return undefined;
    const problem = `the trace ${id} has only \`${foreign}.*\` attributes, which are not read. Export it in OpenTelemetry’s GenAI conventions or OpenInference’s.`;
    return { file, line, problem };
  };
  let position = 0;
  for (const file of files) {
    for await (const row of readTraceRows(file, false)) {
      const spans = readSpans(row);
      if (spans?.length) position++;
      for (const span of spans ?? []) {
        if (!open.get(span.traceId)?.spans.push(span)) open.set(span.traceId, { file, line: row.line, spans: [span] });
      }
      if (!spans) yield 'problem' in row ? row : attempt(row);
      for (const id of new Set(spans?.map(({ traceId }) => traceId))) {
        const found = last.get(slotOf(id)) === position && close(id);
        if (found) yield found;
      }
    }
  }
  // A file that is still being written has spans that the first pass did not see.
  for (const id of [...open.keys()]) yield* asList(close(id));
}

function attempt({ file, line, value }: Place & { value: unknown }): Found {
  try {
    if (isTrajectory(value)) return { file, line, trace: trajectoryAsTrace({ value, at: () => ({ file, line }) }) };
    const advice = adviseOnLog(value);
    if (advice) return { file, line, problem: advice };
    return isObject(value)
      ? { file, line, trace: plainTrace(value) }
      : { file, line, problem: 'a trace must be a JSON object.' };
  } catch (error) {
    return { file, line, problem: describeProblem(error) };
  }
}

export const isTrace = (id: string, wanted: string): boolean => id === wanted || id === hexId(wanted);
