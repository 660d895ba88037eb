import { readFileSync, statSync } from 'node:fs';
import { ConfigError, errorMessage } from './errors.js';
import { MB } from './limits.js';

export function readText(file: string, mostBytes: number): string {
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats) throw new ConfigError('there is no such file.', { file });
  if (!stats.isFile()) throw new ConfigError('this is not a file.', { file });
  if (stats.size > mostBytes) {
    throw new ConfigError(`the file is over the limit of ${mostBytes / MB} MB for its kind. Split it.`, { file });
  }
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(readFileSync(file));
  } catch (error) {
    const problem =
      error instanceof TypeError ? 'the file is not UTF-8 text. Save it with the UTF-8 encoding.' : errorMessage(error);
    throw new ConfigError(problem, { file });
  }
}

/** Gives every line the same ending, and names the states of a file that a parser would only stumble over. */
export function plainLines(raw: string, file: string): string {
  const text = raw.replace(/\r\n?/g, '\n');
  if (text.startsWith('version https://git-lfs.github.com/spec/')) {
    throw new ConfigError(
      'this is a Git LFS pointer, not the data. Run `git lfs pull`, or check out with `lfs: true`.',
      { file, line: 1 },
    );
  }
  if (text.includes('\0'))
    throw new ConfigError('the file has NUL bytes, so it is not UTF-8 text. Save it with the UTF-8 encoding.', {
      file,
    });
  const conflict = /^<{7} /m.exec(text);
  if (conflict && /^>{7} /m.test(text)) {
    const line = text.slice(0, conflict.index).split('\n').length;
    throw new ConfigError('the file holds merge-conflict markers. Resolve the conflict.', { file, line });
  }
  return text;
}
