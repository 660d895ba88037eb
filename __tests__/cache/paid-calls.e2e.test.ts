import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { cachedSuite, rewrite } from '../support/model-agent.js';
import { echoCases } from '../support/project.js';

const steps = (last = 'Step 9') =>
  `async ({ input }) => { for (let n = 0; n < 9; n++) await ask('Step ' + n); await ask('${last}'); return input }`;

test('a fan-out stays near a small budget', async () => {
  const agent = `async ({ input }) => (await Promise.all(Array.from({ length: 100 }, (_, n) => ask('Part ' + n))), input)`;
  const { run } = await cachedSuite(() => sleep(50, { text: 'ok' }), agent, { cases: echoCases(4) });
  const { code, live } = await run('run --token-budget 1000');
  expect({ code, withinBudget: live >= 10 && live <= 11 }).toEqual({ code: 2, withinBudget: true });
});

test('a run that the budget stopped is resumed for the price of the missing calls', async () => {
  const { run } = await cachedSuite(undefined, steps());
  expect([await run('run --token-budget 700'), await run('run --resume --token-budget 9000')]).toMatchObject([
    { code: 2, live: 7 },
    { code: 0, live: 3, summary: { tokens: 1000, modelCalls: { live: 10 } } },
  ]);
});

test.each(['auto', 'refresh'])('a 429 costs one more call, with the cache on `%s`', async (mode) => {
  const script = (_, number) => (number === 10 ? { status: 429, headers: { 'retry-after': '0' } } : { text: 'ok' });
  const { run } = await cachedSuite(script, steps(), { retries: 1 });
  expect(await run(`run --cache ${mode}`)).toMatchObject({ code: 0, live: 11, summary: { tokens: 1000 } });
  expect(await run()).toMatchObject({ code: 0, live: 0 });
});

test('a run that is killed in mid-trial keeps the answers that it had', async () => {
  const script = (_, number) => (number === 8 && killed.child.kill('SIGKILL'), { text: 'ok' });
  const { run, demo, model } = await cachedSuite(script, steps());
  const killed = demo.cli('run', model.env);
  await killed;
  expect(await run()).toMatchObject({ code: 0, live: 3 });
});

test('an agent that always falls back after a 400 repeats only the refused call', async () => {
  const agent = `async ({ input }) => { await ask('Plan.'); return (await ask(input, { strict: true }).catch(() => ask(input))).content }`;
  const { run } = await cachedSuite(({ strict }) => (strict ? { status: 400 } : { text: 'hello' }), agent);
  expect([await run(), await run()]).toMatchObject([
    { code: 0, live: 3 },
    { code: 0, live: 1 },
  ]);
});

test('answers from a slow hour are asked for again, and do not keep a run red', async () => {
  let delay = 1500;
  const agent = (more) => `async ({ input }) => { const { content } = await ask(input); ${more}; return content }`;
  const { run, demo } = await cachedSuite(() => sleep(delay, { text: 'hello' }), agent(''), { timeout: 3 });
  await run();
  delay = 0;
  rewrite(demo, agent('await sleep(1600)'));
  expect([await run('run --cache only'), await run(), await run()]).toMatchObject([
    { code: 2, live: 0 },
    { code: 0, live: 1 },
    { code: 0, live: 0 },
  ]);
});

test('a count of tokens and a moderation are cached too', async () => {
  const post = (path) =>
    `await fetch(process.env.OPENAI_BASE_URL + '${path}', { method: 'POST', headers: { 'content-type': 'application/json' }, body: '{}' })`;
  const agent = `async ({ input }) => { ${post('/moderations')}; ${post('/messages/count_tokens')}; return (await ask(input)).content }`;
  const { run } = await cachedSuite(() => ({ text: 'hello' }), agent);
  expect([await run(), await run('run --cache only')]).toMatchObject([
    { code: 0, live: 3 },
    { code: 0, live: 0, summary: { modelCalls: { cached: 1 } } },
  ]);
});
