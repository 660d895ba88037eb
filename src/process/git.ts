import { spawnSync } from 'node:child_process';
import { resolve } from 'node:path';
import { globSync } from 'tinyglobby';
import { generatedFolders } from '../io/fingerprint.js';
import { shortHash } from '../io/json.js';
import { limits } from '../io/limits.js';
import { pathFrom } from '../io/paths.js';
import type { Suite } from '../schema/suite.js';

export function runGit(args: string[], cwd: string) {
  // In a container job, the checkout belongs to another user, and git would refuse to read it.
  const trust = process.env.GITHUB_ACTIONS ? ['-c', 'safe.directory=*'] : [];
  return spawnSync('git', [...trust, ...args], { cwd, encoding: 'utf8', maxBuffer: limits.dataFileBytes });
}

/** What git printed, or nothing where it failed or is not installed. */
export function git(args: string[], cwd: string): string | undefined {
  const { status, stdout } = runGit(args, cwd);
  return status === 0 ? stdout : undefined;
}

/** Whether `from` is `to` or one of its ancestors. Gives nothing where the checkout lacks the history to tell. */
export function isAncestor(from: string, to: string, root: string): boolean | undefined {
  if (from === to) return true;
  if (!/^\w+$/.test(from + to)) return false;
  if (git(['merge-base', '--is-ancestor', from, to], root) !== undefined) return true;
  // Even a checkout of one commit knows its parents.
  const [header = ''] = (git(['cat-file', 'commit', to], root) ?? '').split('\n\n');
  if (header.split('\n').includes(`parent ${from}`)) return true;
  return git(['rev-parse', '--is-shallow-repository'], root)?.trim() === 'false' ? false : undefined;
}

/** The names under which a checkout may have the default branch, the likeliest first. */
export const defaultBranches = ['origin/HEAD', 'main', 'master'];

/** Whether a branch is checked out, and the checkout has another that is the default. */
export function isOnOtherBranch(root: string): boolean {
  const nameOf = (branch: string) => git(['rev-parse', '--abbrev-ref', '--verify', '--quiet', branch], root)?.trim();
  const current = nameOf('HEAD');
  const standard = defaultBranches.map(nameOf).find(Boolean);
  return standard !== undefined && current !== 'HEAD' && standard.replace(/^origin\//, '') !== current;
}

export function findCheckout(folder: string): Pick<Suite, 'root' | 'commit'> {
  // Before the first commit this fails, and still prints the way up.
  const { stdout } = runGit(['rev-parse', '--show-cdup', '--verify', '--quiet', 'HEAD'], folder);
  if (!stdout) return { root: process.cwd(), commit: null };
  const [up = '', commit = ''] = stdout.split('\n');
  return { root: resolve(folder, up), commit: commit || null };
}

/** The files of a repository, or of a plain folder, from its root. */
export const listFiles = (root: string): string[] =>
  git(['ls-files', '-z', '--cached', '--others', '--exclude-standard'], root)?.split('\0').filter(Boolean) ??
  globSync('**', { cwd: root, dot: true, ignore: generatedFolders });

/**
 * A hash of the edits that are not committed, which can change an agent without changing any file that the suite names.
 * Edits to the files in `except` do not count.
 */
export function uncommittedHash(
  { root, commit }: Pick<Suite, 'root' | 'commit'>,
  except: string[] = [],
): string | undefined {
  const patch = (commit && git(['-c', 'core.quotePath=false', 'diff-index', '--patch', 'HEAD'], root)) ?? '';
  const headers = new Set(except.map((file) => pathFrom(root, file)).map((path) => `diff --git a/${path} b/${path}`));
  const edits = patch
    .split(/^(?=diff --git )/m)
    .filter((part) => !headers.has(part.split('\n', 1)[0] ?? ''))
    .join('');
  return edits ? shortHash(edits) : undefined;
}
