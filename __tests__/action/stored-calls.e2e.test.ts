import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { globSync } from 'tinyglobby';
import { expect, test } from 'vitest';
import { world } from '../support/github-world.js';
import { asking, chatModel, gatewaySuite, modelAgentFile } from '../support/model-agent.js';
import { agentFile, echo, echoCases, project, suite, testOnPosix } from '../support/project.js';

async function calling(agent = asking) {
  const model = await chatModel();
  const github = await world(gatewaySuite(agent, { cases: echoCases(6), concurrency: 1 }));
  async function step(happened, inputs, more) {
    const before = model.requests.length;
    const { code } = await github.action(happened, inputs, { ...more, env: { ...model.env, ...more?.env } });
    return [code, model.requests.length - before];
  }
  return { ...github, model, step };
}

test('a pull request’s own entries do not shadow newer ones of the default branch', async () => {
  const { step, event, pullRequest, origin } = await calling();
  expect(await step(pullRequest({ 'a.md': 'a' }))).toEqual([0, 6]);
  origin.commit({
    'evals/agent.mjs': modelAgentFile('async ({ input }) => (await ask(input), (await ask(input + "!")).content)'),
  });
  expect(await step(event('push'))).toEqual([0, 12]);
  expect(await step(pullRequest({ 'b.md': 'b' }))).toEqual([0, 0]);
});

test('a run uploads the call cache only if it added to it, and a pull request only what it added', async () => {
  const { step, event, pullRequest, storage } = await calling();
  const saved = () => storage.caches.filter(({ key }) => key.includes('-calls-'));
  function written(archive) {
    const file = project().path('archive');
    writeFileSync(file, archive);
    return file;
  }
  const answersIn = ({ archive }) =>
    String(execFileSync('tar', ['-tf', written(archive)])).match(/trials\/.*\.gz/g).length;
  await step(event('push'));
  await step(event('push'));
  const asksMore = modelAgentFile('async ({ id, input }) => (await ask(id === "c0" ? input + "!" : input)).content');
  expect(await step(pullRequest({ 'evals/agent.mjs': asksMore }))).toEqual([0, 1]);
  expect(await step(pullRequest({ 'a.md': 'a' }))).toEqual([0, 0]);
  expect(saved().map(answersIn)).toEqual([6, 1]);
});

test('a pull request is compared with the default branch, even after it has recorded a baseline of its own', async () => {
  const prompted = (system) => `({ input }) => loop(input, { system: '${system}' })`;
  const { step, event, pullRequest, hub } = await calling(prompted('Refund within 30 days.'));
  await step(event('push'));
  await step(pullRequest({ 'evals/agent.mjs': modelAgentFile(prompted('Refund within 60 days.')) }), {
    command: 'baseline',
  });
  await step(pullRequest({ 'evals/agent.mjs': modelAgentFile(prompted('Refund within 60 days. Be kind.')) }));
  expect(hub.comments.at(-1).body).toMatch(/6 cases: `30 days` → `60 days`.*6 cases: nothing → `Be kind.`/s);
});

test('a merge job saves the calls of all its shards', async () => {
  const { step, event, pullRequest } = await calling();
  const pushed = event('push');
  for (const shard of [1, 2])
    expect(await step(pushed, { shard: `${shard}/2`, matrix: JSON.stringify({ shard }) })).toEqual([0, 3]);
  expect(await step(pushed, { command: 'merge' })).toEqual([0, 0]);
  expect(await step(pullRequest({ 'a.md': 'a' }))).toEqual([0, 0]);
});

test('a cancelled run saves what it paid for', async () => {
  const { step, event } = await calling(
    `async ({ id, input }) => { const { content } = await ask(input); if (id === process.env.HANG) { await sleep(100); note(id); await sleep(1e6) } return content }`,
  );
  async function during(child, folder) {
    await expect.poll(() => folder.has('calls.log'), { timeout: 30_000 }).toBe(true);
    child.kill('SIGINT');
  }
  expect(await step(event('push'), {}, { env: { HANG: 'c4' }, during })).toEqual([1, 5]);
  expect(await step(event('push'))).toEqual([0, 1]);
});

