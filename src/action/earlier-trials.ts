import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { download, listArtifacts } from '../github/artifacts.js';
import { restoreAttempt } from '../github/cache.js';
import { checkoutOf } from '../process/git.js';
import { messageOf } from '../records/errors.js';
import { canonical } from '../records/json.js';
import { count } from '../records/text.js';
import { JOURNAL_HEAD } from '../records/trial.js';
import { validateStored } from '../records/validate.js';
import { readHead } from '../run/journal.js';
import { readJson } from '../suite/stored.js';
import { type Leg, LEG_FILE, legSchema } from './leg.js';

/** Folders of trials that are already paid for, and what to tell of them. */
interface Earlier {
  folders: string[];
  notes: string[];
}

async function lastAttempt({ journal, event, out }: Leg): Promise<Earlier> {
  if (event.attempt === 1) return { folders: [], notes: [] };
  let why = 'no earlier attempt left its trials in the cache';
  try {
    const restored = await restoreAttempt(journal.files, journal.cachePrefix, event.attempt);
    if (restored && readHead(out).commit === checkoutOf('.').commit) return { folders: [out], notes: [] };
    if (restored) why = 'the earlier attempt checked out another commit';
  } catch (error) {
    why = messageOf(error);
  }
  return { folders: [], notes: [`This is attempt ${event.attempt}, and it starts afresh: ${why}.`] };
}

async function shards({ shardPrefix, inputs, out }: Leg): Promise<Earlier> {
  const folders: string[] = [];
  const notes: string[] = [];
  const found = new Set<number>();
  let total = 0;
  const lost = (what: string) => (error: unknown) =>
    void notes.push(`${what} could not be fetched (${messageOf(error)}).`);
  for (const artifact of (await listArtifacts().catch(lost('The shards’ artifacts'))) ?? []) {
    const [, index, of] =
      (artifact.name.startsWith(shardPrefix) && /^(\d+)-of-(\d+)/.exec(artifact.name.slice(shardPrefix.length))) || [];
    if (!index) continue;
    const folder = join(out, 'shards', String(artifact.id));
    await download(artifact, folder).catch(lost(artifact.name));
    if (!existsSync(join(folder, JOURNAL_HEAD))) continue;
    // A merge that is itself a leg of a matrix takes only its own shards.
    const { matrix } = validateStored(legSchema, readJson(join(folder, LEG_FILE)), 'description of a shard');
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
  return { folders, notes };
}

/** This job's own earlier attempt comes first: its verdicts stand, even where a shard has since been run again. */
export async function earlierTrials(leg: Leg): Promise<Earlier> {
  const parts = [await lastAttempt(leg), ...(leg.inputs.command === 'merge' ? [await shards(leg)] : [])];
  return { folders: parts.flatMap(({ folders }) => folders), notes: parts.flatMap(({ notes }) => notes) };
}
