import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { getState, saveState, setOutput, summary } from '@actions/core';
import { upload } from '../github/artifacts.js';
import { saveEntry } from '../github/cache.js';
import { errorMessage } from '../io/errors.js';
import { readComparison, readResults } from '../pipeline/stored/run-folder.js';
import { comparisonMarkdown } from '../report/text/comparison.js';
import { markdownReport } from '../report/text/markdown.js';
import type { VariantComparison } from '../schema/comparison.js';
import type { Results } from '../schema/results.js';
import { type Event, readEvent } from './event.js';
import { type Inputs, readInputs } from './inputs.js';
import { warn } from './log.js';
import { JOB_FILE, journalKey, type MatrixJob, nameJob, twinKey, writeJobFile } from './matrix-job.js';
import { comment, type Destination, publish } from './publish.js';
import { lazyApi } from './remote.js';
import { createReportContext } from './report-context.js';
import { saveCalls } from './stored-calls.js';
import { saveControl } from './stored-control.js';
import { saveProvisional } from './stored-provisional.js';

/** The runner shows saved state only to the post step, and the main step needs its own too. */
const saved = new Map<string, string>();
const recall = (name: string): string => saved.get(name) ?? getState(name);

function remember(name: string, value: string): void {
  saved.set(name, value);
  saveState(name, value);
}

/** Does a piece of work unless the main step has done it, and notes for the post step that it is done. */
async function once(
  name: string,
  work: () => Promise<string | undefined>,
  failure: string,
): Promise<string | undefined> {
  if (recall(name)) return recall(name);
  try {
    const value = await work();
    remember(name, value ?? 'done');
    return value;
  } catch (error) {
    warn(`${failure}: ${errorMessage(error)}`);
    return undefined;
  }
}

export async function summarise(report: string): Promise<void> {
  await summary
    .addRaw(report)
    .write()
    .catch((error: unknown) => {
      warn(`The job summary could not be written: ${errorMessage(error)}`);
    });
}

const MAX_TWIN_JOBS = 20;

/**
 * Two calls of one reusable workflow look alike from the inside. The second finds its artifact's name taken, and then takes
 * another key, so that neither job's comment replaces the other's.
 */
async function uploadUnderFreeName(inputs: Inputs, event: Event): Promise<{ id?: number; key: string }> {
  for (let twin = 0; ; twin++) {
    const job = nameJob(inputs, event, twin);
    writeJobFile(job, inputs, event);
    try {
      return { id: await upload(job.artifactName, job.out), key: job.key };
    } catch (error) {
      if (twin === MAX_TWIN_JOBS || !/\b409\b|already exists/.test(errorMessage(error))) throw error;
      if (twin) continue;
      warn(
        'Another job of this run uses the Action with the same inputs. Give each its own `name`, so that their comments and re-runs stay apart.',
      );
      await saveEntry([join(job.out, JOB_FILE)], twinKey(job.cachePrefix)).catch(() => undefined);
    }
  }
}

const findDestination = (inputs: Inputs, event: Event, job: MatrixJob, artifact?: string): Destination => ({
  api: lazyApi(inputs, event),
  sha: event.sha,
  pull: event.pull?.number,
  stamp: { ...event, key: recall('key') || job.key },
  context: { ...createReportContext(inputs, event, job.label), artifact },
  posted: Number(recall('check')) || undefined,
});

const keepControl = (results: Results, event: Event, job: MatrixJob) =>
  once(
    'control',
    () => saveControl(job, event, results).then(() => undefined),
    'The control could not be saved, so pull requests cannot be excused by this run',
  );

/** What others are waiting for, ahead of a run's follow-ups. `deliver` later brings the same comment and check up to date. */
export async function deliverVerdict(results: Results, inputs: Inputs, event: Event, job: MatrixJob): Promise<void> {
  const check = await publish(results, findDestination(inputs, event, job), inputs.comment);
  if (check !== undefined) remember('check', String(check));
  await keepControl(results, event, job);
}

/** Everything that leaves the runner. What the main step does not get to, or fails at, the post step does. */
export async function deliver(
  results: Results | VariantComparison,
  inputs: Inputs,
  event: Event,
  job: MatrixJob,
): Promise<void> {
  const context = createReportContext(inputs, event, job.label);
  // These cost the most to lose, and a cancelled job has little time.
  await once(
    'provisional',
    async () => {
      if (!('variants' in results) && results.provisional)
        await saveProvisional(job, event, inputs, results.provisional);
      return undefined;
    },
    'The provisional entries could not be saved, so the next run pays for the new ones again',
  );
  const cached = once(
    'cached',
    async () => {
      if (job.journalFiles.every((file) => existsSync(file)))
        await saveEntry(job.journalFiles, journalKey(job.cachePrefix, event));
      return undefined;
    },
    'The trials could not be cached, so a re-run would pay for them again',
  );
  const artifact = await once(
    'artifact',
    async () => {
      const uploaded = await uploadUnderFreeName(inputs, event);
      remember('key', uploaded.key);
      return `${context.run ?? ''}/artifacts/${uploaded.id ?? ''}`;
    },
    'results.json could not be uploaded',
  );
  setOutput('artifact-url', artifact ?? '');
  await once(
    'published',
    async () => {
      const destination = findDestination(inputs, event, job, artifact);
      if ('variants' in results) {
        const report = comparisonMarkdown(results, destination.context);
        await summarise(report);
        await comment({ verdict: results.complete ? 'pass' : 'error' }, destination, report, inputs.comment);
        return undefined;
      }
      await summarise(markdownReport(results, destination.context));
      // A shard decides nothing, and a baseline is no verdict on the commit.
      if (!inputs.shard && inputs.command !== 'baseline') await publish(results, destination, inputs.comment);
      return undefined;
    },
    'The report could not be posted',
  );
  await cached;
  await once(
    'calls',
    () => saveCalls(job, event, inputs).then(() => undefined),
    'The call cache could not be saved, so the next run pays again',
  );
  if ('variants' in results) return;
  await keepControl(results, event, job);
}

/** Delivers what the main step left in its folder. */
export async function deliverFromDisk(): Promise<void> {
  const inputs = readInputs();
  const event = readEvent();
  const job = nameJob(inputs, event);
  const results = inputs.command === 'compare' ? readComparison(job.out) : readResults(job.out);
  await deliver(results, inputs, event, job);
}
