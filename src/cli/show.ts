import { spawn } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Trace } from '../formats/trace.js';
import { ConfigError } from '../io/errors.js';
import { groupBy, tryJson } from '../io/json.js';
import { readLines } from '../io/read-lines.js';
import { suggestion } from '../io/text.js';
import {
  hasResults,
  holdsComparison,
  outputFiles,
  readComparison,
  readResults,
} from '../pipeline/stored/run-folder.js';
import { findInherited, shownChange } from '../report/case-lists.js';
import { oneLine } from '../report/escape.js';
import { findFaults } from '../report/places.js';
import { caseDetail, gradeLines, labelled, replyLines } from '../report/text/case-detail.js';
import { paragraphs } from '../report/text/terminal.js';
import { readJournal } from '../run/journal/journal.js';
import { redactor } from '../run/secrets/redact.js';
import type { CaseResult } from '../schema/results.js';
import type { TrialRecord } from '../schema/trial.js';
import { listTraces } from '../traces/find-trace.js';
import { type GradedTrace, GRADES } from '../traces/grade-traces.js';
import { isTrace } from '../traces/read-traces.js';
import { type CommandOutput, DEFAULT_OUT, DEFAULT_TRACES_OUT } from './print.js';

async function showCase(
  item: CaseResult,
  inherited: Set<string>,
  folder: string,
  only?: number,
): Promise<CommandOutput> {
  const whole = new Map<number, TrialRecord>();
  for await (const trial of readJournal(folder)) if (trial.id === item.id) whole.set(trial.trial, trial);
  // A results.json can come without its journal.
  const chosen = item.trials.filter(({ trial }) => trial === (only ?? trial));
  const trials = chosen.map(
    ({ output, ...trial }): TrialRecord =>
      whole.get(trial.trial) ?? {
        ...trial,
        schemaVersion: 1,
        id: item.id,
        reply: { output, tokens: null, cost: null },
      },
  );
  return {
    json: { ...item, trials: chosen.map((trial, index) => ({ ...trial, ...trials[index] })) },
    text: () => caseDetail(item, trials, shownChange(item, inherited)),
  };
}

/** Replies may share an id, so each that has it is shown. */
async function showTrace(id: string, grades: string): Promise<CommandOutput | undefined> {
  const matches: GradedTrace[] = [];
  for await (const line of readLines(grades)) {
    const graded = tryJson(line ?? '') as GradedTrace | undefined;
    if (graded && isTrace(graded.traceId, id)) matches.push(graded);
  }
  const shown: (GradedTrace & Partial<Pick<Trace, 'input' | 'reply'>>)[] = [];
  for (const [file, inFile] of groupBy(matches, (graded) => graded.file)) {
    // The grades stand on their own where the file of traces is gone.
    const found = await listTraces(file, id).catch(() => []);
    for (const graded of inFile) {
      const candidates = found.length > 1 ? found.filter(({ line }) => line === graded.line) : found;
      const trace = candidates.length === 1 ? candidates[0]?.trace : undefined;
      shown.push({ ...graded, ...redactor()({ input: trace?.input, reply: trace?.reply }) });
    }
  }
  const [first, ...others] = shown;
  const describe = (each: (typeof shown)[number]) =>
    [
      oneLine(`Trace ${each.traceId}: ${each.status} (${each.file}:${each.line ?? 1})`),
      ...labelled('input', each.input),
      ...replyLines(
        each.reply,
        findFaults(each.grades, () => each.status === 'fail'),
      ),
      ...labelled('feedback', each.feedback),
      ...labelled('escalated', each.escalated ? 'to a person' : undefined),
      ...gradeLines(each.grades),
    ].join('\n');
  return (
    first && {
      json: { ...first, others: others.length ? others : undefined },
      text: () => paragraphs(shown.map(describe)),
    }
  );
}

async function showInVariants(id: string, folder: string): Promise<CommandOutput> {
  const { folders } = readComparison(folder);
  const shown: [string, CommandOutput][] = [];
  for (const [name, out] of Object.entries(folders)) shown.push([name, await show(id, { out })]);
  if (!shown.length) throw new ConfigError('the last comparison has no trials.');
  return {
    json: Object.fromEntries(shown.map(([name, { json }]) => [name, json])),
    text: () => paragraphs(shown.flatMap(([name, { text }]) => [`Variant ${name}`, text()])),
  };
}

export async function show(id: string, { out }: { out?: string }): Promise<CommandOutput> {
  const folder = out ?? DEFAULT_OUT;
  if (holdsComparison(folder)) return showInVariants(id, folder);
  const { cases, findings } = hasResults(folder) ? readResults(folder) : { cases: [], findings: [] };
  const inherited = findInherited({ findings });
  const item = cases.find((each) => each.id === id);
  if (item) return showCase(item, inherited, folder);
  for await (const { id: caseId, trial, reply } of cases.length ? readJournal(folder) : []) {
    const owner =
      [reply, ...(reply?.turns ?? [])].some((each) => each?.traceId && isTrace(each.traceId, id)) &&
      cases.find((each) => each.id === caseId);
    if (owner) return showCase(owner, inherited, folder, trial);
  }
  const grades = join(out ?? DEFAULT_TRACES_OUT, GRADES);
  const said = existsSync(grades) && (await showTrace(id, grades));
  if (said) return said;
  const hint = cases.length
    ? suggestion(
        id,
        cases.map((each) => each.id),
      )
    : 'Run `npx agent-evals run` or `npx agent-evals grade` first, or give the folder with `--out`.';
  throw new ConfigError(`the last run has no case or trace "${id}". ${hint}`);
}

export function view(folder: string, opening: boolean): CommandOutput {
  const file = resolve(folder.endsWith('.html') ? folder : join(folder, outputFiles.html));
  if (!existsSync(file))
    throw new ConfigError('there is no report yet. Run `npx agent-evals run` first, or give the folder with `--out`.', {
      file,
    });
  const opener =
    process.env.BROWSER ??
    (process.platform === 'darwin' ? 'open' : process.platform === 'win32' ? 'explorer' : 'xdg-open');
  // With no browser to open, the path is all that can be given.
  if (opening)
    spawn(opener, [file], { detached: true, stdio: 'ignore' })
      .on('error', () => undefined)
      .unref();
  return { json: { file }, text: () => `The report is ${file}` };
}
