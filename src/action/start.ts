import { rmSync } from 'node:fs';
import { saveState } from '@actions/core';
import { ConfigError } from '../io/errors.js';
import type { JobWithFolder } from '../pipeline/job.js';
import { defaultCache, defaultSubset, type Event } from './event.js';
import type { Inputs } from './inputs.js';
import { type MatrixJob, writeJobFile } from './matrix-job.js';
import { createReportContext } from './report-context.js';

// How every command that runs trials begins.

export function prepare(inputs: Inputs, event: Event, job: MatrixJob): void {
  // Whatever is here was left on a reused runner, or came with the checkout.
  rmSync(job.out, { recursive: true, force: true });
  writeJobFile(job, inputs, event);
  rmSync(job.callsFolder, { recursive: true, force: true });
  saveState('started', 'true');
}

export function describeJob(inputs: Inputs, event: Event, job: MatrixJob): JobWithFolder {
  const comparing = inputs.command === 'compare';
  return {
    flags: { ...inputs.flags, out: job.out, cacheDir: job.callsFolder, asControl: event.onDefaultBranch && !comparing },
    defaults: {
      // A baseline has its own default.
      subset: inputs.command === 'baseline' ? undefined : comparing ? 'full' : defaultSubset(event),
      cache: defaultCache(event),
      resumeIfPossible: true,
      withoutSecrets: event.outsider !== undefined,
    },
    check() {
      inputs.check();
      if (event.name === 'pull_request_target')
        throw new ConfigError(
          'under `pull_request_target` this would either test the base branch or run a stranger’s code with your secrets. Use `pull_request`, and `command: report` to comment on forks.',
        );
    },
    reportContext: createReportContext(inputs, event, job.label),
  };
}
