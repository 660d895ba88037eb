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

/** Gives the check run's id. */
export async function postCheck(
  { octokit, repository }: Api,
  { name, sha, conclusion, title, summary, annotations }: CheckRun,
): Promise<number> {
  const { checks } = octokit.rest;
  const rest = annotations.length - MAX_ANNOTATIONS;
  const output = (from: number) => ({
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
  });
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
          output: output(0),
        })
      ).data
    ).id;
  });
  for (let from = PER_REQUEST; from < Math.min(annotations.length, MAX_ANNOTATIONS); from += PER_REQUEST) {
    await retrying(async (repeat) => {
      // An update appends its annotations.
      if (repeat && (await checks.get({ ...repository, check_run_id: id })).data.output.annotations_count > from)
        return;
      await checks.update({ ...repository, check_run_id: id, output: output(from) });
    });
  }
  return id;
}

/** Its conclusion and annotations stay as they are. */
export async function rewordCheck(
  { octokit, repository }: Api,
  id: number,
  { title, summary }: Pick<CheckRun, 'title' | 'summary'>,
): Promise<void> {
  const output = { title: clip(title, 250), summary };
  await retrying(() => octokit.rest.checks.update({ ...repository, check_run_id: id, output }));
}
