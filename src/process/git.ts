import { spawnSync } from 'node:child_process';
import { resolve } from 'node:path';
import { shortHash } from '../io/json.js';
import { limits } from '../io/limits.js';
import type { Suite } from '../schema/suite.js';

/** What git printed, or nothing where it failed or is not installed. */
export function git(args: string[], cwd: string): string | undefined {
  const { status, stdout } = spawnSync('git', args, { cwd, encoding: 'utf8', maxBuffer: limits.dataFileBytes });
  return status === 0 ? stdout : undefined;
}

export function findCheckout(folder: string): Pick<Suite, 'root' | 'commit'> {
  // Before the first commit this fails, and still prints the way up.
  const { stdout } = spawnSync('git', ['rev-parse', '--show-cdup', '--verify', '--quiet', 'HEAD'], {
    cwd: folder,
    encoding: 'utf8',
  });
  if (!stdout) return { root: process.cwd(), commit: null };
  const [up = '', commit = ''] = stdout.split('\n');
  return { root: resolve(folder, up), commit: commit || null };
}

/** A hash of the edits that are not committed, which can change an agent without changing any file that the suite names. */
export function uncommittedHash({ root, commit }: Pick<Suite, 'root' | 'commit'>): string | undefined {
  const edits = commit && git(['diff-index', '--patch', 'HEAD'], root);
  return edits ? shortHash(edits) : undefined;
}
