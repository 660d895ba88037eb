import { existsSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import { ConfigError, shownPath } from '../io/errors.js';
import { caseLines } from '../io/json.js';
import { shellWord } from '../io/text.js';
import { parseNumericOptions, type RunOptions } from '../pipeline/plan/options.js';
import { runSuite } from '../pipeline/commands/run.js';
import { outputFiles } from '../pipeline/write/write-outputs.js';
import { sortCases } from '../report/case-lists.js';
import { oneLine } from '../report/escape.js';
import { paragraphs, terminalReport } from '../report/text/terminal.js';
import { exitCodes, type Results } from '../schema/results.js';
import { type CommandOutput, DEFAULT_OUT, useColour, warn } from './print.js';
import { progressBar } from './progress.js';

/** The flags of `run` and `baseline`, as commander gives them. */
export interface RunFlags extends Pick<
  RunOptions,
  | 'subset'
  | 'thresholds'
  | 'baseline'
  | 'variant'
  | 'regrade'
  | 'revealHoldout'
  | 'onlyChanged'
  | 'cacheDir'
  | 'asControl'
  | 'control'
> {
  out: string;
  margin?: string;
  resume?: string[] | true;
  category?: string[];
  case?: string[];
  trials?: string;
  concurrency?: string;
  tokenBudget?: string;
  costBudget?: string;
  shard?: string;
  cache?: string;
  dryRun?: boolean;
  from?: string[];
}

export function buildRunOptions(command: RunOptions['command'], suite: string, flags: RunFlags): RunOptions {
  const { subset, thresholds, baseline, out, revealHoldout, onlyChanged, trials, concurrency, shard } = flags;
  const resume = flags.resume === true ? [out] : flags.resume;
  const figures = parseNumericOptions({
    trials,
    concurrency,
    shard,
    cache: flags.cache,
    margin: flags.margin,
    'token-budget': flags.tokenBudget,
    'cost-budget': flags.costBudget,
  });
  return {
    command,
    suite,
    subset,
    thresholds,
    baseline,
    out,
    resume,
    revealHoldout,
    onlyChanged,
    variant: flags.variant,
    regrade: flags.regrade,
    cacheDir: flags.cacheDir,
    asControl: flags.asControl,
    control: flags.control,
    categories: flags.category,
    cases: flags.case,
    ...figures,
  };
}

function pointers(results: Results, out: string): string {
  const { run, suite, summary, verdict } = results;
  const [regression] = sortCases(results).regressions;
  const where = out === DEFAULT_OUT ? '' : ` --out ${shellWord(out)}`;
  const lines = [
    verdict === 'error' &&
      summary.trials > 0 &&
      !results.regraded &&
      `Go on from here: npx agent-evals ${run.command} ${shellWord(suite.path)}${run.variant ? ` --variant ${run.variant}` : ''} --resume ${shellWord(out)}${where}${run.shard ? ` --shard ${run.shard}` : ''}`,
    regression && `Read a case: npx agent-evals show ${shellWord(regression.id)}${where}`,
    summary.trials > 0 && `Full report: npx agent-evals view${where}  (${shownPath(join(out, outputFiles.html))})`,
  ];
  return lines.flatMap((line) => (line ? oneLine(line) : [])).join('\n');
}

export async function run(
  command: RunOptions['command'],
  suite: string,
  flags: RunFlags,
  signal: AbortSignal,
): Promise<CommandOutput> {
  const bar = progressBar(process.stderr);
  const { results } = await runSuite(
    { command, suite, out: flags.out },
    { signal, options: () => buildRunOptions(command, suite, flags), progress: bar.show, say: warn },
  );
  bar.clear();
  const coloured = useColour(process.stdout);
  return {
    json: () => caseLines(results),
    text: () => paragraphs([terminalReport(results, coloured), pointers(results, flags.out)]),
    coloured,
    exit: exitCodes[results.verdict],
  };
}

export function regrade(
  suite: string,
  { from, ...flags }: Omit<RunFlags, 'from'> & { from: string },
  signal: AbortSignal,
): Promise<CommandOutput> {
  const folder = from.replace(/[\\/]?(results\.json|trials\.jsonl)$/, '') || '.';
  if (existsSync(flags.out) && existsSync(folder) && realpathSync(flags.out) === realpathSync(folder))
    throw new ConfigError('`regrade` leaves the earlier run as it is, so give it another folder as `--out`.');
  return run('run', suite, { ...flags, regrade: folder }, signal);
}
