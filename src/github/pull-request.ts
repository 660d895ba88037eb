import { type Api, retrying } from './api.js';

/** GitHub lists no more than this many files of a pull request. */
const MAX_PULL_REQUEST_FILES = 3000;

export interface LivePull {
  labels: string[];
  head: string;
  headRepository?: string;
  headBranch: string;
}

/** The pull request as it is now, which the event that started the run may no longer be. */
export async function livePull({ octokit, repository }: Api, number: number): Promise<LivePull> {
  const { data } = await retrying(() => octokit.rest.pulls.get({ ...repository, pull_number: number }));
  // The repository is null once a fork has been deleted.
  const from = data.head.repo as { full_name: string } | null;
  return {
    labels: data.labels.map(({ name }) => name),
    head: data.head.sha,
    headRepository: from?.full_name,
    headBranch: data.head.ref,
  };
}

const bothNames = ({
  filename,
  previous_filename: before,
}: {
  filename: string;
  previous_filename?: string;
}): string[] => (before ? [filename, before] : [filename]);

/** A renamed file counts under both names. Nothing is given where the list may be incomplete. */
export async function changedFiles({ octokit, repository }: Api, number: number): Promise<string[] | undefined> {
  const files = await retrying(() =>
    octokit.paginate(octokit.rest.pulls.listFiles, { ...repository, pull_number: number, per_page: 100 }),
  );
  return files.length >= MAX_PULL_REQUEST_FILES || !files.length ? undefined : files.flatMap(bothNames);
}

/** A comparison lists no more than this many files. */
const MAX_COMPARED_FILES = 300;

/** Where a commit left a branch, and what it has changed since. `files` is absent unless all of the branch is in the commit and the list is complete. */
export async function compareCommits(
  { octokit, repository }: Api,
  from: string,
  to: string,
): Promise<{ mergeBase: string; files?: string[] }> {
  const { data } = await retrying(() =>
    octokit.rest.repos.compareCommitsWithBasehead({ ...repository, basehead: `${from}...${to}` }),
  );
  const { status, files } = data;
  const complete = status === 'ahead' && files && files.length < MAX_COMPARED_FILES;
  return { mergeBase: data.merge_base_commit.sha, files: complete ? files.flatMap(bothNames) : undefined };
}
