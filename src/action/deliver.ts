import { existsSync } from 'node:fs';
import { getState, saveState, setOutput, summary } from '@actions/core';
import { upload } from '../github/artifacts.js';
import { saveAttempt } from '../github/cache.js';
import { messageOf } from '../records/errors.js';
import type { Results } from '../records/results.js';
import { markdownReport } from '../report/markdown.js';
import type { Setting } from '../report/story.js';
import type { Leg } from './leg.js';
import { warn } from './log.js';
import { publish } from './publish.js';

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
    warn(`${failure}: ${messageOf(error)}`);
    return undefined;
  }
}

export async function summarise(results: Results, setting: Setting): Promise<void> {
  await summary
    .addRaw(markdownReport(results, setting))
    .write()
    .catch((error: unknown) => {
      warn(`The job summary could not be written: ${messageOf(error)}`);
    });
}

/** Everything that leaves the runner. What the main step does not get to, or fails at, the post step does. */
export async function deliver(leg: Leg, results: Results): Promise<void> {
  const { event, journal, setting } = leg;
  const cached = once(
    'cached',
    async () => {
      if (journal.files.every((file) => existsSync(file)))
        await saveAttempt(journal.files, journal.cachePrefix, event.attempt);
      return undefined;
    },
    'The trials could not be cached, so a re-run would pay for them again',
  );
  const artifact = await once(
    'artifact',
    async () => `${setting.run ?? ''}/artifacts/${(await upload(leg.artifactName, leg.out)) ?? ''}`,
    'results.json could not be uploaded',
  );
  setOutput('artifact-url', artifact ?? '');
  await once(
    'published',
    async () => {
      await summarise(results, { ...setting, artifact });
      // A shard decides nothing, and a baseline is no verdict on the commit.
      const reports = !leg.inputs.shard && leg.inputs.command !== 'baseline';
      if (reports)
        await publish(leg, results, {
          sha: event.sha,
          pull: event.pull?.number,
          stamp: { ...event, key: leg.key },
          setting: { ...setting, artifact },
        });
      return undefined;
    },
    'The report could not be posted',
  );
  await cached;
}
