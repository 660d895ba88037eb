import { once } from 'node:events';
import { setImmediate } from 'node:timers/promises';
import type { Storage } from '../pipeline/job.js';
import {
  baselineForBranch,
  baselineForMergeGroup,
  baselineForPullRequest,
} from '../pipeline/plan/pull-request-baseline.js';
import { createAcceptLabel } from './accept-label.js';
import { earlierTrials } from './earlier-trials.js';
import type { Event } from './event.js';
import type { Inputs } from './inputs.js';
import type { MatrixJob } from './matrix-job.js';
import { createRemote, lazyApi } from './remote.js';
import { restoreCalls } from './stored-calls.js';
import { restoreControl } from './stored-control.js';
import { findTouched } from './touched-files.js';
import { createProvisionalStore } from './stored-provisional.js';

/** What the pipeline fetches from GitHub: the base branch's files, and what earlier jobs left in caches and artifacts. */
export function createStorage(inputs: Inputs, event: Event, job: MatrixJob, signal: AbortSignal): Storage {
  const remote = createRemote(lazyApi(inputs, event));
  // Each shard leaves its own model calls, and their number is learnt with their trials.
  let shards = 0;
  return {
    findBaseline(project) {
      const { pull, mergeGroup, workflowFile } = event;
      if (pull)
        return baselineForPullRequest(
          remote,
          project,
          pull,
          createAcceptLabel(inputs.acceptLabel, event),
          workflowFile,
        );
      if (mergeGroup) return baselineForMergeGroup(remote, project, mergeGroup, workflowFile);
      return baselineForBranch(remote, project, event.defaultBranch);
    },
    async findEarlier() {
      const { folders, notes, shards: found = 0 } = await earlierTrials(inputs, event, job);
      shards = found;
      return { folders, notes };
    },
    restoreCalls: () => restoreCalls(job, event, shards),
    provisional: createProvisionalStore(inputs, event, job),
    findTouched: (applied) => findTouched(remote, event, applied),
    async fetchControl({ changeBase }) {
      const [base] = changeBase?.commits ?? [];
      if (!base) return undefined;
      // The agent is set going first. A cancelled step has no time to wait for the download.
      await setImmediate();
      if (signal.aborted) return undefined;
      return Promise.race([restoreControl(job, base), once(signal, 'abort').then(() => undefined)]);
    },
  };
}
