import { text } from 'node:stream/consumers';
import { type Api, httpStatus, retrying } from './api.js';

/** A file as it is at `ref`. Only a sure "not there" gives nothing. */
export async function fileAt({ octokit, repository }: Api, path: string, ref: string): Promise<string | undefined> {
  try {
    // Without the raw media type, a file over 1 MB comes back empty.
    const request = {
      ...repository,
      path,
      ref,
      mediaType: { format: 'raw' },
      request: { parseSuccessResponseBody: false },
    };
    return await retrying(async () =>
      text((await octokit.rest.repos.getContent(request)).data as unknown as ReadableStream),
    );
  } catch (error) {
    if (httpStatus(error) !== 404) throw error;
    // A commit that does not exist, and a repository that the token cannot see, answer 404 too.
    await retrying(() => octokit.rest.repos.getCommit({ ...repository, ref, mediaType: { format: 'sha' } }));
    return undefined;
  }
}
