import { cpSync } from 'node:fs';
import { networkInterfaces } from 'node:os';
import { join } from 'node:path';
import { beforeAll } from 'vitest';
import { git, project, repository, start } from './project.js';

beforeAll(() => {
  const outside = Object.values(networkInterfaces())
    .flat()
    .filter(({ internal }) => !internal);
  if (outside.length)
    throw new Error(
      'act reaches for the internet when it starts. Run these tests as .ci/run does, inside `unshare --net`.',
    );
  if (!process.version.startsWith('v24.')) throw new Error('Runners use Node 24, and act uses the node on the PATH.');
});

/** Runs a workflow, just as we ship it, in a one-commit checkout. */
export async function act({ hub, storage, checkout }, workflow, happened, env = {}) {
  const folder = checkout(happened.branch);
  git(folder.root, 'remote', 'set-url', 'origin', 'https://github.com/acme/shop');
  const runner = project({ 'workflow.yml': workflow, 'event.json': happened.payload });
  for (const name of ['action.yml', 'dist'])
    cpSync(join(repository, name), runner.path(`action/${name}`), { recursive: true });
  const settings = {
    GITHUB_API_URL: hub.url,
    GITHUB_RUN_ID: happened.runId,
    CALLS: runner.path('calls.log'),
    ...storage.env(happened),
    ...env,
  };
  const flags =
    `--action-offline-mode --container-daemon-socket - --no-cache-server -P ubuntu-latest=-self-hosted -s GITHUB_TOKEN=stand-in`.split(
      ' ',
    );
  const paths = [
    '-W',
    runner.path('workflow.yml'),
    '-e',
    runner.path('event.json'),
    '--local-repository',
    `org/agent-evals@v1=${runner.path('action')}`,
  ];
  const { code, stdout, stderr } = await start(
    'act',
    [
      happened.name,
      ...flags,
      ...paths,
      ...Object.entries(settings).flatMap(([name, value]) => ['--env', `${name}=${value}`]),
    ],
    {
      cwd: folder.root,
      env: {
        ACT_DISABLE_VERSION_CHECK: '1',
        DOCKER_HOST: `unix://${runner.path('none.sock')}`,
        XDG_CACHE_HOME: runner.path('cache'),
        XDG_CONFIG_HOME: runner.path('config'),
      },
    },
  );
  return { code, log: stdout + stderr, calls: runner.rows('calls.log') };
}
