import { type Api, httpStatus, retrying } from './api.js';

/** Which comment is ours, and which run wrote it. */
export interface Stamp {
  key: string;
  runId: number;
  attempt: number;
}

const marker = /^<!-- agent-evals (\w+) run (\d+) attempt (\d+) -->/;

async function ourComments(
  { octokit, repository }: Api,
  pull: number,
  key: string,
): Promise<(Stamp & { id: number })[]> {
  const all = await octokit.paginate(octokit.rest.issues.listComments, {
    ...repository,
    issue_number: pull,
    per_page: 100,
  });
  const marked = all.flatMap(({ id, body = '', user }) => {
    const [, its, runId, attempt] = marker.exec(body) ?? [];
    return its === key ? [{ id, key, runId: Number(runId), attempt: Number(attempt), user }] : [];
  });
  // Anyone can paste the marker. A comment is ours if a bot wrote it, or the person whose token we hold.
  const byPeople = marked.some(({ user }) => user?.type !== 'Bot');
  const me = byPeople
    ? await octokit.rest.users.getAuthenticated().then(
        ({ data }) => data.login,
        () => undefined,
      )
    : undefined;
  return marked.filter(({ user }) => user?.type === 'Bot' || (me !== undefined && user?.login === me));
}

const isNewer = (a: Stamp, b: Stamp): boolean => a.runId > b.runId || (a.runId === b.runId && a.attempt > b.attempt);

/** Keeps one comment for a suite and matrix job, holding the newest run's report. Without `create`, only one that exists is updated. */
export async function postComment(
  api: Api,
  pull: number,
  stamp: Stamp,
  report: string,
  create: boolean,
): Promise<void> {
  const { octokit, repository } = api;
  const body = `<!-- agent-evals ${stamp.key} run ${stamp.runId} attempt ${stamp.attempt} -->\n${report}`;
  await retrying(async () => {
    let ours = await ourComments(api, pull, stamp.key);
    if (!ours.length && create) {
      await octokit.rest.issues.createComment({ ...repository, issue_number: pull, body });
      // An overlapping run may have made its own at the same moment.
      ours = await ourComments(api, pull, stamp.key);
      if (ours.length < 2) return;
    }
    // Every run picks the same one to keep, so two that tidy up at once cannot delete each other's.
    const [keeper, ...others] = ours.sort((a, b) => Number(isNewer(b, a)) - Number(isNewer(a, b)));
    if (keeper && !isNewer(keeper, stamp))
      await octokit.rest.issues.updateComment({ ...repository, comment_id: keeper.id, body });
    for (const { id } of others) {
      await octokit.rest.issues.deleteComment({ ...repository, comment_id: id }).catch((error: unknown) => {
        if (httpStatus(error) !== 404) throw error;
      });
    }
  });
}
