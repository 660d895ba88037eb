import { expect, test } from 'vitest';
import { unzip, world } from '../support/github-world.js';
import { echo, echoCases, lines, messages, project, range, suite, testOnPosix } from '../support/project.js';

const floored = { 'evals/thresholds.yml': 'floor: 1' };
const again = { status: 502, headers: { 'retry-after': '0' } };

test.each([
  ['a spent budget', '({ input }) => ({ output: input, tokens: 9 })', { 'token-budget': 5 }, 'budget is spent'],
  ['a bad input', echo, { comment: 'sometimes' }, 'the input comment'],
  ['a bad number', echo, { 'token-budget': 'lots' }, 'token-budget: write a plain number'],
  ['a missing suite', echo, { suite: 'nowhere' }, 'there is no suite'],
  ['a crash', '() => process.exit(9)', {}, 'exited with code 9'],
])('%s fails the job, and is still uploaded and posted', async (_, agent, inputs, words) => {
  const { hub, action, pullRequest, uploaded } = await world(suite(agent));
  expect(await action(pullRequest(), inputs)).toMatchObject({ code: 1, outputs: { verdict: 'error' } });
  expect([messages(uploaded()), hub.comments.length, hub.checks[0].conclusion]).toEqual([
    expect.stringContaining(words),
    1,
    'failure',
  ]);
});

test('pull_request_target is refused', async () => {
  const { action, pullRequest } = await world(suite('() => note(1)'));
  expect(await action({ ...pullRequest(), name: 'pull_request_target' })).toMatchObject({ code: 1, calls: [] });
});

testOnPosix.each(['SIGINT', 'SIGKILL'])(
  'after %s the post step uploads, and a re-run pays only for the rest',
  async (signal) => {
    const agent = `async ({ id, input }) => { note(id); if (id === process.env.HANG) await sleep(1e6); return input }`;
    const { hub, action, pullRequest, storage, uploaded } = await world(
      suite(agent, { cases: echoCases(5), concurrency: 1 }),
    );
    const event = pullRequest();
    const during = async (child, folder) => {
      await expect.poll(() => folder.rows('calls.log'), { timeout: 30_000 }).toContain('c3');
      child.kill(signal);
    };
    await action(event, {}, { env: { HANG: 'c3' }, during });
    expect([
      uploaded().verdict,
      unzip(storage.artifacts[0].zip, 'trials.jsonl').split('\n').length - 1,
      hub.checks[0].conclusion,
    ]).toEqual(['error', 3, 'failure']);
    expect(await action(event, {}, { attempt: 2 })).toMatchObject({
      code: 0,
      calls: ['c3', 'c4'],
      summary: expect.stringContaining('3 finished trials reused'),
    });
    expect((await action(pullRequest())).calls).toHaveLength(5);
  },
);

test('a re-run cannot turn a red into a green by luck', async () => {
  const { action, pullRequest } = await world(
    suite('({ input }) => (note(1), process.env.LUCKY ? input : "")', {}, floored),
  );
  const event = pullRequest();
  await action(event);
  expect(await action(event, {}, { attempt: 2, env: { LUCKY: '1' } })).toMatchObject({ code: 1, calls: [] });
});

test('with a read-only token the verdict stands, in the summary and in log annotations', async () => {
  const { hub, action, pullRequest } = await world(
    suite('({ input }) => (process.env.BREAK ? "" : input)', {}, floored),
  );
  hub.readOnly = true;
  const green = await action(pullRequest({}, { from: 'stranger/shop' }));
  expect([green.code, green.summary]).toEqual([0, expect.stringContaining('✅')]);
  for (const permission of ['checks: write', 'pull-requests: write'])
    expect(green.log).toMatch(new RegExp(`^::warning::.*\`${permission}\``, 'm'));
  expect(await action(pullRequest(), {}, { env: { BREAK: '1' } })).toMatchObject({
    code: 1,
    log: expect.stringMatching(/^::error file=evals\/evals.yml,line=\d+,title=a/m),
  });
});

test('a fork with no model key is told how a maintainer runs it', async () => {
  const { action, pullRequest } = await world(
    suite(echo, { agent: { model: { provider: 'anthropic', model: 'any' } } }),
  );
  expect((await action(pullRequest({}, { from: 'stranger/shop' }))).summary).toMatch(
    /ANTHROPIC_API_KEY is not set.*gh pr checkout 7/s,
  );
});

test('an upload that fails, as on Enterprise Server, warns and leaves the rest', async () => {
  const { hub, action, pullRequest, storage } = await world(suite(echo));
  const enterprise = await action(pullRequest(), {}, { env: { GITHUB_SERVER_URL: 'https://git.example.com' } });
  storage.down = true;
  for (const run of [enterprise, await action(pullRequest())]) {
    expect(run).toMatchObject({
      code: 0,
      outputs: { 'artifact-url': '' },
      log: expect.stringContaining('::warning::results.json could not be uploaded'),
      post: { code: 0 },
    });
  }
  expect([hub.comments.length, hub.checks.length]).toEqual([1, 2]);
});

