import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import pLimit from 'p-limit';
import { findText } from '../../blame/find-text.js';
import { type FileVersions, listClues, placeChange } from '../../blame/place.js';
import { distinct } from '../../io/json.js';
import { MB } from '../../io/limits.js';
import { pathFrom } from '../../io/paths.js';
import { git } from '../../process/git.js';
import type { Blame } from '../../schema/results.js';
import type { Suite } from '../../schema/suite.js';
import { baseInCheckout } from '../plan/change-base.js';
import type { Project } from '../plan/project.js';

/** The files that the change under test touches, from the repository's root. */
export interface Touched {
  files: string[];
  /** Gives nothing for a file that does not exist on that side. */
  read: (file: string, side: 'before' | 'after') => Promise<string | undefined>;
}

/** On GitHub, each file costs two requests. */
const MAX_FILES_READ = 100;
const READS_AT_ONCE = 8;

/** A prompt stands in no binary or huge file. */
function readSource(root: string, file: string): string | undefined {
  const stats = statSync(join(root, file), { throwIfNoEntry: false });
  const text = stats?.isFile() && stats.size <= MB ? readFileSync(join(root, file), 'utf8') : undefined;
  return text?.includes('\0') ? undefined : text;
}

/** The working tree against the commit at which it left the default branch. On that branch, its own edits come first. */
export function touchedInCheckout(suite: Suite): Touched | undefined {
  const { root, commit } = suite;
  const list = (...args: string[]) => git(args, root)?.split('\0').filter(Boolean) ?? [];
  const since = (from: string) => list('diff', '-z', '--name-only', '--no-renames', from, '--');
  const { commits } = baseInCheckout(suite);
  const isMerge = git(['rev-parse', '--verify', '--quiet', 'HEAD^2'], root) !== undefined;
  const base = commit && commits.includes(commit) && !isMerge && since(commit).length ? commit : commits.at(-1);
  if (!base) return undefined;
  const untracked = list('ls-files', '-z', '--others', '--exclude-standard');
  return {
    files: distinct([...since(base), ...untracked]),
    read: (file, side) =>
      Promise.resolve(side === 'after' ? readSource(root, file) : git(['cat-file', 'blob', `${base}:${file}`], root)),
  };
}

/** Adds the file and line to each change that was found guilty and can be placed. `isOutput` tells our own files. */
export async function placeBlame(
  blame: Blame[],
  { suite, baselineFile }: Project,
  touched: Touched,
  isOutput: (file: string) => boolean,
): Promise<Blame[]> {
  const sources = touched.files
    .filter((file) => file !== pathFrom(suite.root, baselineFile) && !isOutput(file))
    .map((file) => ({ file, text: readSource(suite.root, file) }));
  const fetched = new Map<string, Promise<FileVersions>>();
  const limit = pLimit(READS_AT_ONCE);
  function fetchVersions(file: string): Promise<FileVersions> {
    const versions =
      fetched.get(file) ??
      limit(async () => {
        const [before = '', after = ''] = await Promise.all([
          touched.read(file, 'before'),
          touched.read(file, 'after'),
        ]);
        return { file, before, after };
      });
    fetched.set(file, versions);
    return versions;
  }
  async function place(change: Blame['changes'][number]) {
    const clues = listClues(change);
    // The checkout tells for nothing which files hold new text. Any of them may have held what is gone.
    const candidates = sources.filter(
      ({ text }) =>
        text !== undefined && clues.some((clue) => clue.side === 'before' || findText(clue.text, text).length),
    );
    if (candidates.length > MAX_FILES_READ) return change;
    return { ...change, ...placeChange(change, await Promise.all(candidates.map(({ file }) => fetchVersions(file)))) };
  }
  const placed = new Map<string, ReturnType<typeof place>>();
  function placeOnce(change: Blame['changes'][number]) {
    const key = JSON.stringify(change);
    const result = placed.get(key) ?? place(change);
    placed.set(key, result);
    return result;
  }
  return Promise.all(
    blame.map(async (entry) =>
      entry.outcome === 'found' ? { ...entry, changes: await Promise.all(entry.changes.map(placeOnce)) } : entry,
    ),
  );
}
