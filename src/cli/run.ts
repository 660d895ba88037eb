import { join } from 'node:path';
import { evaluate } from '../job/evaluate.js';
import { type JobOptions, readFigures } from '../job/options.js';
import { outputFiles } from '../job/outputs.js';
import { shownPath } from '../records/errors.js';
import { caseLines } from '../records/json.js';
import { exitCodes, type Results } from '../records/results.js';
import { shellWord } from '../records/text.js';
import { oneLine } from '../report/escape.js';
import { sortCases } from '../report/culprits.js';
import { paragraphs, terminalReport } from '../report/terminal.js';
import { progressBar } from './progress.js';
import { DEFAULT_OUT, type Said, useColour, warn } from './shell.js';

/** The flags of `run` and `baseline`, as commander gives them. */
export interface RunFlags extends Pick<
  JobOptions,
  'subset' | 'thresholds' | 'baseline' | 'out' | 'revealHoldout' | 'onlyChanged'
> {
  resume?: string[] | true;
  category?: string[];
  case?: string[];
  trials?: string;
  concurrency?: string;
  tokenBudget?: string;
  costBudget?: string;
  shard?: string;
  dryRun?: boolean;
  from?: string[];
}

export function jobOptions(command: JobOptions['command'], suite: string, flags: RunFlags): JobOptions {
  const { subset, thresholds, baseline, out, revealHoldout, onlyChanged, trials, concurrency, shard } = flags;
  const resume = flags.resume === true ? [out] : flags.resume;
  const figures = readFigures({
    trials,
    concurrency,
    shard,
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
    categories: flags.category,
    cases: flags.case,
    ...figures,
  };
}

function pointers(results: Results, out: string): string {
  const { run, suite, summary, verdict } = results;
  const [culprit] = sortCases(results).culprits;
  const where = out === DEFAULT_OUT ? '' : ` --out ${shellWord(out)}`;
  const lines = [
    verdict === 'error' &&
      summary.trials > 0 &&
      `Go on from here: agent-evals ${run.command} ${shellWord(suite.path)} --resume ${shellWord(out)}${where}${run.shard ? ` --shard ${run.shard}` : ''}`,
    culprit && `Read a case: agent-evals show ${shellWord(culprit.id)}${where}`,
    summary.trials > 0 && `Full report: agent-evals view${where}  (${shownPath(join(out, outputFiles.html))})`,
  ];
  return lines.flatMap((line) => (line ? oneLine(line) : [])).join('\n');
}

export async function run(
  command: JobOptions['command'],
  suite: string,
  flags: RunFlags,
  signal: AbortSignal,
): Promise<Said> {
  const bar = progressBar(process.stderr);
  const { results } = await evaluate(
    { command, suite, out: flags.out },
    { signal, options: () => jobOptions(command, suite, flags), progress: bar.show, say: warn },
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
