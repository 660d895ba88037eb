import { count, number } from '../io/text.js';
import type { Progress, Watcher } from '../pipeline/job.js';
import { warn } from './print.js';

const WIDTH = 24;
const REDRAW_MS = 80;

function progressText({ done, total, failed, errors, tokens, confirming }: Progress): string {
  const parts = [
    `${number(done)}/${number(total)}`,
    failed > 0 && `${number(failed)} failed`,
    errors > 0 && count(errors, 'error'),
    Boolean(tokens) && count(tokens ?? 0, 'token'),
    confirming && 'confirming',
  ];
  return parts.filter(Boolean).join(', ');
}

/** A bar on one line of a terminal. Anywhere else it draws nothing. */
function progressBar(stream: NodeJS.WriteStream): { show?: (progress: Progress) => void; clear: () => void } {
  if (!stream.isTTY) return { clear: () => undefined };
  let drawnAt = -Infinity;
  return {
    show(progress) {
      if (performance.now() - drawnAt < REDRAW_MS) return;
      drawnAt = performance.now();
      const filled = Math.round((WIDTH * progress.done) / progress.total);
      stream.write(
        `\r${`${'█'.repeat(filled).padEnd(WIDTH, '░')} ${progressText(progress)}`.slice(0, (stream.columns || 80) - 1)}\x1b[K`,
      );
    },
    clear: () => void stream.write('\r\x1b[K'),
  };
}

/** Shows a job's progress and warnings on stderr while it runs. */
export async function watchInTerminal<Result>(
  signal: AbortSignal,
  work: (watcher: Watcher) => Promise<Result>,
): Promise<Result> {
  const bar = progressBar(process.stderr);
  try {
    return await work({ signal, progress: bar.show, say: warn });
  } finally {
    bar.clear();
  }
}
