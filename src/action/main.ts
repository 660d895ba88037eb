import { copyFileSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { getState, info, saveState, setFailed, setOutput } from '@actions/core';
import { ConfigError, errorMessage } from '../io/errors.js';
import { asList } from '../io/json.js';
import { count } from '../io/text.js';
import type { RunOptions } from '../pipeline/options.js';
import { compareBranch, comparePullRequest } from '../pipeline/pull-request-baseline.js';
import { readComparison, readResults } from '../pipeline/read-results.js';
import { runComparison } from '../pipeline/run-comparison.js';
import { runSuite } from '../pipeline/run-suite.js';
import { outputFiles } from '../pipeline/write-outputs.js';
import { cancelSignal } from '../process/cancel.js';
import { comparisonHeadline } from '../report/comparison.js';
import { logText, oneLine } from '../report/escape.js';
import { headline } from '../report/summary.js';
import { comparisonTerminal } from '../report/text/comparison.js';
import { terminalReport } from '../report/text/terminal.js';
import { redactor } from '../run/redact.js';
import { COMPARISON_FILE } from '../schema/comparison.js';
import type { Results } from '../schema/results.js';
import { deliver } from './deliver.js';
import { earlierTrials } from './earlier-trials.js';
import { defaultCache, defaultSubset, type Event, readEvent } from './event.js';
import { type Inputs, readInputs } from './inputs.js';
import { logUntrusted, warn } from './log.js';
import { type MatrixJob, nameJob, writeJobFile } from './matrix-job.js';
import { failsTheJob } from './publish.js';
import { createRemote, lazyApi } from './remote.js';
import { createReportContext } from './report-context.js';
import { restoreCalls, restoreControl } from './stored-calls.js';

function buildOptions(inputs: Inputs, event: Event, job: MatrixJob): Partial<RunOptions> {
  const options = inputs.checked();
  if (event.name === 'pull_request_target') {
    throw new ConfigError(
      'under `pull_request_target` this would either test the base branch or run a stranger’s code with your secrets. Use `pull_request`, and `command: report` to comment on forks.',
    );
  }
  // A baseline has its own default.
  const subset = inputs.command === 'baseline' ? undefined : defaultSubset(event);
  return {
    ...options,
    defaultSubset: subset,
    resumeIfPossible: true,
    defaultCache: defaultCache(event),
    cacheDir: job.callsFolder,
    withoutSecrets: event.outsider !== undefined,
    asControl: event.onDefaultBranch,
  };
}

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

function prepare(inputs: Inputs, event: Event, job: MatrixJob): void {
  // Whatever is here was left on a reused runner, or came with the checkout.
  rmSync(job.out, { recursive: true, force: true });
  writeJobFile(job, inputs, event);
  rmSync(job.callsFolder, { recursive: true, force: true });
  saveState('started', 'true');
}

async function compare(inputs: Inputs, event: Event, job: MatrixJob): Promise<void> {
  const signal = cancelSignal();
  prepare(inputs, event, job);
  const options = async () => {
    const given = buildOptions(inputs, event, job);
    const { folders: resume, notes } = await earlierTrials(inputs, event, job);
    if (given.cache && given.cache !== 'off') await restoreCalls(job, event, 0);
    return { ...given, resume, notes, defaultSubset: 'full', asControl: false, variants: asList(inputs.variant) };
  };
  const comparison = await runComparison({ suite: inputs.suite, out: job.out }, { signal, options });
  const outputs = {
    ...comparison.spent,
    verdict: comparison.complete ? '' : 'error',
    'results-path': resolve(job.out, COMPARISON_FILE),
  };
  for (const [name, value] of Object.entries(outputs)) setOutput(name, value ?? '');
  logUntrusted(comparisonTerminal(comparison));
  if (!comparison.complete) setFailed(comparisonHeadline(comparison));
  if (!signal.aborted) await deliver(comparison, inputs, event, job);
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
      async restore({ suite }, { baseline, changeBase }) {
        if (suite.settings.gateway && options.cache !== 'off') await restoreCalls(job, event, shards);
        const [base] = changeBase?.commits ?? [];
        return base && baseline && !inputs.shard ? restoreControl(job, base) : undefined;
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
    else await (inputs.command === 'compare' ? compare : run)(inputs, event, job);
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
