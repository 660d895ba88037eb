import { existsSync, mkdirSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import * as z from 'zod';
import { listCacheFiles, mergeCaches } from '../cache/store.js';
import { restoreNewest, saveEntry } from '../github/cache.js';
import { errorMessage } from '../io/errors.js';
import { distinct, shortHash, tryJson } from '../io/json.js';
import { writeAtomically } from '../io/write-atomically.js';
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

/** The files that are in the Actions cache already: in the default branch's entry, and in the one that this job would replace. */
const restoredSchema = z.object({ shared: z.array(z.string()), own: z.array(z.string()) });

/** A file, because it may be the post step that saves. Subfolders are not uploaded with the results. */
const restoredFile = ({ out }: MatrixJob): string => join(out, 'restored', 'calls.json');

const readRestored = (job: MatrixJob): z.infer<typeof restoredSchema> =>
  existsSync(restoredFile(job))
    ? restoredSchema.parse(tryJson(readFileSync(restoredFile(job), 'utf8')))
    : { shared: [], own: [] };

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
  const restored = new Map<string, string[]>();
  for (const owner of distinct(owners)) {
    rmSync(job.callsFolder, { recursive: true, force: true });
    try {
      // Only the default branch's own runs say what it asks.
      const references = owner === 'default' || event.onDefaultBranch;
      if (await restoreNewest([job.callsFolder], [callsPrefix(job, owner)]))
        mergeCaches(job.callsFolder, merged, { references });
      restored.set(owner, listCacheFiles(job.callsFolder));
    } catch (error) {
      warn(`The call cache could not be restored: ${errorMessage(error)}`);
    }
  }
  rmSync(job.callsFolder, { recursive: true, force: true });
  renameSync(merged, job.callsFolder);
  const lists = { shared: restored.get('default') ?? [], own: restored.get(refOwner(event)) ?? [] };
  writeAtomically(restoredFile(job), [JSON.stringify(lists)]);
}

/** Saves only if an answer was added or dropped. Any entry but the default branch's leaves out what that one holds. */
export async function saveCalls(job: MatrixJob, event: Event, { shard }: Inputs): Promise<void> {
  if (!existsSync(join(job.callsFolder, 'trials'))) return;
  const { shared, own } = readRestored(job);
  const owner = shard ? shardOwner(event, parseInt(shard)) : refOwner(event);
  const known = new Set([...shared, ...own]);
  const present = new Set(listCacheFiles(job.callsFolder));
  const elsewhere = new Set(owner === 'default' ? [] : shared);
  const added = [...present].some((file) => !known.has(file));
  const dropped = own.some((file) => !present.has(file) && !elsewhere.has(file));
  if (!added && !dropped) return;
  for (const file of elsewhere) rmSync(join(job.callsFolder, file), { force: true });
  await saveEntry([job.callsFolder], callsPrefix(job, owner) + unique(event, job));
}
