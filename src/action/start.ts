import { rmSync } from 'node:fs';
import { saveState } from '@actions/core';
import { ConfigError } from '../io/errors.js';
import type { RunOptions } from '../pipeline/plan/options.js';
import { defaultCache, defaultSubset, type Event } from './event.js';
import type { Inputs } from './inputs.js';
import { type MatrixJob, writeJobFile } from './matrix-job.js';

// How every command that runs trials begins.

export function prepare(inputs: Inputs, event: Event, job: MatrixJob): void {
  // Whatever is here was left on a reused runner, or came with the checkout.
  rmSync(job.out, { recursive: true, force: true });
  writeJobFile(job, inputs, event);
  rmSync(job.callsFolder, { recursive: true, force: true });
  saveState('started', 'true');
}

export function buildOptions(inputs: Inputs, event: Event, job: MatrixJob): Partial<RunOptions> {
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
