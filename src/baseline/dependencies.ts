import { existsSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { fingerprint } from '../io/fingerprint.js';
import { distinct, own } from '../io/json.js';
import { pathFrom } from '../io/paths.js';
import { listed } from '../io/text.js';
import type { Dependencies } from '../schema/baseline.js';
import type { Suite } from '../schema/suite.js';

const lockfileNames = [
  ...['package-lock.json', 'npm-shrinkwrap.json', 'pnpm-lock.yaml', 'yarn.lock', 'bun.lock', 'bun.lockb', 'deno.lock'],
  ...['uv.lock', 'poetry.lock', 'pdm.lock', 'Pipfile.lock', 'pylock.toml', 'pixi.lock', 'requirements.txt'],
  ...['Cargo.lock', 'go.sum', 'Gemfile.lock', 'composer.lock', 'gradle.lockfile', 'packages.lock.json'],
];

/** The folder and those above it, as far as the repository goes. */
function foldersUpTo(root: string, folder: string): string[] {
  if (pathFrom(root, folder).split('/')[0] === '..' || dirname(folder) === folder) return [];
  return [folder, ...foldersUpTo(root, dirname(folder))];
}

/** GitHub's hosted runners set the first two variables, and GitLab sets the third. */
function findImage({ ImageOS, ImageVersion, CI_JOB_IMAGE }: NodeJS.ProcessEnv): string | undefined {
  return [ImageOS, ImageVersion].filter(Boolean).join(' ') || CI_JOB_IMAGE || undefined;
}

/** The runner's image, and the lockfiles beside or above the suite and the agent. */
export function findDependencies({ root, folder, settings, agentFiles }: Suite): Dependencies {
  const starts = [folder, resolve(folder, settings.agent.cwd ?? '.'), ...agentFiles.map((file) => dirname(file))];
  const lockfiles = distinct([root, ...distinct(starts).flatMap((start) => foldersUpTo(root, start))])
    .flatMap((each) => lockfileNames.map((name) => join(each, name)))
    .filter((file) => existsSync(file))
    .sort()
    .map((file) => [pathFrom(root, file), fingerprint(file).slice(0, 12)] as const);
  return { image: findImage(process.env), lockfiles: Object.fromEntries(lockfiles) };
}

/** A baseline is often recorded on a laptop, so images are compared only where both are known. */
export function describeChangedDependencies(was?: Dependencies, is?: Dependencies): string | undefined {
  if (!was || !is) return undefined;
  const files = Object.keys({ ...was.lockfiles, ...is.lockfiles }).filter(
    (file) => own(was.lockfiles, file) !== own(is.lockfiles, file),
  );
  const image =
    was.image && is.image && was.image !== is.image ? [`the runner image (${was.image} to ${is.image})`] : [];
  const changes = [...image, ...files];
  return changes.length
    ? `Dependencies changed since the baseline: ${listed(changes)}. If nothing else explains the failure, look there.`
    : undefined;
}
