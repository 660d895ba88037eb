import { appendFileSync, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Trace } from '../formats/trace.js';
import { ConfigError, shownPlace } from '../io/errors.js';
import { asText, type JsonObject } from '../io/json.js';
import { clip, listed } from '../io/text.js';
import { redactor } from '../run/redact.js';
import { DRAFTS } from '../suite/case-rows.js';
import type { LoadedSuite } from '../suite/load.js';
import { isTrace, readTraces } from './read-traces.js';
import { scrub } from './scrub.js';

const IDS_LISTED = 8;

/** The trace with this id, or the only one. */
export async function findTrace(files: string[], wanted: string | undefined): Promise<Trace> {
  const seen: Trace[] = [];
  let problem = '';
  for await (const found of readTraces(files)) {
    if ('problem' in found) problem ||= ` ${shownPlace(found)}: ${found.problem}`;
    else if (wanted !== undefined && isTrace(found.trace.id, wanted)) return found.trace;
    else if (seen.length < IDS_LISTED) seen.push(found.trace);
  }
  const [only, other] = seen;
  if (!only) throw new ConfigError(`no trace of an agent could be read.${problem}`);
  if (wanted === undefined && !other) return only;
  throw new ConfigError(
    `${wanted === undefined ? 'there are several traces' : `there is no trace "${wanted}"`}. Choose one with \`--trace ID\`; the first are ${listed(seen.map(({ id }) => id))}.`,
  );
}

export interface DraftOptions {
  case?: string;
  category?: string;
  expected?: string;
}

/** Appends the trace to the suite's drafts as a case. One that could not be graded yet is excluded, with the reason. */
export function addDraft(
  suite: LoadedSuite,
  trace: Trace,
  { case: name, category, expected }: DraftOptions,
): { file: string; row: JsonObject; id: string } {
  if (trace.input === undefined)
    throw new ConfigError(
      `the trace ${trace.id} does not record what the agent was asked. Turn on content capture in its instrumentation.`,
    );
  const id = name ?? `trace-${trace.id.slice(0, 12)}`;
  const source = `trace:${trace.id}`;
  const twin = suite.cases.find((item) => item.id === id || item.provenance?.source === source);
  if (twin)
    throw new ConfigError(
      twin.id === id && twin.provenance?.source !== source
        ? `the id "${id}" is taken. Give another with \`--case ID\`.`
        : `this trace is already the case ${twin.id}. Edit it there, or delete it and add it again.`,
      twin,
    );

  const redact = redactor(suite);
  const row: JsonObject = {
    id,
    category,
    input: scrub(redact(trace.input)),
    expected,
    graders:
      expected === undefined || suite.declared.some(({ needsAnswer }) => needsAnswer)
        ? undefined
        : [{ type: 'contains' }],
    // With no baseline entry yet, only a critical case can turn a run red.
    critical: true,
    tags: ['production'],
    provenance: {
      source,
      date: new Date(trace.startedAt ?? Date.now()).toISOString().slice(0, 10),
      transform: 'contact and card details replaced',
      reviewed: false,
    },
    metadata: { observed: clip(asText(scrub(redact(trace.reply.output))), 2000) },
  };
  const file = join(suite.folder, DRAFTS);
  try {
    if (!suite.buildCase({ value: row, at: () => ({ file }) }).graders.length)
      row.excluded = 'a draft with no grader yet';
  } catch (error) {
    if (!(error instanceof ConfigError)) throw error;
    row.excluded = `a draft that cannot be graded yet: ${error.problem}`;
  }
  const unended = existsSync(file) && /[^\n]$/.test(readFileSync(file, 'utf8'));
  appendFileSync(file, `${unended ? '\n' : ''}${JSON.stringify(row)}\n`);
  return { file, row, id };
}
