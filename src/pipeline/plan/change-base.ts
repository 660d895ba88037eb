import { defaultBranches, git } from '../../process/git.js';
import type { Suite } from '../../schema/suite.js';
import type { JournalHead } from '../../schema/trial.js';

/** The commit that a change is tested on top of, and a way to learn what happened before it. */
export interface ChangeBase {
  /** More than one where a checkout does not tell which it is. */
  commits: string[];
  /** The files that changed from an ancestor to a commit. Gives nothing if it is no ancestor, or if that cannot be learnt. */
  listChanges: (from: string, to: string) => Promise<string[] | undefined>;
}

/** The default branch's commit that this one was last updated from. For a merge into that branch, it is the first parent. */
export function baseInCheckout({ root, commit }: Suite): ChangeBase {
  const ask = (...args: string[]) => git(args, root)?.trim();
  const parents = ask('log', '-1', '--format=%P')?.split(' ') ?? [];
  const fork = defaultBranches.map((branch) => ask('merge-base', 'HEAD', branch)).find(Boolean);
  const isMergeIntoBase = parents.length > 1 && fork !== parents[1];
  const commits = isMergeIntoBase ? [commit, parents[0]] : fork && fork !== commit ? [fork] : [commit, parents[0]];
  return {
    commits: commits.flatMap((each) => each || []),
    listChanges: (from, to) =>
      Promise.resolve(
        /^\w+$/.test(from) && ask('merge-base', '--is-ancestor', from, to) !== undefined
          ? git(['diff', '-z', '--name-only', '--no-renames', from, to], root)?.split('\0').filter(Boolean)
          : undefined,
      ),
  };
}

/** Whether a run may be of other code than its commit has. In CI, edits come from the job's own steps, as in every run. */
export const hasOwnEdits = ({ uncommitted }: JournalHead): boolean => uncommitted !== undefined && !process.env.CI;
