import { once } from 'node:events';
import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { info, setFailed, setOutput } from '@actions/core';
import { errorMessage } from '../io/errors.js';
import { count } from '../io/text.js';
import type { RunOptions } from '../pipeline/plan/options.js';
import { baselineForBranch, baselineForPullRequest } from '../pipeline/plan/pull-request-baseline.js';
import { runSuite } from '../pipeline/commands/run.js';
import { cancelSignal } from '../process/cancel.js';
import { logText } from '../report/escape.js';
import { redactor } from '../run/secrets/redact.js';
import { earlierTrials } from './earlier-trials.js';
import { type Event, readEvent } from './event.js';
import { finish } from './finish.js';
import { type Inputs, readInputs } from './inputs.js';
import { type MatrixJob, nameJob } from './matrix-job.js';
import { createRemote, lazyApi } from './remote.js';
import { createReportContext } from './report-context.js';
import { buildOptions, prepare } from './start.js';
import { restoreCalls, restoreControl } from './stored-calls.js';

async function run(inputs: Inputs, event: Event, job: MatrixJob): Promise<void> {
  const { out, label } = job;
  const context = createReportContext(inputs, event, label);
  const remote = createRemote(lazyApi(inputs, event));
  const signal = cancelSignal();
  const command = inputs.command === 'baseline' ? 'baseline' : 'run';
  prepare(inputs, event, job);
  let options: Partial<RunOptions> = {};
  let shards = 0;
  const { results, project } = await runSuite(
    { command, suite: inputs.suite, out },
    {
      signal,
      reportContext: context,
      options: () => (options = buildOptions(inputs, event, job)),
      async findEarlier() {
        const earlier = await earlierTrials(inputs, event, job);
        shards = earlier.shards ?? 0;
        return { resume: earlier.folders, notes: earlier.notes };
      },
      async restoreCalls({ suite }) {
        if (suite.settings.gateway && options.cache !== 'off') await restoreCalls(job, event, shards);
      },
      async fetchControl({ changeBase }) {
        const [base] = changeBase?.commits ?? [];
        if (!base) return undefined;
        // The agent is set going first. A cancelled step has no time to wait for the download.
        await setImmediate();
        if (signal.aborted) return undefined;
        return Promise.race([restoreControl(job, base), once(signal, 'abort').then(() => undefined)]);
      },
      findBaseline: (opened) =>
        event.pull
          ? baselineForPullRequest(remote, opened, event.pull, inputs.acceptLabel, event.workflowFile)
          : baselineForBranch(remote, opened, event.defaultBranch),
      starting: (cases) => {
        info(`Running ${count(cases, 'case')}.`);
      },
    },
  );
  if (project && command === 'baseline' && results.verdict === 'pass')
    copyFileSync(project.baselineFile, join(out, 'baseline.json'));

  await finish(results, inputs, event, job, signal);
}

export async function main(): Promise<void> {
  try {
    const [inputs, event] = [readInputs(), readEvent()];
    const job = nameJob(inputs, event);
    if (inputs.command === 'report') await (await import('./report.js')).report(inputs, event, job.out);
    else if (inputs.command === 'compare') await (await import('./compare.js')).compare(inputs, event, job);
    else await run(inputs, event, job);
  } catch (error) {
    setOutput('verdict', 'error');
    setFailed(logText(redactor()(errorMessage(error))));
  }
}
