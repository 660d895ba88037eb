import { shownPath } from '../io/errors.js';
import { runComparison } from '../pipeline/conclude/comparison.js';
import { comparisonTerminal } from '../report/text/comparison.js';
import { paragraphs } from '../report/text/terminal.js';
import { type CommandOutput, warn } from './print.js';
import { progressBar } from './progress.js';
import { buildRunOptions, type RunFlags } from './run.js';

export async function compare(
  suite: string,
  flags: Omit<RunFlags, 'variant'> & { variant?: string[] },
  signal: AbortSignal,
): Promise<CommandOutput> {
  const { out, from, variant: variants } = flags;
  const bar = progressBar(process.stderr);
  const options = () => ({ ...buildRunOptions('run', suite, { ...flags, variant: undefined }), out, variants });
  const comparison = await runComparison({ suite, out, from }, { signal, options, progress: bar.show, say: warn });
  bar.clear();
  const resumable = !comparison.complete && !from && Object.values(comparison.variants).some(({ trials }) => trials);
  return {
    json: comparison,
    text: () =>
      paragraphs([
        comparisonTerminal(comparison),
        resumable
          ? 'To go on from here, run the same command with `--resume`.'
          : `The reports are in ${shownPath(out)}.`,
      ]),
    exit: comparison.complete ? 0 : 2,
  };
}
