import { expect, test } from 'vitest';
import { act } from '../support/act.js';
import { readRepository, sections, workflowsIn } from '../support/docs.js';
import { examples, widerRefundWindow } from '../support/example.js';
import { world } from '../support/github-world.js';
import { echoCases, suite } from '../support/project.js';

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

  expect(await act(github, example, pullRequest(widerRefundWindow(origin)))).toMatchObject({ code: 1 });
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

const [single, sharded] = ['README.md:', 'docs/recipes.md: Shards'].map(
  (place) => sections.filter(({ title }) => title.startsWith(place)).flatMap(workflowsIn)[0],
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
