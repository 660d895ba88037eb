import { resolve } from 'node:path';
import { setFailed, setOutput } from '@actions/core';
import { asList } from '../io/json.js';
import { compareVariants } from '../pipeline/commands/compare.js';
import { cancelSignal } from '../process/cancel.js';
import { comparisonHeadline } from '../report/comparison.js';
import { comparisonTerminal } from '../report/text/comparison.js';
import { COMPARISON_FILE } from '../schema/comparison.js';
import { deliver } from './deliver.js';
import type { Event } from './event.js';
import type { Inputs } from './inputs.js';
import { logUntrusted } from './log.js';
import type { MatrixJob } from './matrix-job.js';
import { describeJob, prepare } from './start.js';
import { createStorage } from './storage.js';

/** `command: compare`, which runs the suite once for each variant. */
export async function compare(inputs: Inputs, event: Event, job: MatrixJob): Promise<void> {
  const signal = cancelSignal();
  prepare(inputs, event, job);
  const storage = createStorage(inputs, event, job, signal);
  const { report } = await compareVariants(
    describeJob(inputs, event, job),
    { signal },
    asList(inputs.variant),
    storage,
  );
  const { comparison } = report;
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
