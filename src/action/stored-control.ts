import { copyFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { restoreNewest, saveEntry } from '../github/cache.js';
import { outputFiles } from '../pipeline/stored/run-folder.js';
import type { Results } from '../schema/results.js';
import type { Event } from './event.js';
import type { MatrixJob } from './matrix-job.js';

// The control travels from the default branch to pull requests in the Actions cache.

const controlPrefix = ({ suiteKey }: MatrixJob): string => `agent-evals-control-${suiteKey}-`;

/** The newest control of the base commit, or else the newest of any. Whether it may be used is decided when it is read. */
export async function restoreControl(job: MatrixJob, base: string): Promise<string | undefined> {
  rmSync(job.controlFile, { force: true });
  const prefix = controlPrefix(job);
  const key = await restoreNewest([job.controlFile], [`${prefix}${base}-`, prefix]).catch(() => undefined);
  return key && job.controlFile;
}

export async function saveControl(job: MatrixJob, event: Event, { control, run }: Results): Promise<void> {
  if (!control || !run.commit) return;
  copyFileSync(join(job.out, outputFiles.results), job.controlFile);
  await saveEntry([job.controlFile], `${controlPrefix(job)}${run.commit}-${event.runId}-${event.attempt}-${job.key}`);
}
