import { existsSync, mkdirSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { mergeCaches } from '../cache/store.js';
import { restoreNewest, saveEntry } from '../github/cache.js';
import { errorMessage } from '../io/errors.js';
import { distinct, shortHash } from '../io/json.js';
import type { Event } from './event.js';
import type { Inputs } from './inputs.js';
import { warn } from './log.js';
import type { MatrixJob } from './matrix-job.js';

// The call cache travels in the Actions cache. An entry there cannot be changed, and a pull request's own
// would shadow the default branch's, so the two have separate prefixes and are merged here.

const callsPrefix = ({ suiteKey }: MatrixJob, owner: string): string => `agent-evals-calls-${suiteKey}-${owner}-`;
const refOwner = ({ onDefaultBranch, ref }: Event): string => (onDefaultBranch ? 'default' : shortHash(ref));
const shardOwner = ({ runId }: Event, index: number): string => `shard-${runId}-${index}`;
const unique = ({ runId, attempt }: Event, { key }: MatrixJob): string => `${runId}-${attempt}-${key}`;

/** Losing an entry costs calls and nothing else, so a failure only warns. */
export async function restoreCalls(job: MatrixJob, event: Event, shards: number): Promise<void> {
  const merged = `${job.callsFolder}-merged`;
  const owners = [
    'default',
    refOwner(event),
    ...Array.from({ length: shards }, (_, index) => shardOwner(event, index + 1)),
  ];
  // Whatever is here came with the checkout, or was left on a reused runner.
  rmSync(merged, { recursive: true, force: true });
  mkdirSync(merged, { recursive: true });
  for (const owner of distinct(owners)) {
    rmSync(job.callsFolder, { recursive: true, force: true });
    try {
      if (await restoreNewest([job.callsFolder], [callsPrefix(job, owner)])) mergeCaches(job.callsFolder, merged);
    } catch (error) {
      warn(`The call cache could not be restored: ${errorMessage(error)}`);
    }
  }
  rmSync(job.callsFolder, { recursive: true, force: true });
  renameSync(merged, job.callsFolder);
}

export async function saveCalls(job: MatrixJob, event: Event, { shard }: Inputs): Promise<void> {
  if (!existsSync(join(job.callsFolder, 'trials'))) return;
  const owner = shard ? shardOwner(event, parseInt(shard)) : refOwner(event);
  await saveEntry([job.callsFolder], callsPrefix(job, owner) + unique(event, job));
}
