import { appendFileSync, closeSync, mkdirSync, openSync } from 'node:fs';
import { join } from 'node:path';
import { evaluationEvents } from '../formats/otlp.js';
import type { Trace } from '../formats/trace.js';
import { shownPath } from '../io/errors.js';
import { COMPLETED, type TraceGrades } from '../schema/trial.js';
import type { LoadedSuite } from '../suite/load.js';
import { type Found, readTraces } from './read-traces.js';
import { TraceGrader } from './trace-grader.js';

export const GRADES = 'grades.jsonl';
export const EVENTS = 'evaluations.otlp.jsonl';
const WORTH_READING = 20;
const MAX_LISTED_PROBLEMS = 100;
const BATCH_CHARACTERS = 1 << 16;

/** A line of grades.jsonl. */
export interface GradedTrace extends TraceGrades {
  schemaVersion: 1;
  file: string;
  line?: number;
  /** Why it is worth reading, if it is. */
  reasons: string[];
  tools?: string[];
  feedback?: number;
  escalated?: boolean;
  tokens: number | null;
}

export interface TraceSummary {
  summary: Record<'traces' | TraceGrades['status'] | 'unreadable' | 'badFeedback' | 'escalated', number>;
  criteria: Record<string, { passed: number; graded: number }>;
  worthReading: Pick<GradedTrace, 'traceId' | 'reasons'>[];
  unreadable: { file: string; line?: number; problem: string }[];
  /** Why the first trace with no verdict has none. */
  firstError?: string;
  /** Why judges were stopped, if they were. */
  stopped: string[];
}

/** More than any number of failed grades. */
const FIRST = 1e9;

/** What the user went through counts most, then failed grades, a run that did not finish, tool errors, and grades with no verdict. */
function interest(
  { grades }: TraceGrades,
  { reply, feedback = 0, escalated, unclear }: Trace,
): [reason: string, weight: number][] {
  const { toolCalls = [] } = reply;
  const signs: [string, number][] = [];
  if (feedback < 0) signs.push([`bad feedback (${feedback})`, FIRST]);
  if (escalated) signs.push(['escalated to a person', FIRST]);
  if (unclear) signs.push([unclear, 20]);
  const failed = grades
    .filter(({ pass }) => pass === false)
    .map(({ name, step }): [string, number] => [
      `failed ${name}${step ? ` at ${step}` : ''}`,
      name === COMPLETED ? 50 : 100,
    ]);
  const erred = new Set(toolCalls.filter(({ error }) => error).map(({ name }) => `the tool ${name} gave an error`));
  const open = grades
    .filter(({ pass }) => pass === null)
    .map(({ name }): [string, number] => [`no verdict from ${name}`, 1]);
  return [...signs, ...failed, ...[...erred].slice(0, 4).map((reason): [string, number] => [reason, 10]), ...open];
}

/** Grades traces as they are read and writes their grades as it goes, so memory holds little more than their ids. */
export async function gradeTraces(
  suite: LoadedSuite,
  files: string[],
  out: string,
  sample: number,
  signal: AbortSignal,
): Promise<TraceSummary> {
  const grader = new TraceGrader(suite, signal, sample);
  const summary = { traces: 0, pass: 0, fail: 0, error: 0, ungraded: 0, unreadable: 0, badFeedback: 0, escalated: 0 };
  const criteria = new Map<string, { passed: number; graded: number }>();
  const unreadable: TraceSummary['unreadable'] = [];
  let ranked: (TraceSummary['worthReading'][number] & { weight: number })[] = [];
  let firstError: string | undefined;
  const handles: number[] = [];
  const waiting = ['', ''];
  const flush = () => {
    for (const [which, handle] of handles.entries()) appendFileSync(handle, waiting.splice(which, 1, '').join(''));
  };
  const write = (which: 0 | 1, value: object) => {
    waiting[which] = `${waiting[which] ?? ''}${JSON.stringify(value)}\n`;
    // A judge's grade is paid for, and is on disk at once.
    if (paid || waiting[which].length > BATCH_CHARACTERS) flush();
  };
  const paid = grader.declared.some((each) => each.grader.judged);
  const shown = new Map(files.map((file) => [file, shownPath(file)]));

  const handle = async (found: Found) => {
    const file = shown.get(found.file) ?? found.file;
    const line = found.line;
    if ('problem' in found) {
      if (summary.unreadable++ < MAX_LISTED_PROBLEMS)
        unreadable.push({ file, line, problem: grader.redact(found.problem) });
      return;
    }
    const { reply, spanId, feedback, escalated } = found.trace;
    const graded = await grader.grade(found.trace);
    const { traceId, status, grades } = graded;
    const signs = interest(graded, found.trace);
    const { reasons, tools } = grader.redact({
      reasons: signs.map(([reason]) => reason),
      tools: reply.toolCalls?.map(({ name }) => name),
    });
    write(0, {
      schemaVersion: 1,
      traceId,
      status,
      grades,
      file,
      line,
      reasons,
      tools,
      feedback,
      escalated,
      tokens: reply.tokens,
    } satisfies GradedTrace);
    if (grades.length) write(1, evaluationEvents(traceId, spanId, grades));
    summary.traces++;
    summary[status]++;
    const open = status === 'error' && grades.find(({ pass }) => pass === null);
    if (open) firstError ??= `${traceId}: \`${open.name}\`: ${open.reason ?? ''}`;
    if ((feedback ?? 0) < 0) summary.badFeedback++;
    if (escalated) summary.escalated++;
    for (const { name, pass } of grades) {
      const { passed = 0, graded: before = 0 } = criteria.get(name) ?? {};
      if (pass !== null) criteria.set(name, { passed: passed + Number(pass), graded: before + 1 });
    }
    const weight = signs.reduce((total, [, each]) => total + each, 0);
    if (weight > (ranked[WORTH_READING - 1]?.weight ?? 0))
      ranked = [...ranked, { traceId, reasons, weight }].sort((a, b) => b.weight - a.weight).slice(0, WORTH_READING);
  };

  try {
    // The last grades are overwritten only once it is known that there will be new ones.
    const traces = readTraces(files);
    await grader.check();
    mkdirSync(out, { recursive: true });
    handles.push(...[GRADES, EVENTS].map((name) => openSync(join(out, name), 'w')));
    const lane = async () => {
      for (let next = await traces.next(); !next.done && !signal.aborted; next = await traces.next())
        await handle(next.value);
    };
    await Promise.all(Array.from({ length: suite.settings.concurrency }, lane));
  } finally {
    flush();
    handles.forEach(closeSync);
    grader.session.close();
  }
  const worthReading = ranked.map(({ traceId, reasons }) => ({ traceId, reasons }));
  return {
    summary,
    criteria: Object.fromEntries(criteria),
    worthReading,
    unreadable,
    firstError,
    stopped: grader.session.stopper.findings(true).flatMap(({ level, message }) => (level === 'error' ? message : [])),
  };
}
