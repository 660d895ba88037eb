import type { ReportContext } from '../report/summary.js';
import type { Event } from './event.js';
import type { Inputs } from './inputs.js';

export function createReportContext(
  { acceptLabel, advisory }: Inputs,
  { home, sha, runId, pull, outsider }: Event,
  matrixLabel: string,
): ReportContext {
  const onError = `This pull request is from a fork or from Dependabot, so it gets no secrets and no model key. To run its evals, a maintainer reads the change and pushes it to a branch of this repository: \`gh pr checkout ${pull?.number ?? ''} && git push origin HEAD:refs/heads/evals/${pull?.number ?? ''}\`.`;
  return {
    blob: `${home}/blob/${sha}`,
    run: `${home}/actions/runs/${runId}`,
    pullRequest: pull !== undefined,
    acceptLabel,
    advisory,
    onError: outsider ? onError : undefined,
    matrixLabel,
  };
}
