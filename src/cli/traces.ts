import { join } from 'node:path';
import { ConfigError, shownPath } from '../io/errors.js';
import { readLines } from '../io/read-lines.js';
import { count, number, percent, shellWord } from '../io/text.js';
import { openSuite } from '../pipeline/open-suite.js';
import { runSuite } from '../pipeline/run-suite.js';
import { whatFailed } from '../report/case-lists.js';
import { oneLine } from '../report/escape.js';
import { columns, paragraphs } from '../report/text/terminal.js';
import { countPasses } from '../schema/results.js';
import { addDraft, type DraftOptions, findTrace } from '../traces/draft.js';
import { EVENTS, GRADES, gradeTraces } from '../traces/grade-traces.js';
import { type CommandOutput, warn } from './print.js';

export async function grade(
  files: string[],
  { suite, out, sample }: { suite: string; out: string; sample: string },
  signal: AbortSignal,
): Promise<CommandOutput> {
  const share = sample.endsWith('%') ? Number(sample.slice(0, -1)) / 100 : Number(sample || NaN);
  if (!(share >= 0 && share <= 1)) throw new ConfigError(`--sample: "${sample}" is not a share; write 10% or 0.1.`);
  const result = await gradeTraces(openSuite(suite), files, out, share, signal);
  const { summary, criteria, worthReading, unreadable, stopped } = result;
  return {
    exit: summary.traces && !stopped.length ? 0 : 2,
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
          ? `${count(summary.traces, 'trace')}: ${number(summary.pass)} passed, ${number(summary.fail)} failed, ${number(summary.error)} with no verdict.`
          : 'No trace of an agent could be read.',
        summary.ungraded > 0 &&
          `${count(summary.ungraded, 'trace')} met no grader. Only the suite’s own \`graders\` that need no expected answer apply.`,
        stopped.join('\n'),
        columns(
          Object.entries(criteria).map(([name, { passed, graded }]) => [
            name,
            `${number(passed)}/${number(graded)}`,
            percent(passed / graded),
          ]),
        ),
        worthReading.length > 0 &&
          `Worth reading, with \`agent-evals show TRACE_ID\`:\n${columns(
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

export async function add(
  files: string[],
  flags: DraftOptions & { suite: string; trace?: string; out: string },
  signal: AbortSignal,
): Promise<CommandOutput> {
  const suite = openSuite(flags.suite);
  const { file, row, id } = addDraft(suite, await findTrace(files, flags.trace), flags);
  const ran = row.excluded
    ? undefined
    : await runSuite(
        { command: 'run', suite: flags.suite, out: flags.out },
        { signal, options: () => ({ cases: [id] }), say: warn },
      );
  const [item] = ran?.results.cases ?? [];
  const status = !ran
    ? 'excluded'
    : item?.trials.some((trial) => trial.status === 'fail')
      ? 'fail'
      : item && countPasses(item)
        ? 'pass'
        : 'error';
  const message = {
    excluded: 'It cannot be graded yet, so it is excluded. Give it `expected` or `graders`, and remove `excluded`.',
    fail: `Today’s agent fails it: ${item ? whatFailed(item) : ''}\nFix the agent until \`agent-evals run ${shellWord(flags.suite)} --case ${shellWord(id)}\` passes.`,
    pass: 'Warning: today’s agent passes it, so it does not capture the failure. Give it an `expected` or a grader that the bad answer fails.',
    error: `It could not be run: ${ran?.results.findings[0]?.message ?? ''}`,
  }[status];
  return {
    json: { id, file: shownPath(file), case: row, status, message },
    exit: status === 'error' ? 2 : 0,
    text: () =>
      paragraphs([
        `Added ${id} to ${shownPath(file)}. Read it before you commit: e-mail addresses, phone and card numbers were replaced, and names were not.`,
        message,
        ran?.results.dataset?.frozen === 'drifted' &&
          'The frozen version is untouched. When the case is ready, raise `dataset.version` and run `agent-evals freeze`.',
      ]),
  };
}
