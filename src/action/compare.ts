import { resolve } from 'node:path';
import { setFailed, setOutput } from '@actions/core';
import { asList } from '../io/json.js';
import { runComparison } from '../pipeline/conclude/comparison.js';
import { cancelSignal } from '../process/cancel.js';
import { comparisonHeadline } from '../report/comparison.js';
import { comparisonTerminal } from '../report/text/comparison.js';
import { COMPARISON_FILE } from '../schema/comparison.js';
import { deliver } from './deliver.js';
import { earlierTrials } from './earlier-trials.js';
import type { Event } from './event.js';
import type { Inputs } from './inputs.js';
import { logUntrusted } from './log.js';
import type { MatrixJob } from './matrix-job.js';
import { buildOptions, prepare } from './start.js';
import { restoreCalls } from './stored-calls.js';

/** `command: compare`, which runs the suite once for each variant. */
export async function compare(inputs: Inputs, event: Event, job: MatrixJob): Promise<void> {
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
