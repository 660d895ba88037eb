import { resolve } from 'node:path';
import { nextRound } from '../../compare/next-round.js';
import { DEFAULT_MARGIN } from '../../schema/comparison.js';
import { DEFAULT_ERROR_RATE } from '../../schema/thresholds.js';
import { readDocument } from '../../suite/documents.js';
import { parseThresholds } from '../../suite/thresholds.js';
import { chooseByComparison } from '../collect/comparison-chooser.js';
import { type ComparisonReport, concludeComparison, concludeFinished } from '../conclude/conclude-comparison.js';
import type { JobWithFolder, Storage, Watcher } from '../job.js';
import { makeRoomForVariants } from '../open/make-room.js';
import { openAgents } from '../open/open-agents.js';
import { type Ending, runPipeline } from '../pipeline.js';
import { pairFinishedRuns } from '../plan/finished-runs.js';
import { planVariants } from '../plan/plan-variants.js';
import { comparisonOutput } from '../write/write-comparison.js';

/** `compare`. Replies come from each variant's agent, and the comparison chooses the trials. */
export function compareVariants(
  job: JobWithFolder,
  watcher: Watcher,
  names: string[],
  storage: Storage = {},
): Promise<Ending<ComparisonReport>> {
  const { suite, out } = job.flags;
  // Variants are compared on live answers, unless the flags ask for the cache.
  return runPipeline({ ...job, defaults: { ...job.defaults, cache: 'off' } }, watcher, {
    async plan(options) {
      const resume = { ...options.resume, ...(await storage.findEarlier?.()) };
      const runs = planVariants({ ...options, resume }, out, names);
      const { errorRate, deterministic } = runs[0].project.thresholds;
      const settings = { margin: options.margin ?? DEFAULT_MARGIN, errorRate, single: deterministic };
      return { runs, settings, resumed: resume.folders };
    },
    open: ({ runs, resumed }, opening) =>
      openAgents(runs, opening, storage, () => {
        makeRoomForVariants(runs, { suite, out, resumed }, watcher);
      }),
    chooser: ({ settings }, runs) => chooseByComparison(runs, settings),
    conclude: (outcome, { runs, startedAt }) => concludeComparison(runs, outcome, suite, startedAt),
    output: comparisonOutput(job.flags),
  });
}

/** `compare --from`. The runs in `from` have finished, so there is nothing to open or collect, and one analysis. */
export const compareFinished = (
  job: JobWithFolder,
  watcher: Watcher,
  from: string[],
): Promise<Ending<ComparisonReport>> =>
  runPipeline(job, watcher, {
    plan({ files: { thresholds }, margin = DEFAULT_MARGIN }) {
      const paired = pairFinishedRuns(from);
      const errorRate =
        typeof thresholds === 'string'
          ? parseThresholds(readDocument(resolve(thresholds))).errorRate
          : DEFAULT_ERROR_RATE;
      return { ...paired, settings: { margin, errorRate, single: true } };
    },
    open: () => [],
    chooser:
      ({ sides, settings, findings }) =>
      () => ({ outcome: { sides, settings, findings, analyses: nextRound(sides, settings).analyses } }),
    conclude: (outcome, { plan }) => concludeFinished(plan.finished, outcome, job.flags.suite),
    output: comparisonOutput(job.flags, from),
  });
