import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { isAncestorOnGitHub } from '../github/ancestry.js';
import { canSave, restoreNewest, saveEntry } from '../github/cache.js';
import { changedFiles } from '../github/pull-request.js';
import { asList, shortHash } from '../io/json.js';
import type { ProvisionalStore } from '../pipeline/job.js';
import { readBatches, writeBatches } from '../pipeline/stored/provisional-file.js';
import { isAmong, mergeBatches } from '../provisional/apply.js';
import type { Batch } from '../schema/provisional.js';
import type { Event } from './event.js';
import type { Inputs } from './inputs.js';
import type { MatrixJob } from './matrix-job.js';
import { lazyApi } from './remote.js';

// Provisional entries have a cache entry of their own, so that they outlive any control. Only the default branch writes
// it, and GitHub shows what a pull request writes to no run but that pull request's.

function nameEntry({ suiteKey }: MatrixJob, { baseline }: Inputs): { prefix: string; file: string } {
  const key = shortHash([suiteKey, ...asList(baseline)]);
  return { prefix: `agent-evals-provisional-${key}-`, file: join('.agent-evals', `provisional-${key}.json`) };
}

/** Those that the run of `base` left, or else the newest. */
async function restore(job: MatrixJob, inputs: Inputs, base?: string): Promise<Batch[] | undefined> {
  const { prefix, file } = nameEntry(job, inputs);
  // Whatever is here came with the checkout, or was left on a reused runner.
  rmSync(file, { force: true, recursive: true });
  const key = await restoreNewest([file], base ? [`${prefix}${base}-`, prefix] : [prefix]);
  return key === undefined ? undefined : readBatches(file);
}

/** What this step fetched. A batch among these that it does not hand on has been retired. */
let fetched: Batch[] = [];
/** What this step has stored, so that it does not store the same again. */
let lastSaved: string | undefined;

/** Keeps what an overlapping run has stored in the meantime, too. */
export async function saveProvisional(job: MatrixJob, event: Event, inputs: Inputs, ours: Batch[]): Promise<void> {
  const hash = shortHash(ours);
  if (!event.onDefaultBranch || hash === lastSaved) return;
  const stored = (await restore(job, inputs).catch(() => undefined)) ?? [];
  const kept = stored.filter((batch) => isAmong(batch, ours) || !isAmong(batch, fetched));
  const { prefix, file } = nameEntry(job, inputs);
  writeBatches(file, mergeBatches(kept, ours));
  await saveEntry([file], `${prefix}${event.testedSha}-${event.runId}-${event.attempt}-${job.key}-${hash}`);
  lastSaved = hash;
}

export function createProvisionalStore(inputs: Inputs, event: Event, job: MatrixJob): ProvisionalStore {
  const api = lazyApi(inputs, event);
  const { pull } = event;
  const orNothing = <Answer>(ask: () => Promise<Answer>) => (async () => ask())().catch(() => undefined);
  return {
    async fetch({ changeBase }) {
      const batches = await restore(job, inputs, changeBase?.commits[0]);
      fetched = batches ?? [];
      return batches;
    },
    async keep(batches) {
      // Saving to a read-only cache only warns, and the trials would then be paid for again in every run.
      if (!canSave()) throw new Error('this job may not write to the Actions cache');
      await saveProvisional(job, event, inputs, batches);
    },
    isAncestor: (from, to) => orNothing(() => isAncestorOnGitHub(api(), from, to)),
    listChangedFiles: pull && (() => orNothing(() => changedFiles(api(), pull.number))),
  };
}