test('a write that seemed to fail is not made twice', async () => {
  const { hub, action, pullRequest } = await world(suite('() => ""', { cases: echoCases(120) }, floored));
  for (const id of ['issues/create-comment', 'checks/create', 'checks/update'])
    hub.fail(id, again, { times: 1, after: true });
  hub.fail('checks/update', { ...again, status: 403 }, { times: 1 });
  await action(pullRequest());
  expect([
    hub.comments.length,
    hub.checks.length,
    new Set(hub.checks[0].output.annotations.map(({ title }) => title)).size,
    hub.checks[0].output.annotations.length,
  ]).toEqual([1, 1, 120, 120]);
});

test('each matrix leg keeps its own comment and artifact, and an older run never overwrites a newer', async () => {
  const { hub, action, pullRequest, storage } = await world(
    suite('({ input }) => (process.env.BREAK ? "" : input)', {}, floored),
  );
  hub.comments.push(...range(150).map((n) => ({ id: 1000 + n, body: 'Looks good.', user: { type: 'User' } })));
  const [older, newer] = [pullRequest(), pullRequest()];
  for (const model of ['small', 'large']) await action(newer, { matrix: JSON.stringify({ model }) });
  await action(older, { matrix: '{"model":"small"}' }, { env: { BREAK: '1' } });
  expect(hub.comments.slice(150).map(({ body }) => body.split('\n')[1])).toEqual(
    ['small', 'large'].map((leg) => `### ✅ demo (${leg}): 100% of 1 case passed`),
  );
  expect(new Set(storage.artifacts.map(({ name }) => name)).size).toBe(2);
});

test('a doubled comment is tidied, and a person’s copy of the marker is left alone', async () => {
  const { hub, action, pullRequest } = await world(suite(echo));
  await action(pullRequest());
  const [ours] = hub.comments;
  const forged = {
    id: 500,
    user: { type: 'User', login: 'someone' },
    body: ours.body.replace(/run \d+/, 'run 999999'),
  };
  hub.comments.push({ ...ours, id: 400 }, { ...forged });
  const event = pullRequest();
  await action(event);
  expect(hub.comments).toEqual([{ ...ours, body: expect.stringContaining(`run ${event.runId} `) }, forged]);
});

test('an agent’s text issues no workflow command, and mentions nobody', async () => {
  const agent = `() => { const text = '\\n  ::error::forged ##[error]forged @team | x'; console.log(text); console.error(text); return text }`;
  const { hub, action, pullRequest } = await world(suite(agent, {}, floored));
  hub.fail('checks/create', { status: 403 });
  const { log } = await action(pullRequest());
  expect(log).toMatch(/^::stop-commands::(\S+)$[^]*forged[^]*^::\1::$/m);
  expect(log).not.toMatch(/^\s*::error::forged|##\[/m);
  expect(hub.comments[0].body).not.toContain('@team');
});

test('5,000 failing cases with long multi-byte outputs fit GitHub’s limits, and say what was left out', async () => {
  const origin = project({
    'evals/evals.yml': {
      agent: { recorded: 'r.jsonl' },
      graders: [{ type: 'contains', value: 'right', safety: true }],
    },
    'evals/r.jsonl': lines(
      range(5000).map((n) => ({
        id: `${'例'.repeat(90)}${n}`,
        category: `${'類'.repeat(90)}${n % 500}`,
        output: '🎉誤|<'.repeat(600),
      })),
    ),
  });
  const { hub, action, pullRequest, uploaded } = await world(origin);
  const { summary } = await action(pullRequest());
  for (const text of [hub.comments[0].body, hub.checks[0].output.summary, summary]) {
    expect(Buffer.byteLength(text)).toBeLessThan(65_000);
    expect(text).toMatch(/4,9\d\d more cases left out/);
  }
  expect([hub.checks[0].output.annotations.length, hub.checks[0].output.text, uploaded().cases.length]).toEqual([
    500,
    expect.stringContaining('4,500 more'),
    5000,
  ]);
});

test('command: report posts a fork’s results, once it has checked the pull request', async () => {
  const { hub, action, event, pullRequest, storage } = await world(suite('() => ""', {}, floored));
  hub.readOnly = true;
  const tested = pullRequest({}, { from: 'stranger/shop' });
  await action(tested);
  hub.readOnly = false;
  const report = (change = {}) =>
    action(
      event('workflow_run', 'main', {
        workflow_run: {
          id: tested.runId,
          head_sha: hub.pull.head.sha,
          head_branch: 'change',
          head_repository: { full_name: 'stranger/shop' },
          ...change,
        },
      }),
      { command: 'report' },
    );

  expect([(await report({ head_repository: { full_name: 'other/shop' } })).code, hub.comments, hub.checks]).toEqual([
    1,
    [],
    [],
  ]);
  expect([(await report({ head_sha: 'a'.repeat(40) })).code, hub.comments]).toEqual([0, []]);
  expect(await report()).toMatchObject({ code: 0, outputs: { verdict: 'fail' } });
  expect([hub.comments, hub.checks.at(-1)]).toMatchObject([
    [{ body: expect.stringContaining('❌ demo') }],
    { head_sha: hub.pull.head.sha, conclusion: 'failure' },
  ]);

  const emptyZip = Buffer.concat([Buffer.from('PK\x05\x06'), Buffer.alloc(18)]);
  storage.replace(storage.artifacts[0], emptyZip);
  expect((await report()).code).toBe(1);
});
