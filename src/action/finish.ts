import { resolve } from 'node:path';
import { setFailed, setOutput } from '@actions/core';
import { outputFiles } from '../pipeline/stored/run-folder.js';
import { logText, oneLine } from '../report/escape.js';
import { headline } from '../report/summary.js';
import { terminalReport } from '../report/text/terminal.js';
import type { Results } from '../schema/results.js';
import { deliver, deliverVerdict } from './deliver.js';
import type { Event } from './event.js';
import type { Inputs } from './inputs.js';
import { logUntrusted, warn } from './log.js';
import type { MatrixJob } from './matrix-job.js';
import { failsTheJob } from './publish.js';
import { createReportContext } from './report-context.js';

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

/** Makes the verdict known while the run goes on with its follow-ups. */
export async function announce(results: Results, inputs: Inputs, event: Event, job: MatrixJob): Promise<void> {
  setOutputs(results, job.out);
  logUntrusted(
    `${oneLine(headline(results))}. That verdict is final. Further trials follow, for blame or for provisional entries.`,
  );
  await deliverVerdict(results, inputs, event, job);
}

/** Ends the main step of a run: its outputs, its log and its status, and then what leaves the runner. */
export async function finish(
  results: Results,
  inputs: Inputs,
  event: Event,
  job: MatrixJob,
  signal: AbortSignal,
): Promise<void> {
  setOutputs(results, job.out);
  logUntrusted(terminalReport(results, false, createReportContext(inputs, event, job.label)));
  const told = logText(oneLine(`${results.suite.name}: ${headline(results)}`));
  if (failsTheJob(results, inputs.advisory)) setFailed(told);
  else if (!['pass', 'skipped'].includes(results.verdict) && !results.run.shard) warn(told);
  // A cancelled step has seconds to live, and the post step minutes.
  if (!signal.aborted) await deliver(results, inputs, event, job);
}
