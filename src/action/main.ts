import { copyFileSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { getState, info, saveState, setFailed, setOutput } from '@actions/core';
import { evaluate } from '../job/evaluate.js';
import type { JobOptions } from '../job/options.js';
import { outputFiles } from '../job/outputs.js';
import { cancelSignal } from '../process/cancel.js';
import { ConfigError, messageOf } from '../records/errors.js';
import type { Results } from '../records/results.js';
import { count } from '../records/text.js';
import { logText, oneLine } from '../report/escape.js';
import { headline } from '../report/story.js';
import { terminalReport } from '../report/terminal.js';
import { redactor } from '../run/redact.js';
import { writeWhole } from '../run/write-whole.js';
import { readResults } from '../suite/stored.js';
import { compare } from './compare.js';
import { deliver } from './deliver.js';
import { earlierTrials } from './earlier-trials.js';
import { defaultSubset } from './event.js';
import { Leg, LEG_FILE } from './leg.js';
import { logUntrusted, warn } from './log.js';
import { failsTheJob } from './publish.js';

async function optionsOf(leg: Leg): Promise<Partial<JobOptions>> {
  const { inputs, event } = leg;
  const options = inputs.checked();
  if (event.name === 'pull_request_target') {
    throw new ConfigError(
      'under `pull_request_target` this would either test the base branch or run a stranger’s code with your secrets. Use `pull_request`, and `command: report` to comment on forks.',
    );
  }
  const { folders, notes } = await earlierTrials(leg);
  // Earlier trials bring their own subset, and a baseline has its own default.
  const subset = inputs.subset ?? (folders.length || inputs.command === 'baseline' ? undefined : defaultSubset(event));
  return { ...options, subset, resume: folders, notes };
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

async function run(leg: Leg): Promise<void> {
  const { inputs, out, setting } = leg;
  const signal = cancelSignal();
  const command = inputs.command === 'baseline' ? 'baseline' : 'run';
  // Whatever is here was left on a reused runner, or came with the checkout.
  rmSync(out, { recursive: true, force: true });
  writeWhole(join(out, LEG_FILE), [JSON.stringify(leg.description)]);
  saveState('started', 'true');
  const { results, plan } = await evaluate(
    { command, suite: inputs.suite, out },
    {
      signal,
      setting,
      options: () => optionsOf(leg),
      compare: (project) => compare(leg, project),
      planned: ({ cases }) => {
        info(`Running ${count(cases.length, 'case')}.`);
      },
    },
  );
  if (plan && command === 'baseline' && results.verdict === 'pass')
    copyFileSync(plan.baselineFile, join(out, 'baseline.json'));

  setOutputs(results, out);
  logUntrusted(terminalReport(results, false, setting));
  const told = logText(oneLine(`${results.suite.name}: ${headline(results)}`));
  if (failsTheJob(results, inputs.advisory)) setFailed(told);
  else if (!['pass', 'skipped'].includes(results.verdict) && !results.run.shard) warn(told);
  // A cancelled step has seconds to live, and the post step minutes.
  if (!signal.aborted) await deliver(leg, results);
}

export async function main(): Promise<void> {
  try {
    const leg = new Leg();
    await (leg.inputs.command === 'report' ? (await import('./report.js')).report(leg) : run(leg));
  } catch (error) {
    setOutput('verdict', 'error');
    setFailed(logText(redactor()(messageOf(error))));
  }
}

/** Runs when the job ends, however the main step did. */
export async function post(): Promise<void> {
  if (!getState('started') || ['cached', 'artifact', 'published'].every(getState)) return;
  try {
    const leg = new Leg();
    await deliver(leg, readResults(leg.out));
  } catch (error) {
    warn(`The results could not be delivered: ${messageOf(error)}`);
  }
}