test('losing the cache service costs only calls', async () => {
  const { step, event, storage } = await calling();
  await step(event('push'));
  storage.down = true;
  expect(await step(event('push'))).toEqual([0, 6]);
});

test('a new `ignore` pattern is a Weakened warning', async () => {
  const { step, pullRequest, origin, hub } = await calling();
  await step(
    pullRequest({ 'evals/evals.yml': { ...origin.json('evals/evals.yml'), gateway: { ignore: ['Today.*'] } } }),
  );
  expect(hub.comments[0].body).toMatch(/Weakened.*Today.*gateway\.ignore/);
});

test('the control of an earlier commit excuses a break only until `paths` change', async () => {
  const core = (agent) => ({ 'src/core.mjs': agentFile(agent) });
  const broken = `({ id, input }) => (id === 'c1' ? '' : input)`;
  const origin = suite(
    '',
    { cases: echoCases(4), paths: ['src/**'] },
    { ...core(echo), 'evals/agent.mjs': `export { default } from '../src/core.mjs'` },
  );
  await origin.run({ command: 'baseline' });
  const { action, event, pullRequest } = await world(origin.write(core(broken)));
  await action(event('push'));
  origin.commit({ 'README.md': 'Hello' });
  expect((await action(pullRequest({ 'src/other.mjs': '' }, { number: 1 }))).outputs.verdict).toBe('inconclusive');
  origin.commit(core(echo));
  expect((await action(pullRequest(core(broken), { number: 2 }))).outputs.verdict).toBe('fail');
});

test('the planned trials do not wait for the control, and the verdict does', async () => {
  const origin = suite(echo, { cases: echoCases(4) });
  await origin.run({ command: 'baseline' });
  const { action, event, pullRequest, storage } = await world(
    origin.write({ 'evals/agent.mjs': agentFile(`({ id, input }) => (note(id), id === 'c1' ? '' : input)`) }),
  );
  await action(event('push'));
  let release;
  storage.downloadsWaitFor = new Promise((resolve) => (release = resolve));
  async function during(_, folder) {
    await expect.poll(() => folder.rows('calls.log').length, { timeout: 30_000 }).toBe(4);
    release();
  }
  expect((await action(pullRequest({ 'README.md': 'Hello' }), {}, { during })).outputs.verdict).toBe('inconclusive');
});

testOnPosix('a cancelled run writes its trials without waiting for the control', async () => {
  const origin = suite(echo, { cases: echoCases(4) });
  await origin.run({ command: 'baseline' });
  const { action, event, pullRequest, storage } = await world(
    origin.write({ 'evals/agent.mjs': agentFile(`({ id, input }) => (id === 'c1' ? '' : input)`) }),
  );
  await action(event('push'));
  let release;
  storage.downloadsWaitFor = new Promise((resolve) => (release = resolve));
  async function during(child, folder) {
    const journalLines = () =>
      globSync('.agent-evals/*/trials.jsonl', { cwd: folder.root }).flatMap((file) => folder.rows(file)).length;
    await expect.poll(journalLines, { timeout: 30_000 }).toBe(4);
    child.kill('SIGINT');
    await once(child, 'exit');
    release();
  }
  const { code, outputs } = await action(pullRequest({ 'README.md': 'Hello' }), {}, { during });
  expect([code, outputs.verdict, outputs['pass-rate']]).toEqual([1, 'error', '0.75']);
});

test('the control of the base commit is taken before a newer one', async () => {
  const origin = suite(echo, { cases: echoCases(4) });
  await origin.run({ command: 'baseline' });
  const { action, event, pullRequest } = await world(
    origin.write({ 'evals/agent.mjs': agentFile(`({ id, input }) => (id === 'c1' ? '' : input)`) }),
  );
  await action(event('push'));
  const opened = pullRequest({ 'README.md': 'Hello' });
  origin.commit({ 'evals/agent.mjs': agentFile(echo) });
  expect((await action(event('push'))).code).toBe(0);
  expect((await action(opened)).outputs.verdict).toBe('inconclusive');
});
