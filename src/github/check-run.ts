import { randomUUID } from 'node:crypto';
import { clip, number } from '../io/text.js';
import type { Annotation } from '../schema/results.js';
import { type Api, retrying } from './api.js';

const PER_REQUEST = 50;
/** Ten requests' worth. More would spend the repository's rate limit on notes that nobody reads. */
const MAX_ANNOTATIONS = 500;

export interface CheckRun {
  name: string;
  sha: string;
  conclusion: 'success' | 'failure' | 'neutral' | 'skipped';
  title: string;
  summary: string;
  annotations: Annotation[];
}

type Content = Pick<CheckRun, 'title' | 'summary' | 'annotations'>;

function toOutput({ title, summary, annotations }: Content, from: number) {
  const rest = annotations.length - MAX_ANNOTATIONS;
  return {
    title: clip(title, 250),
    summary,
    text: rest > 0 ? `${number(rest)} more annotations are left out; results.json has every case.` : undefined,
    annotations: annotations.slice(from, from + PER_REQUEST).map(({ file, line, level, title: heading, message }) => ({
      path: file,
      start_line: line,
      end_line: line,
      annotation_level: level,
      title: clip(heading, 250),
      message,
    })),
  };
}

/** An update appends its annotations, so one that may have arrived must not be sent again. */
const countAnnotations = async ({ octokit, repository }: Api, id: number): Promise<number> =>
  (await octokit.rest.checks.get({ ...repository, check_run_id: id })).data.output.annotations_count;

/** Gives the check run's id. */
export async function postCheck(api: Api, check: CheckRun): Promise<number> {
  const { octokit, repository } = api;
  const { name, sha, conclusion, annotations } = check;
  const { checks } = octokit.rest;
  const ours = randomUUID();
  const id = await retrying(async (repeat) => {
    const made = repeat
      ? (
          await checks.listForRef({ ...repository, ref: sha, check_name: name, filter: 'all', per_page: 100 })
        ).data.check_runs.find((run) => run.external_id === ours)
      : undefined;
    return (
      made ??
      (
        await checks.create({
          ...repository,
          name,
          head_sha: sha,
          external_id: ours,
          status: 'completed',
          conclusion,
          output: toOutput(check, 0),
        })
      ).data
    ).id;
  });
  for (let from = PER_REQUEST; from < Math.min(annotations.length, MAX_ANNOTATIONS); from += PER_REQUEST) {
    await retrying(async (repeat) => {
      if (repeat && (await countAnnotations(api, id)) > from) return;
      await checks.update({ ...repository, check_run_id: id, output: toOutput(check, from) });
    });
  }
  return id;
}

/**
 * Gives a posted check run a new title and summary, and adds up to one request's worth of annotations to the `earlier`
 * ones that it was posted with. They are added once, however often this is tried.
 */
export async function amendCheck(api: Api, id: number, amended: Content, earlier: number): Promise<void> {
  await retrying(async () => {
    const isMissing =
      amended.annotations.length > 0 && (await countAnnotations(api, id)) <= Math.min(earlier, MAX_ANNOTATIONS);
    const { title, summary, annotations } = toOutput(amended, 0);
    const output = { title, summary, annotations: isMissing ? annotations : undefined };
    await api.octokit.rest.checks.update({ ...api.repository, check_run_id: id, output });
  });
}
