import { explain } from '../github/api.js';
import { postCheck } from '../github/check-run.js';
import { postComment, type Stamp } from '../github/comment.js';
import { exitCodes, type Results } from '../records/results.js';
import { annotationsOf } from '../report/annotations.js';
import { oneLine, workflowAnnotation } from '../report/escape.js';
import { markdownReport } from '../report/markdown.js';
import { headline, type Setting, titleOf } from '../report/story.js';
import type { Leg } from './leg.js';
import { warn } from './log.js';

/** A runner shows ten annotations of a level for a step. One is kept for the verdict, and some for our own warnings. */
const LOG_ANNOTATIONS = { failure: 9, warning: 6 };

export interface Destination {
  sha: string;
  pull?: number;
  stamp: Stamp;
  setting: Setting;
}

export const failsTheJob = ({ verdict }: Results, advisory: boolean): boolean =>
  advisory ? verdict === 'error' : exitCodes[verdict] !== 0;

async function check(leg: Leg, results: Results, { sha, setting }: Destination, summary: string): Promise<void> {
  const { verdict } = results;
  const annotations = annotationsOf(results);
  const conclusion = failsTheJob(results, leg.inputs.advisory)
    ? 'failure'
    : verdict === 'pass'
      ? 'success'
      : verdict === 'skipped'
        ? 'skipped'
        : 'neutral';
  try {
    await postCheck(leg.api, {
      name: oneLine(`agent-evals / ${titleOf(results, setting)}`),
      sha,
      conclusion,
      title: oneLine(headline(results)),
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
  }
}

async function comment(leg: Leg, { verdict }: Results, { pull, stamp }: Destination, report: string): Promise<void> {
  const mode = leg.inputs.comment;
  if (pull === undefined || mode === 'never') return;
  // A comment that exists is always brought up to date, so that an old red does not outlive its fix.
  const create = mode === 'always' ? verdict !== 'skipped' : exitCodes[verdict] !== 0;
  try {
    await postComment(leg.api, pull, stamp, report, create);
  } catch (error) {
    warn(
      `The comment could not be posted, so the report is in the job summary: ${explain(error, 'pull-requests: write')}`,
    );
  }
}

/** Posts the check run and the comment. Either may fail alone, and neither changes the verdict. */
export async function publish(leg: Leg, results: Results, destination: Destination): Promise<void> {
  const report = markdownReport(results, destination.setting);
  await Promise.all([check(leg, results, destination, report), comment(leg, results, destination, report)]);
}
