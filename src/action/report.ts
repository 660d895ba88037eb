import { join } from 'node:path';
import { setOutput } from '@actions/core';
import { explain } from '../github/api.js';
import { download, listArtifacts } from '../github/artifacts.js';
import { livePull } from '../github/pull-request.js';
import { ConfigError } from '../io/errors.js';
import { limits, MB } from '../io/limits.js';
import { readJson } from '../io/read-json.js';
import { validateStored } from '../io/validate.js';
import { readResults } from '../pipeline/stored/run-folder.js';
import { markdownReport } from '../report/text/markdown.js';
import { resultsSchema } from '../schema/results.js';
import { summarise } from './deliver.js';
import type { Event } from './event.js';
import type { Inputs } from './inputs.js';
import { warn } from './log.js';
import { ARTIFACT_PREFIX, JOB_FILE, jobFileSchema } from './matrix-job.js';
import { publish } from './publish.js';
import { lazyApi } from './remote.js';
import { createReportContext } from './report-context.js';

const MAX_REPORTS = 20;

/**
 * Posts another run's results, from a `workflow_run` workflow whose token can write. The pull request's code made that
 * artifact, so only validated data is taken from it, the report is rendered anew, and its pull request is checked.
 */
export async function report(inputs: Inputs, event: Event, out: string): Promise<void> {
  const api = lazyApi(inputs, event);
  const source = event.workflowRun;
  inputs.check();
  if (!source) throw new ConfigError('`command: report` runs only in a workflow that `workflow_run` starts.');
  const run = { ...event.repository, token: inputs.token, runId: source.id };
  const all = await listArtifacts(run).catch((error: unknown) => {
    throw new ConfigError(`the run’s artifacts could not be listed: ${explain(error, 'actions: read')}`);
  });
  const ours = all.filter(
    ({ name }) => name.startsWith(ARTIFACT_PREFIX) && !/-(shard-\d+-of-\d+|baseline|compare)-\w+-\d+$/.test(name),
  );
  const latest = [...new Map(ours.map((artifact) => [artifact.name.replace(/-\d+$/, ''), artifact])).values()];
  if (!latest.length) throw new ConfigError(`run ${source.id} uploaded no results, so there is nothing to report.`);
  if (latest.length > MAX_REPORTS)
    throw new ConfigError(`run ${source.id} has over ${MAX_REPORTS} artifacts of results, which is the limit.`);

  const verdicts: string[] = [];
  for (const artifact of latest) {
    if (artifact.size > limits.dataFileBytes)
      throw new ConfigError(`an artifact is over the limit of ${limits.dataFileBytes / MB} MB.`);
    const folder = join(process.env.RUNNER_TEMP ?? '.', out, String(artifact.id));
    await download(artifact, folder, run);
    const { key, label, pull } = validateStored(
      jobFileSchema,
      readJson(join(folder, JOB_FILE)),
      'description of a job',
    );
    const results = readResults(folder, limits.dataFileBytes);
    const live = pull === undefined ? undefined : await livePull(api(), pull);
    if (
      live &&
      (live.headRepository !== source.head_repository?.full_name ||
        (live.head !== source.head_sha && live.headBranch !== source.head_branch))
    ) {
      throw new ConfigError(
        `the artifact names pull request ${pull ?? ''}, which is not the one that run ${source.id} tested. Nothing was posted.`,
      );
    }
    const current = live?.head === source.head_sha;
    if (live && !current) warn('The pull request has moved on since that run, so its comment is left as it is.');
    results.run.notes.unshift('These results were made by the pull request’s own code.');
    const address = `${event.home}/actions/runs/${source.id}`;
    const context = {
      ...createReportContext(inputs, event, label),
      blob: `${event.home}/blob/${source.head_sha}`,
      run: address,
      artifact: `${address}/artifacts/${artifact.id}`,
      pullRequest: live !== undefined,
    };
    await summarise(markdownReport(results, context));
    await publish(
      results,
      {
        api,
        sha: source.head_sha,
        pull: current ? pull : undefined,
        stamp: { key, runId: source.id, attempt: source.run_attempt },
        context,
      },
      inputs.comment,
    );
    verdicts.push(results.verdict);
  }
  setOutput(
    'verdict',
    resultsSchema.shape.verdict.options.find((verdict) => verdicts.includes(verdict)),
  );
}
