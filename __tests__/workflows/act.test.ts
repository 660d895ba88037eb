import { cpSync } from 'node:fs';
import { networkInterfaces } from 'node:os';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { readRepository, sections, workflowsIn } from '../support/docs.js';
import { examples, readmeEdit } from '../support/example.js';
import { world } from '../support/github-world.js';
import { echoCases, git, project, repository, start, suite } from '../support/project.js';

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
async function act({ hub, storage, checkout }, workflow, happened, env = {}) {
  const folder = checkout(happened.branch);
  git(folder.root, 'remote', 'set-url', 'origin', 'https://github.com/acme/shop');
  const runner = project({ 'workflow.yml': workflow, 'event.json': happened.payload });
  for (const name of ['action.yml', 'dist'])
    cpSync(join(repository, name), runner.path(`action/${name}`), { recursive: true });
  const settings = {
    GITHUB_API_URL: hub.url,
    GITHUB_RUN_ID: happened.runId,
    CALLS: runner.path('calls.log'),
    ...storage.env(happened.runId),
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

const example = readRepository('evals-example/workflow.yml');

test('a good pull request is green, a broken push is red, and both share one comment', async () => {
  const github = await world(examples());
  const { hub, pullRequest, uploaded, origin } = github;
  expect(await act(github, example, pullRequest({ 'README.md': 'Hello.' }))).toMatchObject({ code: 0 });
  expect([uploaded().verdict, uploaded().run.subset, hub.comments[0].body]).toEqual([
    'pass',
    'quick',
    expect.stringContaining('✅ support'),
  ]);

  expect(await act(github, example, pullRequest(readmeEdit(origin)))).toMatchObject({ code: 1 });
  expect([uploaded().verdict, hub.comments]).toMatchObject([
    'fail',
    [{ body: expect.stringContaining('❌ support: 2 cases broke') }],
  ]);
  expect(hub.checks[1].output.annotations).toMatchObject(
    [3, 4].map((line) => ({ path: 'evals-example/cases/refunds.jsonl', start_line: line })),
  );
});

test('a scheduled run takes the full subset, and a spent budget still uploads', async () => {
  const github = await world(examples());
  expect(await act(github, example, github.event('schedule'))).toMatchObject({ code: 0 });
  expect([github.uploaded().run.subset, github.uploaded().summary.cases, github.hub.comments]).toEqual([
    'full',
    25,
    [],
  ]);
  expect(await act(github, `${example}          token-budget: 10\n`, github.pullRequest())).toMatchObject({ code: 1 });
  expect(github.uploaded()).toMatchObject({
    verdict: 'error',
    findings: expect.arrayContaining([expect.objectContaining({ rule: 'budget' })]),
  });
});

test('a read-only token leaves a green run green', async () => {
  const github = await world(examples());
  github.hub.readOnly = true;
  expect(await act(github, example, github.pullRequest({}, { from: 'stranger/shop' }))).toMatchObject({
    code: 0,
    log: expect.stringContaining('pull-requests: write'),
  });
});

const [single, sharded] = ['README.md: the top', 'docs/recipes.md: Shards'].map(
  (title) => workflowsIn(sections.find((section) => section.title === title))[0],
);

async function counted() {
  const agent = `({ id, trial, input }) => {
    if (id === process.env.DIE_AT && process.env.GITHUB_JOB !== 'merge') { process.kill(process.ppid, 'SIGKILL'); for (;;); }
    if (process.env.CALLS) fs.appendFileSync(process.env.CALLS, JSON.stringify(id + ' ' + trial) + '\\n');
    return process.env.CALLS && id === 'c2' ? 'wrong' : input;
  }`;
  const origin = suite(agent, { cases: echoCases(9, (n) => ({ category: `k${n % 2}` })), concurrency: 1 });
  await origin.run({ command: 'baseline' });
  return world(origin);
}

test('three shards and a merge give the verdict and rates of one job, also when a shard is killed', async () => {
  const github = await counted();
  const outcome = async (workflow, env) => {
    const { code, calls } = await act(github, workflow, github.pullRequest(), env);
    const { verdict, summary, categories, findings } = github.uploaded();
    return { code, verdict, summary, categories, findings, calls: calls.sort() };
  };
  const whole = await outcome(single);
  expect(whole).toMatchObject({ code: 1, verdict: 'fail' });
  expect(await outcome(sharded)).toEqual(whole);
  expect(github.uploaded().run.reusedTrials).toBe(9);
  expect(await outcome(sharded, { DIE_AT: 'c4' })).toEqual(whole);
  expect([github.uploaded().run.reusedTrials, github.hub.checks.length]).toEqual([7, 3]);
});

test('a re-run repeats no finished trial', async () => {
  const github = await counted();
  const event = github.pullRequest();
  const first = await act(github, single, event, { DIE_AT: 'c5' });
  const second = await act(github, single, event, { GITHUB_RUN_ATTEMPT: 2 });
  expect([first.calls.length, second.calls.filter((call) => first.calls.includes(call))]).toEqual([5, []]);
  expect(github.uploaded()).toMatchObject({ verdict: 'fail', run: { reusedTrials: 5 } });
});
