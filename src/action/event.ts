import { context } from '@actions/github';
import * as z from 'zod';
import type { Repository } from '../github/api.js';
import { findCheckout, git } from '../process/git.js';
import type { CacheMode } from '../schema/suite.js';

const repository = z.object({ full_name: z.string() }).nullish();

const payloadSchema = z.object({
  action: z.string().nullish(),
  label: z.object({ name: z.string() }).nullish(),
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
  /** What happened, such as `labeled`, and with which label. */
  action?: string;
  label?: string;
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

/** Under other events, such as `issue_comment` and `workflow_run`, the ref is the default branch whatever is under test. */
const EVENTS_OF_THEIR_REF = ['push', 'workflow_dispatch', 'repository_dispatch', 'deployment', 'deployment_status'];

/** Any workflow can check out another commit than its event's. Another project's checkout has its own baseline, and is no such case. */
function hasOtherCommit(): boolean {
  if ((findCheckout('.').commit ?? context.sha) === context.sha) return false;
  const origin =
    git(['remote', 'get-url', 'origin'], '.')
      ?.trim()
      .replace(/\.git$/, '') ?? '';
  return !origin.startsWith(context.serverUrl) || origin.endsWith(`/${context.repo.repo}`);
}

export function readEvent(): Event {
  const {
    action,
    label,
    pull_request: pull,
    merge_group: mergeGroup,
    workflow_run: workflowRun,
    repository: about,
  } = payloadSchema.parse(context.payload, { jitless: true });
  const fullName = `${context.repo.owner}/${context.repo.repo}`;
  const fromFork = pull?.head.repo !== undefined && pull.head.repo?.full_name !== fullName;
  const ofDefaultBranch =
    ['schedule', 'merge_group'].includes(context.eventName) ||
    (EVENTS_OF_THEIR_REF.includes(context.eventName) && context.ref === `refs/heads/${about?.default_branch ?? ''}`);
  const onDefault = ofDefaultBranch && !hasOtherCommit();
  return {
    name: context.eventName,
    action: action ?? undefined,
    label: label?.name,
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
