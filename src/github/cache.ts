// The Actions cache carries a journal from one run on a commit to the next. It is never a baseline: entries expire, and a
// pull request's own entry would shadow the default branch's.

async function service() {
  const cache = await import('@actions/cache');
  if (cache.isFeatureAvailable()) return cache;
  throw new Error('this runner has no cache service');
}

/** An entry cannot be changed, so each save needs a key of its own. */
export async function saveEntry(files: string[], key: string): Promise<void> {
  if ((await (await service()).saveCache(files, key)) === -1) throw new Error('the cache service did not take it');
}

/** Restores the newest entry under the first of the prefixes that has any, and gives its key. */
export const restoreNewest = async (
  files: string[],
  prefixes: [string, ...string[]],
  lookupOnly = false,
): Promise<string | undefined> => (await service()).restoreCache(files, prefixes[0], prefixes, { lookupOnly });
