import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Repository } from './api.js';

/** Another workflow run, whose artifacts need a token with `actions: read`. */
export interface OtherRun extends Repository {
  token: string;
  runId: number;
}

export interface Artifact {
  id: number;
  name: string;
  size: number;
}

const client = async () => (await import('@actions/artifact')).default;

const findBy = (run: OtherRun | undefined) =>
  run && { token: run.token, workflowRunId: run.runId, repositoryOwner: run.owner, repositoryName: run.repo };

/** Uploads the files in a folder, and gives the artifact's id. */
export async function upload(name: string, folder: string): Promise<number | undefined> {
  const files = readdirSync(folder, { withFileTypes: true }).flatMap((entry) =>
    entry.isFile() && !entry.name.endsWith('.lock') ? join(folder, entry.name) : [],
  );
  return (await (await client()).uploadArtifact(name, files, folder)).id;
}

/** Oldest first. */
export async function listArtifacts(run?: OtherRun): Promise<Artifact[]> {
  return (await (await client()).listArtifacts({ findBy: findBy(run) })).artifacts.sort((a, b) => a.id - b.id);
}

export async function download({ id }: Artifact, path: string, run?: OtherRun): Promise<void> {
  await (await client()).downloadArtifact(id, { path, findBy: findBy(run) });
}
