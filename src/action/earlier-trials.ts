import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { download, listArtifacts } from '../github/artifacts.js';
import { restoreNewest } from '../github/cache.js';
import { errorMessage } from '../io/errors.js';
import { canonical } from '../io/json.js';
import { readJson } from '../io/read-json.js';
import { count } from '../io/text.js';
import { validateStored } from '../io/validate.js';
import { JOURNAL_HEAD } from '../schema/trial.js';
import type { Event } from './event.js';
import type { Inputs } from './inputs.js';
import { JOB_FILE, jobFileSchema, journalKey, type MatrixJob, twinKey } from './matrix-job.js';

/** Folders of trials that are already paid for, and what to tell of them. */
interface Earlier {
  folders: string[];
  notes: string[];
  /** How many shards the run has. */
  shards?: number;
}

/** The trials of an earlier attempt, or of an earlier run on the same commit of a pull request. */
async function lastAttempt({ journalFiles, cachePrefix, out }: MatrixJob, event: Event): Promise<Earlier> {
  if (event.attempt === 1 && !event.pull) return { folders: [], notes: [] };
  let why = 'no earlier attempt left its trials in the cache';
  try {
    const key = await restoreNewest(journalFiles, [cachePrefix]);
    // What this very attempt saved is another job's, and so may any entry be once two jobs have been seen to share the key.
    const shared =
      key &&
      (key === journalKey(cachePrefix, event) ||
        (await restoreNewest([join(out, JOB_FILE)], [twinKey(cachePrefix)], true)));
    if (key && !shared) return { folders: [out], notes: [] };
    if (shared) why = 'another job has the same inputs, so the cached trials may be its own. Give each a `name`';
    for (const file of journalFiles) rmSync(file, { force: true, recursive: true });
  } catch (error) {
    why = errorMessage(error);
  }
  return {
    folders: [],
    notes: event.attempt > 1 ? [`This is attempt ${event.attempt}, and it starts afresh: ${why}.`] : [],
  };
}

async function shards({ shardPrefix, out }: MatrixJob, inputs: Inputs): Promise<Earlier> {
  const folders: string[] = [];
  const notes: string[] = [];
  const found = new Set<number>();
  let total = 0;
  const lost = (what: string) => (error: unknown) =>
    void notes.push(`${what} could not be fetched (${errorMessage(error)}).`);
  for (const artifact of (await listArtifacts().catch(lost('The shards’ artifacts'))) ?? []) {
    const [, index, of] =
      (artifact.name.startsWith(shardPrefix) && /^(\d+)-of-(\d+)/.exec(artifact.name.slice(shardPrefix.length))) || [];
    if (!index) continue;
    const folder = join(out, 'shards', String(artifact.id));
    await download(artifact, folder).catch(lost(artifact.name));
    if (!existsSync(join(folder, JOURNAL_HEAD))) continue;
    // A merge that is itself a job of a matrix takes only its own shards.
    const { matrix } = validateStored(jobFileSchema, readJson(join(folder, JOB_FILE)), 'description of a shard');
    if (
      Object.entries(inputs.matrix).some(
        ([name, value]) => name in matrix && canonical(matrix[name]) !== canonical(value),
      )
    )
      continue;
    folders.push(folder);
    found.add(Number(index));
    total = Number(of);
  }
  if (!found.size) notes.push('No shard left any trials, so this job ran whatever was wanted.');
  else if (found.size < total)
    notes.push(`${count(total - found.size, 'shard')} of ${total} left no trials, so this job ran them.`);
  return { folders, notes, shards: total };
}

/** This job's own earlier attempt comes first: its verdicts stand, even where a shard has since been run again. */
export async function earlierTrials(inputs: Inputs, event: Event, job: MatrixJob): Promise<Earlier> {
  const parts = [await lastAttempt(job, event), ...(inputs.command === 'merge' ? [await shards(job, inputs)] : [])];
  return {
    folders: parts.flatMap(({ folders }) => folders),
    notes: parts.flatMap(({ notes }) => notes),
    shards: parts.at(-1)?.shards,
  };
}
