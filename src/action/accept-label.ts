import { join } from 'node:path';
import { canSave, restoreNewest, saveEntry } from '../github/cache.js';
import { errorMessage } from '../io/errors.js';
import { shortHash } from '../io/json.js';
import { writeAtomically } from '../io/write-atomically.js';
import type { AcceptLabel } from '../pipeline/plan/pull-request-baseline.js';
import type { Event } from './event.js';
import { warn } from './log.js';

// What a label covers is kept as the key of an entry in the pull request's own scope of the Actions cache. Unlike a
// comment, that cannot be edited, and unlike a check run, it outlives a rebase and can be written for a fork.

/** The cache takes no entry without a file. */
const FILE = join('.agent-evals', 'accepted.txt');

/** `covers` is asked only while the pull request has the label. */
export function createAcceptLabel(name: string, { pull, action, label, runId }: Event): AcceptLabel {
  const isOurs = (other?: string) => other?.toLowerCase() === name.toLowerCase();

  /** Whether the label was added to the very commit that this run tests. */
  function sawItAdded(liveHead?: string): boolean {
    if (action === 'labeled' && isOurs(label)) return true;
    // In a workflow that labels do not start, the label is added after the event, and the job is then run again.
    return pull?.labels.some((each) => isOurs(each.name)) ? action === 'opened' : liveHead === pull?.head.sha;
  }

  return {
    name,
    isAmong: (labels) => labels.some(isOurs),
    async covers({ path, hash, liveHead }) {
      const prefix = `agent-evals-accepted-${pull?.number ?? ''}-${shortHash([path, name.toLowerCase()])}-`;
      const key = `${prefix}${hash}-${runId}`;
      const findKey = (start: string) => restoreNewest([FILE], [start]).catch(() => undefined);
      if (!sawItAdded(liveHead)) {
        const newest = await findKey(prefix);
        return newest === undefined ? 'unknown' : newest.startsWith(`${prefix}${hash}-`) ? 'yes' : 'no';
      }
      try {
        if (!canSave()) throw new Error('this run may not write to the Actions cache');
        writeAtomically(FILE, [hash]);
        await saveEntry([FILE], key);
      } catch (error) {
        // Another job of this run, or an earlier attempt, may have saved the same.
        if (!(await findKey(key)))
          warn(
            `What the label covers could not be saved, so the next run will ask for it again: ${errorMessage(error)}`,
          );
      }
      return 'yes';
    },
  };
}
