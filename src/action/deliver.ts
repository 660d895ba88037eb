import { existsSync } from 'node:fs';
import { getState, saveState, setOutput, summary } from '@actions/core';
import { upload } from '../github/artifacts.js';
import { saveAttempt } from '../github/cache.js';
import { errorMessage } from '../io/errors.js';
import type { ReportContext } from '../report/summary.js';
import { markdownReport } from '../report/text/markdown.js';
import type { Results } from '../schema/results.js';
import type { Event } from './event.js';
import type { Inputs } from './inputs.js';
import { warn } from './log.js';
import type { MatrixJob } from './matrix-job.js';
import { publish } from './publish.js';
import { lazyApi } from './remote.js';
import { createReportContext } from './report-context.js';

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

export async function summarise(results: Results, context: ReportContext): Promise<void> {
  await summary
    .addRaw(markdownReport(results, context))
    .write()
    .catch((error: unknown) => {
      warn(`The job summary could not be written: ${errorMessage(error)}`);
    });
}

/** Everything that leaves the runner. What the main step does not get to, or fails at, the post step does. */
export async function deliver(results: Results, inputs: Inputs, event: Event, job: MatrixJob): Promise<void> {
  const context = createReportContext(inputs, event, job.label);
  const cached = once(
    'cached',
    async () => {
      if (job.journalFiles.every((file) => existsSync(file)))
        await saveAttempt(job.journalFiles, job.cachePrefix, event.attempt);
      return undefined;
    },
    'The trials could not be cached, so a re-run would pay for them again',
  );
  const artifact = await once(
    'artifact',
    async () => `${context.run ?? ''}/artifacts/${(await upload(job.artifactName, job.out)) ?? ''}`,
    'results.json could not be uploaded',
  );
  setOutput('artifact-url', artifact ?? '');
  await once(
    'published',
    async () => {
      await summarise(results, { ...context, artifact });
      // A shard decides nothing, and a baseline is no verdict on the commit.
      const reports = !inputs.shard && inputs.command !== 'baseline';
      if (reports)
        await publish(
          results,
          {
            api: lazyApi(inputs, event),
            sha: event.sha,
            pull: event.pull?.number,
            stamp: { ...event, key: job.key },
            context: { ...context, artifact },
          },
          inputs.comment,
        );
      return undefined;
    },
    'The report could not be posted',
  );
  await cached;
}
