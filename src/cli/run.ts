import { existsSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import { ConfigError, shownPath } from '../io/errors.js';
import { caseLines } from '../io/json.js';
import { shellWord } from '../io/text.js';
import { runSuite } from '../pipeline/commands/run.js';
import type { RunReport } from '../pipeline/conclude/conclude-run.js';
import type { Ending } from '../pipeline/pipeline.js';
import type { Flags } from '../pipeline/plan/options.js';
import { resumeCommand } from '../pipeline/plan/resumable.js';
import { outputFiles } from '../pipeline/stored/run-folder.js';
import { sortCases } from '../report/case-lists.js';
import { oneLine } from '../report/escape.js';
import { headline } from '../report/summary.js';
import { paragraphs, terminalReport } from '../report/text/terminal.js';
import { exitCodes, type Results } from '../schema/results.js';
import { type CommandOutput, DEFAULT_OUT, useColour, warn } from './print.js';
import { watchInTerminal } from './progress.js';

/** A command's flags, as commander gives them. */
export type GivenFlags = Omit<Flags, 'command' | 'suite'> & { out: string };

function pointers(results: Results, { out, control }: GivenFlags): string {
  const { run, suite, summary, verdict } = results;
  const [regression] = sortCases(results).regressions;
  const where = out === DEFAULT_OUT ? '' : ` --out ${shellWord(out)}`;
  const resume = resumeCommand(out, { command: run.command, suite: suite.path, variant: run.variant, control });
  const lines = [
    verdict === 'error' &&
      summary.trials > 0 &&
      !results.regraded &&
      `Go on from here: ${resume}${where}${run.shard ? ` --shard ${run.shard}` : ''}`,
    regression && `Read a case: npx agent-evals show ${shellWord(regression.id)}${where}`,
    verdict === 'fail' &&
      Boolean(results.cacheMisses?.length) &&
      !results.blame &&
      !results.regraded &&
      'Find the change that broke it: run again with --blame',
    summary.trials > 0 && `Full report: npx agent-evals view${where}  (${shownPath(join(out, outputFiles.html))})`,
  ];
  return lines.flatMap((line) => (line ? oneLine(line) : [])).join('\n');
}

function present({ report: { results } }: Ending<RunReport>, flags: GivenFlags): CommandOutput {
  const coloured = useColour(process.stdout);
  return {
    json: () => caseLines(results),
    text: () => paragraphs([terminalReport(results, coloured), pointers(results, flags)]),
    coloured,
    exit: exitCodes[results.verdict],
  };
}

function onVerdict({ results }: RunReport): void {
  warn(
    `${oneLine(headline(results))}. That verdict is final. Further trials follow, for blame or for provisional entries.`,
  );
}

export const run = async (flags: Flags & GivenFlags, signal: AbortSignal): Promise<CommandOutput> =>
  present(await watchInTerminal(signal, (watcher) => runSuite({ flags }, { ...watcher, onVerdict })), flags);

export async function regrade(
  suite: string,
  { from, ...given }: GivenFlags & { from: string },
  signal: AbortSignal,
): Promise<CommandOutput> {
  const folder = from.replace(/[\\/]?(results\.json|trials\.jsonl)$/, '') || '.';
  if (existsSync(given.out) && existsSync(folder) && realpathSync(given.out) === realpathSync(folder))
    throw new ConfigError('`regrade` leaves the earlier run as it is, so give it another folder as `--out`.');
  const { regradeRun } = await import('../pipeline/commands/regrade.js');
  const flags = { ...given, command: 'run' as const, suite };
  return present(await watchInTerminal(signal, (watcher) => regradeRun({ flags }, watcher, folder)), flags);
}
