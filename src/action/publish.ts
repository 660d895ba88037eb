import { type Api, explain } from '../github/api.js';
import { amendCheck, postCheck } from '../github/check-run.js';
import { postComment, type Stamp } from '../github/comment.js';
import { oneLine, workflowAnnotation } from '../report/escape.js';
import { headline, type ReportContext, reportTitle } from '../report/summary.js';
import { blameAnnotations, buildAnnotations } from '../report/text/annotations.js';
import { markdownReport } from '../report/text/markdown.js';
import { exitCodes, type Results } from '../schema/results.js';
import type { Inputs } from './inputs.js';
import { warn } from './log.js';

/** A runner shows ten annotations of a level for a step. One is kept for the verdict, and some for our own warnings. */
const LOG_ANNOTATIONS = { failure: 9, warning: 6 };

export interface Destination {
  api: () => Api;
  sha: string;
  pull?: number;
  stamp: Stamp;
  context: ReportContext;
  /** The id of the check run that already has this verdict. */
  posted?: number;
}

export const failsTheJob = ({ verdict }: Results, advisory: boolean): boolean =>
  advisory ? verdict === 'error' : exitCodes[verdict] !== 0;

async function check(
  results: Results,
  { api, sha, context, posted }: Destination,
  summary: string,
): Promise<number | undefined> {
  const { verdict } = results;
  const title = oneLine(headline(results));
  const ofBlame = blameAnnotations(results);
  const ofVerdict = buildAnnotations(results);
  const annotations = [...ofBlame, ...ofVerdict];
  const conclusion = failsTheJob(results, context.advisory ?? false)
    ? 'failure'
    : verdict === 'pass'
      ? 'success'
      : verdict === 'skipped'
        ? 'skipped'
        : 'neutral';
  try {
    if (posted !== undefined) {
      await amendCheck(api(), posted, { title, summary, annotations: ofBlame }, ofVerdict.length);
      return posted;
    }
    return await postCheck(api(), {
      name: oneLine(`agent-evals / ${reportTitle(results, context)}`),
      sha,
      conclusion,
      title,
      summary,
      annotations,
    });
  } catch (error) {
    warn(`The check run could not be posted, so its annotations are in this log: ${explain(error, 'checks: write')}`);
    for (const level of ['failure', 'warning'] as const) {
      process.stdout.write(
        annotations
          .filter((each) => each.level === level)
          .slice(0, LOG_ANNOTATIONS[level])
          .map(workflowAnnotation)
          .join(''),
      );
    }
    return undefined;
  }
}

export async function comment(
  { verdict }: Pick<Results, 'verdict'>,
  { api, pull, stamp }: Destination,
  report: string,
  mode: Inputs['comment'],
): Promise<void> {
  if (pull === undefined || mode === 'never') return;
  // A comment that exists is always brought up to date, so that an old red does not outlive its fix.
  const create = mode === 'always' ? verdict !== 'skipped' : exitCodes[verdict] !== 0;
  try {
    await postComment(api(), pull, stamp, report, create);
  } catch (error) {
    warn(
      `The comment could not be posted, so the report is in the job summary: ${explain(error, 'pull-requests: write')}`,
    );
  }
}

/** Posts the check run and the comment, and gives the check run's id. Either may fail alone, and neither changes the verdict. */
export async function publish(
  results: Results,
  destination: Destination,
  commentMode: Inputs['comment'],
): Promise<number | undefined> {
  const report = markdownReport(results, destination.context);
  const [id] = await Promise.all([
    check(results, destination, report),
    comment(results, destination, report, commentMode),
  ]);
  return id;
}
