import { context } from '@actions/github';
import * as z from 'zod';
import type { Repository } from '../github/api.js';
import type { CacheMode } from '../schema/suite.js';

const repository = z.object({ full_name: z.string() }).nullish();

const payloadSchema = z.object({
  repository: z.object({ default_branch: z.string().optional() }).optional(),
  pull_request: z
    .object({
      number: z.int(),
      head: z.object({ sha: z.string(), repo: repository }),
      base: z.object({ sha: z.string(), ref: z.string().optional() }),
      labels: z.array(z.object({ name: z.string() })).default([]),
      user: z.object({ login: z.string() }).nullish(),
    })
    .optional(),
  merge_group: z.object({ head_sha: z.string(), base_sha: z.string(), base_ref: z.string() }).optional(),
  workflow_run: z
    .object({
      id: z.int(),
      run_attempt: z.int().default(1),
      head_sha: z.string(),
      head_branch: z.string().nullish(),
      head_repository: repository,
    })
    .optional(),
});
type Payload = z.infer<typeof payloadSchema>;

/** What started this workflow run. */
export interface Event {
  name: string;
  repository: Repository;
  /** The repository's address on the web. */
  home: string;
  runId: number;
  attempt: number;
  /** The commit that checks attach to: on a pull request its head, not the test merge. */
  sha: string;
  /** On a pull request, the test merge. */
  testedSha: string;
  /** Absent where the checkout is the default branch, or is about to become it. */
  defaultBranch?: string;
  /** The run is of the default branch itself. */
  onDefaultBranch: boolean;
  ref: string;
  pull?: Payload['pull_request'];
  mergeGroup?: Payload['merge_group'];
  /** Such a pull request does not get the repository's Actions secrets. */
  outsider?: 'fork' | 'dependabot';
  workflowRun?: Payload['workflow_run'];
  /** From the repository's root. */
  workflowFile?: string;
  job: string;
}

export function readEvent(): Event {
  const {
    pull_request: pull,
    merge_group: mergeGroup,
    workflow_run: workflowRun,
    repository: about,
  } = payloadSchema.parse(context.payload, { jitless: true });
  const fullName = `${context.repo.owner}/${context.repo.repo}`;
  const fromFork = pull?.head.repo !== undefined && pull.head.repo?.full_name !== fullName;
  const onDefault =
    ['schedule', 'merge_group'].includes(context.eventName) ||
    context.ref === `refs/heads/${about?.default_branch ?? ''}`;
  return {
    name: context.eventName,
    repository: context.repo,
    home: `${context.serverUrl}/${fullName}`,
    runId: context.runId || 0,
    attempt: context.runAttempt || 1,
    sha: pull?.head.sha ?? context.sha,
    testedSha: context.sha,
    defaultBranch: onDefault ? undefined : (about?.default_branch ?? 'HEAD'),
    onDefaultBranch: onDefault && !pull && context.eventName !== 'merge_group',
    ref: context.ref,
    pull,
    mergeGroup,
    outsider: fromFork ? 'fork' : pull?.user?.login === 'dependabot[bot]' ? 'dependabot' : undefined,
    workflowRun,
    workflowFile: /\.github\/workflows\/[^@]+/.exec(process.env.GITHUB_WORKFLOW_REF ?? '')?.[0],
    job: `${context.workflow} ${context.job}`,
  };
}

export const defaultSubset = ({ name, pull }: Event): string =>
  pull || name === 'merge_group'
    ? 'quick'
    : ['release', 'deployment', 'deployment_status'].includes(name)
      ? 'release'
      : 'full';

/** These runs ask the models afresh, so that a provider's drift is seen. */
export const defaultCache = ({ name }: Event): CacheMode | undefined =>
  ['schedule', 'release', 'deployment', 'deployment_status', 'workflow_dispatch'].includes(name)
    ? 'refresh'
    : undefined;
