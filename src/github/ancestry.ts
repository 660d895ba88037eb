import { type Api, httpStatus, retrying } from './api.js';

/** Whether `from` is `to` or one of its ancestors. A commit that GitHub no longer has is no ancestor. */
export async function isAncestorOnGitHub({ octokit, repository }: Api, from: string, to: string): Promise<boolean> {
  try {
    const { data } = await retrying(() =>
      octokit.rest.repos.compareCommitsWithBasehead({ ...repository, basehead: `${from}...${to}` }),
    );
    return data.status === 'ahead' || data.status === 'identical';
  } catch (error) {
    if (httpStatus(error) !== 404) throw error;
    // A repository that the token cannot see answers 404 too.
    await retrying(() => octokit.rest.repos.getCommit({ ...repository, ref: to, mediaType: { format: 'sha' } }));
    return false;
  }
}
