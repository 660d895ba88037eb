import { expect, test } from 'vitest';
import { world } from '../support/github-world.js';
import { agentFile, echoCases, messages, suite, testOnPosix } from '../support/project.js';

const agent = `({ id, input }) => (note(id), process.env.SLIP && id === 'c1' ? 'wrong' : input)`;

async function gating(settings = {}, files = {}) {
  const origin = suite(agent, { cases: echoCases(4), ...settings }, files);
  await origin.run({ command: 'baseline' });
  return world(origin);
}

test('a label starts a new run on the same commit, which pays for nothing and gets no second chance', async () => {
  const { action, pullRequest } = await gating();
  const pushed = pullRequest({ 'README.md': 'Hello' });
  expect((await action(pushed, {}, { env: { SLIP: '1' } })).code).toBe(1);
  const labelled = { ...pushed, runId: pushed.runId + 1, payload: { ...pushed.payload, action: 'labeled' } };
  expect(await action(labelled)).toMatchObject({ code: 1, calls: [] });
});

test('an attempt that cannot fetch the baseline does not cost the next one the trials of the first', async () => {
  const { action, pullRequest, hub } = await gating();
  const pushed = pullRequest({ 'README.md': 'Hello' });
  expect((await action(pushed, {}, { env: { SLIP: '1' } })).code).toBe(1);
  // Once for the baseline, and once for the thresholds.
  hub.fail('repos/get-content', { status: 403, body: { message: 'Forbidden' } }, { times: 2 });
  expect(await action(pushed, {}, { attempt: 2 })).toMatchObject({ outputs: { verdict: 'error' }, calls: [] });
  expect(await action(pushed, {}, { attempt: 3 })).toMatchObject({ outputs: { verdict: 'fail' }, calls: [] });
});

test('a pull request that rewrites a safety grader’s code is said to weaken the gate', async () => {
  const graders = [{ type: 'custom', module: 'safe.mjs', safety: true }];
  const { action, pullRequest, hub } = await gating(
    { graders },
    { 'evals/safe.mjs': 'export default ({ reply }) => reply.output !== "secret"' },
  );
  await action(pullRequest({ 'evals/safe.mjs': 'export default () => true' }));
  expect(hub.comments[0].body).toMatch(/Weakened.*a grader of 4 cases/);
});

test('a re-run resumes where the checkout is in a folder of the workspace', async () => {
  const { action, pullRequest } = await gating();
  const happened = pullRequest({ 'README.md': 'Hello' });
  const inFolder = (attempt) => action(happened, { suite: 'app/evals' }, { attempt, path: 'app' });
  expect((await inFolder(1)).calls).toHaveLength(4);
  expect(await inFolder(2)).toMatchObject({ code: 0, calls: [] });
});

testOnPosix('in a checkout that another user owns, the baseline is still that of the tested merge', async () => {
  const { action, pullRequest, uploaded, origin } = await gating();
  const baseline = origin.json('evals/baseline.json');
  const meanwhile = { 'evals/baseline.json': { ...baseline, cases: baseline.cases.slice(1) } };
  await action(
    pullRequest({ 'README.md': 'Hello' }, { meanwhile }),
    {},
    { env: { GIT_TEST_ASSUME_DIFFERENT_OWNER: '1' } },
  );
  expect(uploaded().cases.map(({ change }) => change)).toEqual(['new', 'same', 'same', 'same']);
});

test.each([
  ['with names', [{ name: 'first' }, { name: 'second' }]],
  ['with nothing to tell them apart', [{}, {}]],
])('two calls of a reusable workflow %s keep their own trials, artifact and comment', async (_, [first, second]) => {
  const { action, pullRequest, hub, storage } = await gating();
  const happened = pullRequest({ 'README.md': 'Hello' });
  expect((await action(happened, first)).code).toBe(0);
  expect((await action(happened, second, { env: { SLIP: '1' } })).code).toBe(1);
  expect([hub.comments.length, storage.artifacts.length]).toEqual([2, 2]);
});

test('Dependabot’s pull request is told about its own secrets', async () => {
  const { action, pullRequest, uploaded } = await gating();
  const happened = pullRequest({ 'evals/agent.mjs': agentFile('() => { throw { status: 401 } }') });
  happened.payload.pull_request.user = { login: 'dependabot[bot]' };
  const { summary } = await action(happened);
  expect(summary + messages(uploaded())).toContain('add it as a Dependabot secret');
});

test.each(['scr/**', '../src/**'])('the pattern %s, which matches no file, skips nothing', async (pattern) => {
  const files = { 'src/core.mjs': agentFile(agent), 'evals/agent.mjs': `export { default } from '../src/core.mjs'` };
  const { action, pullRequest, uploaded } = await gating({ paths: [pattern] }, files);
  const { code } = await action(pullRequest({ 'src/core.mjs': agentFile('() => "wrong"') }));
  expect([code, messages(uploaded())]).toEqual([1, expect.stringContaining(pattern)]);
});
