import type { ReportContext } from '../report/summary.js';
import type { Event } from './event.js';
import type { Inputs } from './inputs.js';

export function createReportContext(
  { acceptLabel, advisory, baseline }: Inputs,
  { home, sha, runId, pull, outsider }: Event,
  matrixLabel: string,
): ReportContext {
  const number = pull?.number ?? '';
  const advice = {
    fork: `This pull request is from a fork, so it gets no secrets and no model key. To run its evals, a maintainer reads the change and opens a pull request for it from a branch of this repository: \`gh pr checkout ${number} && git switch -c evals/${number} && git push -u origin HEAD && gh pr create --fill\`.`,
    dependabot:
      'This pull request is from Dependabot, which gets the repository’s Dependabot secrets and not its Actions secrets. If the suite needs a model key, add it as a Dependabot secret too.',
  };
  return {
    blob: `${home}/blob/${sha}`,
    run: `${home}/actions/runs/${runId}`,
    pullRequest: pull !== undefined,
    acceptLabel,
    baseline,
    advisory,
    onError: outsider && advice[outsider],
    matrixLabel,
  };
}
