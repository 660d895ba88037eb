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
import { comment, publish } from './publish.js';
import { lazyApi } from './remote.js';
import { createReportContext } from './report-context.js';
import { saveCalls, saveControl } from './stored-calls.js';

/** Does a piece of work unless the main step has done it, and notes for the post step that it is done. */
async function once(
  name: string,
  work: () => Promise<string | undefined>,
  failure: string,
): Promise<string | undefined> {
  if (getState(name)) return getState(name);
  try {
    const value = await work();
    saveState(name, value ?? 'done');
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

/** Everything that leaves the runner. What the main step does not get to, or fails at, the post step does. */
export async function deliver(
  results: Results | VariantComparison,
  inputs: Inputs,
  event: Event,
  job: MatrixJob,
): Promise<void> {
  const context = createReportContext(inputs, event, job.label);
  const cached = once(
    'cached',
    async () => {
      if (job.journalFiles.every((file) => existsSync(file)))
        await saveEntry(job.journalFiles, journalKey(job.cachePrefix, event));
      return undefined;
    },
    'The trials could not be cached, so a re-run would pay for them again',
  );
  let key = getState('key') || job.key;
  const artifact = await once(
    'artifact',
    async () => {
      const uploaded = await uploadUnderFreeName(inputs, event);
      saveState('key', (key = uploaded.key));
      return `${context.run ?? ''}/artifacts/${uploaded.id ?? ''}`;
    },
    'results.json could not be uploaded',
  );
  setOutput('artifact-url', artifact ?? '');
  await once(
    'published',
    async () => {
      const destination = {
        api: lazyApi(inputs, event),
        sha: event.sha,
        pull: event.pull?.number,
        stamp: { ...event, key },
        context: { ...context, artifact },
      };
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
  await once(
    'control',
    () => saveControl(job, event, results).then(() => undefined),
    'The control could not be saved, so pull requests cannot be excused by this run',
  );
}

/** Delivers what the main step left in its folder. */
export async function deliverFromDisk(): Promise<void> {
  const inputs = readInputs();
  const event = readEvent();
  const job = nameJob(inputs, event);
  const results = inputs.command === 'compare' ? readComparison(job.out) : readResults(job.out);
  await deliver(results, inputs, event, job);
}
