import { join } from 'node:path';
import { nameSuiteIn } from '../io/default-suite.js';
import { ConfigError, shownPath } from '../io/errors.js';
import { asText, valueAt } from '../io/json.js';
import { readLines } from '../io/read-lines.js';
import { count, number, percent, shellWord } from '../io/text.js';
import { openSuite } from '../pipeline/plan/open-suite.js';
import { runSuite } from '../pipeline/commands/run.js';
import { whatFailed } from '../report/case-lists.js';
import { oneLine } from '../report/escape.js';
import { columns, paragraphs } from '../report/text/terminal.js';
import { countPasses } from '../schema/results.js';
import { DRAFTS } from '../suite/case-rows.js';
import { addDraft, type DraftOptions, updateCase } from '../traces/draft.js';
import { draftFailed } from '../traces/draft-failed.js';
import { findTrace } from '../traces/find-trace.js';
import { EVENTS, GRADES, gradeTraces } from '../traces/grade-traces.js';
import { type CommandOutput, DEFAULT_OUT, DEFAULT_TRACES_OUT, warn } from './print.js';

export async function grade(
  files: string[],
  { suite, out, sample }: { suite: string; out: string; sample: string },
  signal: AbortSignal,
): Promise<CommandOutput> {
  const share = sample.endsWith('%') ? Number(sample.slice(0, -1)) / 100 : Number(sample || NaN);
  if (!(share >= 0 && share <= 1)) throw new ConfigError(`--sample: "${sample}" is not a share; write 10% or 0.1.`);
  const result = await gradeTraces(openSuite(suite), files, out, share, signal);
  const { summary, criteria, worthReading, unreadable, firstError, stopped } = result;
  const checked = summary.pass + summary.fail > 0;
  return {
    exit: checked && !stopped.length ? 0 : 2,
    async *json() {
      yield `${JSON.stringify(result).slice(0, -1)},"traces":[`;
      let comma = '\n';
      for await (const line of readLines(join(out, GRADES))) {
        yield comma + (line ?? 'null');
        comma = ',\n';
      }
      yield '\n]}\n';
    },
    text: () =>
      paragraphs([
        summary.traces
          ? `${checked ? '' : 'Nothing was checked. '}${count(summary.traces, 'trace')}: ${number(summary.pass)} passed, ${number(summary.fail)} failed, ${number(summary.error)} with no verdict.`
          : 'No trace of an agent could be read.',
        firstError !== undefined && oneLine(`The first with no verdict is ${firstError}`),
        summary.ungraded > 0 &&
          `${count(summary.ungraded, 'trace')} met no grader. Only the suite’s own \`graders\` that need no expected answer apply.`,
        summary.badFeedback + summary.escalated > 0 &&
          `${number(summary.badFeedback)} had bad feedback, and ${number(summary.escalated)} went to a person.`,
        stopped.join('\n'),
        columns(
          Object.entries(criteria).map(([name, { passed, graded }]) => [
            name,
            `${number(passed)}/${number(graded)}`,
            percent(passed / graded),
          ]),
        ),
        worthReading.length > 0 &&
          `Worth reading, with \`npx agent-evals show TRACE_ID\`:\n${columns(
            worthReading.map(({ traceId, reasons }) => [traceId, reasons.join('; ')]),
            0,
          )}`,
        summary.unreadable > 0 &&
          `${number(summary.unreadable)} could not be read:\n${unreadable
            .slice(0, 10)
            .map(({ file, line, problem }) => oneLine(`${file}:${line ?? 1}: ${problem}`))
            .join('\n')}`,
        `Grades are in ${shownPath(join(out, GRADES))}, and as OpenTelemetry events in ${EVENTS} beside it.`,
      ]),
  };
}

const MAX_LISTED_DRAFTS = 20;

