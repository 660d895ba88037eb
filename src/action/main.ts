import { once } from 'node:events';
import { copyFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { getState, info, setFailed, setOutput } from '@actions/core';
import { errorMessage } from '../io/errors.js';
import { count } from '../io/text.js';
import type { RunOptions } from '../pipeline/options.js';
import { compareBranch, comparePullRequest } from '../pipeline/pull-request-baseline.js';
import { readComparison, readResults } from '../pipeline/read-results.js';
import { runSuite } from '../pipeline/run-suite.js';
import { outputFiles } from '../pipeline/write-outputs.js';
import { cancelSignal } from '../process/cancel.js';
import { logText, oneLine } from '../report/escape.js';
import { headline } from '../report/summary.js';
import { terminalReport } from '../report/text/terminal.js';
import { redactor } from '../run/redact.js';
import type { Results } from '../schema/results.js';
import { deliver } from './deliver.js';
import { earlierTrials } from './earlier-trials.js';
import { type Event, readEvent } from './event.js';
import { type Inputs, readInputs } from './inputs.js';
import { logUntrusted, warn } from './log.js';
import { type MatrixJob, nameJob } from './matrix-job.js';
import { failsTheJob } from './publish.js';
import { createRemote, lazyApi } from './remote.js';
import { createReportContext } from './report-context.js';
import { buildOptions, prepare } from './start.js';
import { restoreCalls, restoreControl } from './stored-calls.js';

function setOutputs({ verdict, summary, findings }: Results, out: string): void {
  const outputs = {
    verdict,
    'pass-rate': summary.passRate,
    regressions: findings.filter(({ level }) => level === 'fail').length,
    tokens: summary.tokens,
    cost: summary.cost,
    'results-path': resolve(out, outputFiles.results),
  };
  for (const [name, value] of Object.entries(outputs)) setOutput(name, value ?? '');
}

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
      compare: (opened) =>
        event.pull
          ? comparePullRequest(remote, opened, event.pull, inputs.acceptLabel, event.workflowFile)
          : compareBranch(remote, opened, event.defaultBranch),
      starting: (cases) => {
        info(`Running ${count(cases, 'case')}.`);
      },
    },
  );
  if (project && command === 'baseline' && results.verdict === 'pass')
    copyFileSync(project.baselineFile, join(out, 'baseline.json'));

  setOutputs(results, out);
  logUntrusted(terminalReport(results, false, context));
  const told = logText(oneLine(`${results.suite.name}: ${headline(results)}`));
  if (failsTheJob(results, inputs.advisory)) setFailed(told);
  else if (!['pass', 'skipped'].includes(results.verdict) && !results.run.shard) warn(told);
  // A cancelled step has seconds to live, and the post step minutes.
  if (!signal.aborted) await deliver(results, inputs, event, job);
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

/** Runs when the job ends, however the main step did. */
export async function post(): Promise<void> {
  if (!getState('started') || ['cached', 'calls', 'control', 'artifact', 'published'].every(getState)) return;
  try {
    const [inputs, event] = [readInputs(), readEvent()];
    const job = nameJob(inputs, event);
    const results = inputs.command === 'compare' ? readComparison(job.out) : readResults(job.out);
    await deliver(results, inputs, event, job);
  } catch (error) {
    warn(`The results could not be delivered: ${errorMessage(error)}`);
  }
}
