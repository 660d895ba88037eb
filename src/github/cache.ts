// The cache carries a journal from one attempt of a workflow run to the next. It is never a baseline: entries expire,
// and a pull request's own entry would shadow the default branch's.

async function service() {
  const cache = await import('@actions/cache');
  if (cache.isFeatureAvailable()) return cache;
  throw new Error('this runner has no cache service');
}

/** Entries cannot be changed, so each attempt saves its own, and the newest is restored. */
export async function saveAttempt(files: string[], prefix: string, attempt: number): Promise<void> {
  if ((await (await service()).saveCache(files, `${prefix}${attempt}`)) === -1)
    throw new Error('the cache service did not take it');
}

export async function restoreAttempt(files: string[], prefix: string, attempt: number): Promise<boolean> {
  return (await (await service()).restoreCache(files, `${prefix}${attempt - 1}`, [prefix])) !== undefined;
}
