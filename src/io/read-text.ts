import { readFileSync, statSync } from 'node:fs';
import { extname } from 'node:path';
import { ConfigError, errorMessage } from './errors.js';
import { own } from './json.js';
import { MB } from './limits.js';

const SPREADSHEET = 'this is a spreadsheet, which is not read. Save it as "CSV UTF-8", and name that file.';

/** Files that people name in good faith, and that no encoding would make text. */
const binaryKinds = {
  ...Object.fromEntries(['.xlsx', '.xls', '.xlsm', '.ods', '.numbers'].map((ending) => [ending, SPREADSHEET])),
  '.parquet': 'Parquet is not read. Export it as JSON Lines, and name that file.',
  '.eval':
    'this is Inspect’s binary log. Write it as JSON with `inspect log dump FILE > log.json`, and read that with `format: inspect`.',
};

export function readText(file: string, mostBytes: number): string {
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats) throw new ConfigError('there is no such file.', { file });
  if (!stats.isFile()) throw new ConfigError('this is not a file.', { file });
  const advice = own(binaryKinds, extname(file).toLowerCase());
  if (advice) throw new ConfigError(advice, { file });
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
