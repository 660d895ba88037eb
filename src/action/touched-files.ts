import type { Touched } from '../pipeline/follow-up/touched-files.js';
import type { AppliedBaseline } from '../pipeline/plan/applied-baseline.js';
import type { Remote } from '../pipeline/plan/pull-request-baseline.js';
import { git } from '../process/git.js';
import type { Event } from './event.js';

/** Even a checkout of one commit knows its parent. */
const findParent = (): string | undefined =>
  /^parent (\w+)$/m.exec(git(['cat-file', 'commit', 'HEAD'], '.') ?? '')?.[1];

/**
 * The checkout has one commit, and on a pull request that is the test merge. Annotations count lines in the pull
 * request's head, so both sides are read from GitHub.
 */
export async function findTouched(
  remote: Remote,
  { sha, pull, defaultBranch }: Event,
  { changeBase }: AppliedBaseline,
): Promise<Touched | undefined> {
  const from = changeBase?.commits[0] ?? defaultBranch ?? findParent();
  if (!from) return undefined;
  const { mergeBase, files: ahead } = await remote.compare(from, sha);
  const files =
    ahead ?? (await remote.listChanges(mergeBase, sha)) ?? (pull && (await remote.listChangedFiles(pull.number)));
  return files && { files, read: (file, side) => remote.readFile(file, side === 'before' ? mergeBase : sha) };
}
