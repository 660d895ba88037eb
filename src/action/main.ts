import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { info, setFailed, setOutput } from '@actions/core';
import { errorMessage } from '../io/errors.js';
import { count } from '../io/text.js';
import { runSuite } from '../pipeline/commands/run.js';
import type { RunReport } from '../pipeline/conclude/conclude-run.js';
import { cancelSignal } from '../process/cancel.js';
import { logText } from '../report/escape.js';
import { redactor } from '../run/secrets/redact.js';
import { type Event, readEvent } from './event.js';
import { announce, finish } from './finish.js';
import { type Inputs, readInputs } from './inputs.js';
import { type MatrixJob, nameJob } from './matrix-job.js';
import { describeJob, prepare } from './start.js';
import { createStorage } from './storage.js';

async function run(inputs: Inputs, event: Event, job: MatrixJob): Promise<void> {
  const signal = cancelSignal();
  prepare(inputs, event, job);
  const starting = (cases: number) => {
    info(`Running ${count(cases, 'case')}.`);
  };
  const onVerdict = ({ results }: RunReport) => announce(results, inputs, event, job);
  const storage = createStorage(inputs, event, job, signal);
  const { report } = await runSuite(describeJob(inputs, event, job), { signal, starting, onVerdict }, storage);
  const { results, project } = report;
  if (project && inputs.command === 'baseline' && results.verdict === 'pass')
    copyFileSync(project.baselineFile, join(job.out, 'baseline.json'));
  await finish(results, inputs, event, job, signal);
}

export async function main(): Promise<void> {
  try {
    const inputs = readInputs();
    const event = readEvent();
    const job = nameJob(inputs, event);
    if (inputs.command === 'report') await (await import('./report.js')).report(inputs, event, job.out);
    else if (inputs.command === 'compare') await (await import('./compare.js')).compare(inputs, event, job);
    else await run(inputs, event, job);
  } catch (error) {
    setOutput('verdict', 'error');
    setFailed(logText(redactor()(errorMessage(error))));
  }
}
