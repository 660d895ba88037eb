import { shownPath } from '../io/errors.js';
import { compareFinished, compareVariants } from '../pipeline/commands/compare.js';
import { comparisonTerminal } from '../report/text/comparison.js';
import { paragraphs } from '../report/text/terminal.js';
import type { CommandOutput } from './print.js';
import { watchInTerminal } from './progress.js';
import type { GivenFlags } from './run.js';

export async function compare(
  suite: string,
  { from, variant: names = [], ...given }: Omit<GivenFlags, 'variant'> & { variant?: string[]; from?: string[] },
  signal: AbortSignal,
): Promise<CommandOutput> {
  const job = { flags: { ...given, command: 'run' as const, suite } };
  const { report } = await watchInTerminal(signal, (watcher) =>
    from ? compareFinished(job, watcher, from) : compareVariants(job, watcher, names),
  );
  const { comparison } = report;
  const resumable = !comparison.complete && !from && Object.values(comparison.variants).some(({ trials }) => trials);
  return {
    json: comparison,
    text: () =>
      paragraphs([
        comparisonTerminal(comparison),
        resumable
          ? 'To go on from here, run the same command with `--resume`.'
          : `The reports are in ${shownPath(given.out)}.`,
      ]),
    exit: comparison.complete ? 0 : 2,
  };
}
