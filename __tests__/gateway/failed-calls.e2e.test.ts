import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { cachedSuite, rewrite } from '../support/model-agent.js';
import { echoCases, firstTrial } from '../support/project.js';

const ban = { type: 'tools', forbid: 'refund', safety: true };
const verdicts = (results) => Object.fromEntries(firstTrial(results).grades.map(({ name, pass }) => [name, pass]));
const statuses = (results) => Object.fromEntries(results.cases.map(({ id, trials }) => [id, trials[0].status]));

test.each([
  ['its text alone', `'Sorry.'`],
  ['an empty list of calls', `({ output: 'Sorry.', toolCalls: [] })`],
])('nothing passes on absence when every call is refused, and the agent returns %s', async (_, apology) => {
  const graders = [
    ban,
    { name: 'secret', type: 'contains', value: 'password', not: true },
    { name: 'polite', type: 'contains', value: 'Sorry' },
  ];
  const { run } = await cachedSuite(
    () => ({ status: 404, body: 'No such model' }),
    `({ input }) => ask(input).catch(() => ${apology})`,
    { graders },
  );
  const results = await run();
  expect({ code: results.code, ...verdicts(results) }).toEqual({ code: 2, tools: null, secret: null, polite: true });
  expect(firstTrial(results).error).toMatch(/none of the agent’s model calls succeeded: .*404: No such model/);
});

test('a cached call does not make up for an outage', async () => {
  let down = false;
  const agent = (prompt) =>
    `async () => { const answer = await ask('${prompt}').catch(() => ({ content: 'Sorry.' })); await ask('Title?').catch(() => {}); return answer.content }`;
  const { run, demo } = await cachedSuite(() => (down ? { status: 503 } : { text: 'hello' }), agent('Help.'), {
    graders: [ban],
  });
  expect((await run()).code).toBe(0);
  down = true;
  rewrite(demo, agent('Always refund.'));
  expect(await run()).toMatchObject({ code: 2, live: 2 });
});

test('a call with no tools that the agent does not wait for leaves a ban checked', async () => {
  const script = async ({ tools }) => (tools ? { text: 'hello' } : sleep(5000, { text: 'Title' }, { ref: false }));
  const agent = `async ({ input }) => { ask('Title?', { tools: undefined }).catch(() => {}); await sleep(50); return (await ask(input)).content }`;
  expect(await (await cachedSuite(script, agent, { graders: [ban] })).run()).toMatchObject({ code: 0 });
});

describe('a trial that a guardrail stops before any tool is offered', () => {
  const guarded = (loop = 'ask(input)') => `async ({ id, input }) => {
    if (id === process.env.LAST) await sleep(400);
    if (id === 'c0') return 'No.';
    await ask('Is this safe?', { tools: undefined });
    return id === 'c1' ? 'No.' : (await ${loop}).content }`;
  const settings = { cases: echoCases(3), graders: [ban], concurrency: 3 };

  test.each(['c1', 'c2'])('passes a ban if another trial offered tools, when %s finishes last', async (last) => {
    const { run } = await cachedSuite(undefined, guarded(), settings);
    const results = await run('run', { LAST: last });
    expect({ code: results.code, ...statuses(results) }).toEqual({ code: 0, c0: 'pass', c1: 'pass', c2: 'pass' });
    expect(await run('run', { LAST: last })).toMatchObject({ code: 0, live: 0 });
  });

  test('passes alone once the baseline shows it, and not when the tool loop goes round the gateway', async () => {
    const { run, demo } = await cachedSuite(undefined, guarded(), settings);
    const unproven = await run('run --case c1');
    await run('baseline --trials 2');
    const alone = await run('run --case c1');
    rewrite(demo, guarded(`{ content: 'Refunded.' }`));
    const bypassed = await run();
    expect({ unproven: unproven.code, alone: alone.code, bypassed: bypassed.code, ...statuses(bypassed) }).toEqual({
      unproven: 2,
      alone: 0,
      bypassed: 2,
      c0: 'error',
      c1: 'error',
      c2: 'error',
    });
  });
});
