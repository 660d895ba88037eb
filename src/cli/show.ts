import { spawn } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { findTrace } from '../dataset/draft.js';
import { type GradedTrace, GRADES } from '../dataset/grade-traces.js';
import { readLines } from '../dataset/read-lines.js';
import { isTrace } from '../dataset/read-traces.js';
import { outputFiles } from '../job/outputs.js';
import { ConfigError } from '../records/errors.js';
import { tryJson } from '../records/json.js';
import type { CaseResult } from '../records/results.js';
import { suggestion } from '../records/text.js';
import type { WholeTrial } from '../records/trial.js';
import { caseDetail, gradeLines, labelled, replyLines } from '../report/case-detail.js';
import { oneLine } from '../report/escape.js';
import { readJournal } from '../run/journal.js';
import { redactor } from '../run/redact.js';
import { readResults } from '../suite/stored.js';
import { DEFAULT_OUT, DEFAULT_TRACES_OUT, type Said } from './shell.js';

async function showCase(item: CaseResult, folder: string): Promise<Said> {
  const whole = new Map<number, WholeTrial>();
  for await (const trial of readJournal(folder)) if (trial.id === item.id) whole.set(trial.trial, trial);
  // A results.json can come without its journal.
  const trials = item.trials.map(
    ({ output, ...trial }): WholeTrial =>
      whole.get(trial.trial) ?? {
        ...trial,
        schemaVersion: 1,
        id: item.id,
        reply: { output, tokens: null, cost: null },
      },
  );
  return {
    json: { ...item, trials: item.trials.map((trial, index) => ({ ...trial, ...trials[index] })) },
    text: () => caseDetail(item, trials),
  };
}

async function showTrace(id: string, file: string): Promise<Said | undefined> {
  for await (const line of readLines(file)) {
    const graded = tryJson(line ?? '') as GradedTrace | undefined;
    if (!graded || !isTrace(graded.traceId, id)) continue;
    // The grades stand on their own where the file of traces is gone.
    const trace = redactor()(await findTrace([graded.file], id).catch(() => undefined));
    const head = oneLine(`Trace ${graded.traceId}: ${graded.status} (${graded.file}:${graded.line ?? 1})`);
    return {
      json: { ...graded, input: trace?.input, reply: trace?.reply },
      text: () =>
        [head, ...labelled('input', trace?.input), ...replyLines(trace?.reply), ...gradeLines(graded.grades)].join(
          '\n',
        ),
    };
  }
  return undefined;
}

export async function show(id: string, { out }: { out?: string }): Promise<Said> {
  const folder = out ?? DEFAULT_OUT;
  const cases = existsSync(join(folder, outputFiles.results)) ? readResults(folder).cases : [];
  const item = cases.find((each) => each.id === id);
  if (item) return showCase(item, folder);
  const grades = join(out ?? DEFAULT_TRACES_OUT, GRADES);
  const said = existsSync(grades) && (await showTrace(id, grades));
  if (said) return said;
  const hint = cases.length
    ? suggestion(
        id,
        cases.map((each) => each.id),
      )
    : 'Run `agent-evals run` or `agent-evals grade` first, or give the folder with `--out`.';
  throw new ConfigError(`the last run has no case or trace "${id}". ${hint}`);
}

export function view(folder: string, opening: boolean): Said {
  const file = resolve(folder.endsWith('.html') ? folder : join(folder, outputFiles.html));
  if (!existsSync(file))
    throw new ConfigError('there is no report yet. Run `agent-evals run` first, or give the folder with `--out`.', {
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