async function addFailed(
  files: string[],
  { suite: path, out, category }: { suite: string; out: string; category?: string },
): Promise<CommandOutput> {
  const suite = openSuite(path);
  const folder = out === DEFAULT_OUT ? DEFAULT_TRACES_OUT : out;
  const { added, skipped } = await draftFailed(suite, { folder, files, category });
  const file = shownPath(join(suite.folder, DRAFTS));
  const table = (rows: string[][]) =>
    columns(rows.slice(0, MAX_LISTED_DRAFTS), 0) +
    (rows.length > MAX_LISTED_DRAFTS ? `\n… and ${number(rows.length - MAX_LISTED_DRAFTS)} more` : '');
  return {
    json: { file, added, skipped },
    exit: 0,
    text: () =>
      paragraphs([
        added.length + skipped.length === 0 && 'No trace failed, so there is nothing to add.',
        added.length > 0 &&
          `Added ${count(added.length, 'draft')} to ${file}:\n${table(added.map(({ id, reasons }) => [id, reasons.join('; ')]))}`,
        skipped.length > 0 &&
          `Left out ${count(skipped.length, 'failed trace')}:\n${table(skipped.map(({ traceId, why }) => [traceId, why]))}`,
        added.length > 0 &&
          `Each is excluded until you have read it: e-mail addresses, phone and card numbers were replaced, and names were not. Then remove its \`excluded\`, or say what a right answer holds with \`npx agent-evals add --suite ${shellWord(path)} --case ID --update --expected TEXT\`.`,
      ]),
  };
}

export async function add(
  files: string[],
  flags: DraftOptions & { suite: string; trace?: string; out: string; update?: boolean; failed?: boolean },
  signal: AbortSignal,
): Promise<CommandOutput> {
  if (flags.failed) return addFailed(files, flags);
  const suite = openSuite(flags.suite);
  if (!files.length && !flags.update)
    throw new ConfigError('give a file of traces, or `--case ID --update` to amend a case.');
  // A case that is amended from a file of many traces knows its own.
  const own = flags.update
    ? suite.cases.find(({ id }) => id === flags.case)?.provenance?.source?.match(/^trace:(.*)/s)?.[1]
    : undefined;
  const trace = files.length ? await findTrace(files, flags.trace, own) : undefined;
  const { file, row, id } = trace && !flags.update ? addDraft(suite, trace, flags) : updateCase(suite, trace, flags);
  const job = { flags: { command: 'run' as const, suite: flags.suite, out: flags.out, case: id } };
  const ran = row.excluded ? undefined : (await runSuite(job, { signal, say: warn })).report;
  const [item] = ran?.results.cases ?? [];
  const status = !ran
    ? 'excluded'
    : item?.trials.some((trial) => trial.status === 'fail')
      ? 'fail'
      : item && countPasses(item)
        ? 'pass'
        : 'error';
  const message = {
    excluded: `It is excluded: ${asText(row.excluded)}\nSay what a right answer holds with \`npx agent-evals add --suite ${shellWord(flags.suite)} --case ${shellWord(id)} --update --expected TEXT\`, or give it \`graders\` and remove \`excluded\`.`,
    fail: `Today’s agent fails it: ${item ? whatFailed(item) : ''}\nFix the agent until \`npx agent-evals run ${shellWord(flags.suite)} --case ${shellWord(id)}\` passes.`,
    pass: 'Warning: today’s agent passes it, so it does not capture the failure. Give it an `expected` or a grader that the bad answer fails.',
    error: `It could not be run: ${ran?.results.findings[0]?.message ?? ''}`,
  }[status];
  return {
    json: { id, file: shownPath(file), case: row, status, message },
    exit: status === 'error' ? 2 : 0,
    text: () =>
      paragraphs([
        `${flags.update ? `Amended ${id} in` : `Added ${id} to`} ${shownPath(file)}.${trace ? ' Read it before you commit: e-mail addresses, phone and card numbers were replaced, and names were not.' : ''}`,
        trace &&
          valueAt(row, 'environment.toolCalls') !== undefined &&
          'What its tools answered is in `environment.toolCalls`. The `model` agent answers its tools from there, and any other agent gets it with the request.',
        message,
        ran?.results.dataset?.frozen === 'drifted' &&
          nameSuiteIn(
            'The frozen version is untouched. When the case is ready, raise `dataset.version` and run `npx agent-evals freeze`.',
            flags.suite,
          ),
      ]),
  };
}
