// The Actions cache carries a journal from one run on a commit to the next. It is never a baseline: entries expire, and a
// pull request's own entry would shadow the default branch's.

import { warning } from '@actions/core';

async function service() {
  const cache = await import('@actions/cache');
  if (cache.isFeatureAvailable()) return cache;
  throw new Error('this runner has no cache service');
}

const cacheMode = (): string => process.env.ACTIONS_CACHE_MODE?.trim().toLowerCase() ?? '';

/** GitHub gives a read-only cache to triggers that an outsider can start, and to a job whose `cache-mode` asks for one. */
export const canSave = (): boolean => !['read', 'none'].includes(cacheMode());

let toldReadOnly = false;

function tellReadOnly(): void {
  if (!toldReadOnly)
    warning(
      `Nothing is saved for later runs, because this job may not write to the Actions cache: its \`cache-mode\` is \`${cacheMode()}\`. GitHub sets that for triggers such as \`issue_comment\` and \`workflow_run\`.`,
    );
  toldReadOnly = true;
}

/** An entry cannot be changed, so each save needs a key of its own. Where none may be saved, one warning says so for all. */
export async function saveEntry(files: string[], key: string): Promise<void> {
  if (!canSave()) tellReadOnly();
  else if ((await (await service()).saveCache(files, key)) === -1) throw new Error('the cache service did not take it');
}

/** Restores the newest entry under the first of the prefixes that has any, and gives its key. */
export const restoreNewest = async (
  files: string[],
  prefixes: [string, ...string[]],
  lookupOnly = false,
): Promise<string | undefined> => (await service()).restoreCache(files, prefixes[0], prefixes, { lookupOnly });
