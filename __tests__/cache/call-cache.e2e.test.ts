import { readFileSync, statSync, utimesSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { listCacheFiles } from '../../src/cache/store.js';
import { asking, cachedSuite, lookingUp, rewrite } from '../support/model-agent.js';
import { echoCases, firstTrial, messages } from '../support/project.js';

const TRIALS = '.agent-evals/cache/trials';
const looping = (options = '') => `({ id, input }) => loop(input, { ${options} })`;

test('a second run costs nothing, and its trials count as they did when live', async () => {
  const { run, demo } = await cachedSuite(lookingUp, looping(), { cases: echoCases(3) });
  await run();
  const results = await run('run --token-budget 10');
  expect(results).toMatchObject({
    code: 0,
    live: 0,
    summary: { tokens: 0, cost: 0, modelCalls: { live: 0, cached: 6 }, saved: { tokens: 600, cost: 0.006 } },
  });
  expect(firstTrial(results)).toMatchObject({ cached: true, tokens: 200, cost: 0.002, tools: ['look_up'] });
  expect(demo.read('.agent-evals/latest/report.md')).toMatch(/0 live and 6 from the cache.*Saved: 600 tokens/);
  expect((await run('run --cache off')).live).toBe(6);
});

test('a bug in the agent’s own code is caught from cached answers, and the verdict says how to ask the model again', async () => {
  const { run, demo } = await cachedSuite(undefined, asking);
  await run();
  rewrite(demo, 'async ({ input }) => (await ask(input)).content.slice(1)');
  expect(await run()).toMatchObject({ code: 1, live: 0 });
  expect(demo.read('.agent-evals/latest/report.md')).toContain('agent-evals run evals --cache refresh');
});

test('a miss says what the model saw differently, and only later calls are paid for', async () => {
  const { run, demo } = await cachedSuite(lookingUp, looping(), { cases: echoCases(3) });
  await run();
  rewrite(demo, looping(`tool: () => (id === 'c0' ? 'found' : 'lost')`));
  expect(await run()).toMatchObject({
    live: 2,
    cacheMisses: [{ where: 'result of `look_up`', cases: 2, before: 'found', after: 'lost' }],
  });
  rewrite(demo, looping(`system: 'Refund within 60 days.'`));
  expect(await run()).toMatchObject({
    live: 6,
    cacheMisses: [{ where: 'system prompt', cases: 3, before: '30 days', after: '60 days' }],
  });
});

test('the comment lists every change since the default branch, after a second push and with `--cache refresh`', async () => {
  const prompt = (...lines) => looping(`system: ${JSON.stringify(lines.join('\n'))} + '\\nThe case is ' + id + '.'`);
  const refusing = (body) => (/60 days/.test(body.messages[0].content) ? { text: 'No.' } : lookingUp(body));
  const { run, demo } = await cachedSuite(refusing, prompt('Be rude.'), { cases: echoCases(2) });
  await run('run --as-control');
  rewrite(demo, prompt('# Tone', 'Be kind.', 'Look it up.', 'Say why.', 'Refund within 30 days.'));
  await run('run --as-control');
  rewrite(demo, prompt('# Tone', 'Be kind.', 'Look it up.', 'Say why.', 'Refund within 60 days.'));
  await run();
  rewrite(demo, prompt('Look it up.', 'Say why.', 'Refund within 60 days.', 'Sign off.', '# Tone'));
  const where = 'system prompt';
  const cacheMisses = [
    { where, cases: 2, before: '# Tone', after: '# Tone', moved: true },
    { where, cases: 2, before: 'Be kind.', after: '' },
    { where, cases: 2, before: '30 days', after: '60 days' },
    { where, cases: 2, before: '', after: 'Sign off.' },
  ];
  for (const command of ['run', 'run --cache refresh'])
    expect(await run(command)).toMatchObject({ code: 1, cacheMisses });
  expect(demo.read('.agent-evals/latest/report.md').match(/The model saw/g)).toHaveLength(4);
});

describe('a red run that is repeated from the cache', () => {
  const refusing = (body) => (/60 days|lost/.test(JSON.stringify(body.messages)) ? { text: 'No.' } : lookingUp(body));

  test.each([
    [`system: 'Today is 2026-01-0' + '2. Refund within 60 days.'`, 'system prompt', '30 days', '60 days'],
    [
      `system: 'Today is 2026-01-0' + '2. Refund within 30 days.', tool: () => 'lost'`,
      'result of `look_up`',
      'found',
      'lost',
    ],
  ])('still says what the model saw differently: %s', async (edit, where, before, after) => {
    const { run, demo } = await cachedSuite(
      refusing,
      looping(`system: 'Today is 2026-01-01. Refund within 30 days.'`),
      {
        cases: echoCases(3),
        gateway: { ignore: ['\\d{4}-\\d\\d-\\d\\d'] },
      },
    );
    expect((await run()).code).toBe(0);
    rewrite(demo, looping(edit));
    await run();
    expect(await run()).toMatchObject({ code: 1, live: 0, cacheMisses: [{ where, cases: 3, before, after }] });
    expect(demo.read('.agent-evals/latest/report.md')).toMatch(/The model saw a change in the .*, 3 cases/);
  });

  test('names no change where the model was asked the same and chose another tool call', async () => {
    let order = 1;
    const script = ({ messages }) =>
      messages.at(-1).role === 'tool'
        ? { text: order === 1 ? messages[1].content : 'No.' }
        : { call: { name: 'look_up', args: { order } } };
    const { run } = await cachedSuite(script, looping('tool: () => process.env.RESULT'));
    expect((await run('run', { RESULT: 'order 1' })).code).toBe(0);
    order = 2;
    await run('run --cache refresh', { RESULT: 'order 2' });
    expect(await run('run', { RESULT: 'order 2' })).toMatchObject({ code: 1, live: 0, cacheMisses: [] });
  });
});

test('each trial, and each repeat within a trial, has an answer of its own, and the newest wins', async () => {
  const { run } = await cachedSuite(
    (_, number) => ({ text: `hello ${number}` }),
    'async ({ input }) => [await ask(input), await ask(input)].map(({ content }) => content).join()',
    { trials: 2, concurrency: 1 },
  );
  const outputs = async (command) => (await run(command)).cases[0].trials.map(({ output }) => output);
  await run();
  expect(await outputs()).toEqual(['hello 1,hello 2', 'hello 3,hello 4']);
  await run('run --cache refresh');
  expect(await outputs()).toEqual(['hello 5,hello 6', 'hello 7,hello 8']);
});

describe('`ignore`', () => {
  const dated = looping(`system: 'Today is ' + process.env.DAY + '.', tool: () => process.env.RESULT ?? 'found'`);
  const settings = { gateway: { ignore: ['\\d{4}-\\d\\d-\\d\\d'] } };

  test('is suggested for a date', async () => {
    const { run, demo } = await cachedSuite(lookingUp, dated);
    await run('run', { DAY: '2026-01-01' });
    await run('run', { DAY: '2026-01-02' });
    expect(demo.read('.agent-evals/latest/report.md')).toMatch(/2026-01-01.*2026-01-02.*gateway\.ignore/);
  });

  test('masks system text, and never a tool’s result', async () => {
    const { run } = await cachedSuite(lookingUp, dated, settings);
    await run('run', { DAY: '2026-01-01', RESULT: '2026-01-01' });
    expect((await run('run', { DAY: '2026-01-02', RESULT: '2026-01-01' })).live).toBe(0);
    expect((await run('run', { DAY: '2026-01-02', RESULT: '2026-01-02' })).live).toBe(1);
  });

  test('says what it masked, and never masks a date that was typed in', async () => {
    const { run, demo } = await cachedSuite(lookingUp, dated, settings);
    await run('run', { DAY: '2026-01-01' });
    await run('run', { DAY: '2026-01-02' });
    expect(demo.read('.agent-evals/latest/report.md')).toMatch(
      /masked a difference.*1 case: `2026-01-01` → `2026-01-02`/,
    );
    rewrite(demo, looping(`system: 'Today is 2025-12-31.'`));
    expect(await run()).toMatchObject({ live: 2, cacheMisses: [{ before: '2026-01-01', after: '2025-12-31' }] });
  });

  test('never turns a pass into a failure', async () => {
    const agent = `async ({ input }) => ((await loop(input, { system: process.env.DAY })) === process.env.DAY ? input : 'stale')`;
    const { run } = await cachedSuite(({ messages }) => ({ text: messages[0].content }), agent, settings);
    await run('run', { DAY: '2026-01-01' });
    expect(await run('run --cache only', { DAY: '2026-01-02' })).toMatchObject({ code: 2, live: 0 });
    expect(await run('run', { DAY: '2026-01-02' })).toMatchObject({ code: 0, live: 1 });
  });
});

test.each([
  ['a holdout’s call', asking, { cases: [{ input: 'hello', expected: 'hello', bank: 'holdout' }] }],
  ['a response that holds a secret', 'async () => (await ask("hello " + process.env.OPENAI_API_KEY)).content'],
  [
    'a call with the provider’s own tool',
    'async ({ input }) => (await ask(input, { tools: [{ type: "web_search" }] })).content',
  ],
])('%s is never stored', async (_, agent, settings) => {
  const { run, demo } = await cachedSuite(undefined, agent, settings);
  const { code } = await run('run --subset release');
  expect({ code, stored: demo.has(TRIALS) }).toEqual({ code: 0, stored: false });
});

describe('a fault is not replayed', () => {
  test('by the next try of the agent', async () => {
    const agent =
      'async ({ input }) => { const { content } = await ask(input); if (content === "bad") throw { status: 503 }; return content }';
    const { run } = await cachedSuite((_, number) => ({ text: number === 1 ? 'bad' : 'hello' }), agent, { retries: 1 });
    await run();
    expect(await run()).toMatchObject({ code: 0, live: 0, summary: { modelCalls: { cached: 1 } } });
  });

  test('by the next run, after a trial that ended in an error', async () => {
    const files = { 'evals/check.mjs': 'export default ({ reply }) => JSON.parse(reply.output)' };
    const { run } = await cachedSuite(
      (_, number) => ({ text: number === 1 ? 'bad' : 'true' }),
      asking,
      { graders: [{ type: 'custom', module: 'check.mjs' }] },
      files,
    );
    expect({ first: await run(), second: await run() }).toMatchObject({
      first: { code: 2 },
      second: { code: 0, live: 1 },
    });
  });

  test('by a judge that gave no verdict, while the agent’s answer is kept', async () => {
    const script = (_, number) => ({ text: ['hello', 'no verdict'][number - 1] ?? '{"reason":"fine","score":1}' });
    const { run } = await cachedSuite(script, asking, {
      judge: { provider: 'openai', model: 'm' },
      graders: [{ type: 'judge', rubric: 'Polite?' }],
    });
    expect({
      first: await run(),
      second: await run(),
      withoutKey: await run('run --cache only', { OPENAI_API_KEY: '' }),
    }).toMatchObject({
      first: { code: 2 },
      second: { code: 0, live: 1, summary: { tokens: 100 } },
      withoutKey: { code: 0, live: 0, summary: { tokens: 0 } },
    });
  });

  test('when the provider has forgotten a cached response', async () => {
    const script = (body, number) =>
      number === 3 ? { status: 400, body: 'Previous response not found' } : lookingUp(body);
    const { run, demo } = await cachedSuite(script, looping());
    await run();
    rewrite(demo, looping(`tool: () => 'other'`));
    expect(await run()).toMatchObject({ code: 0, live: 3, summary: { modelCalls: { live: 3, cached: 0 } } });
  });
});

test('cached calls take the time that they took, and overlapping ones count once', async () => {
  const agent = `async ({ input }) => (await Promise.all([...'abcdefgh'].map((each) => ask(each))), input)`;
  const { run, demo } = await cachedSuite(async () => sleep(1000, { text: 'hello' }), agent);
  await run();
  const { modelSeconds, seconds } = firstTrial(await run());
  expect({
    withinTrial: seconds >= modelSeconds,
    asLongAsOne: modelSeconds >= 0.99,
    shorterThanAll: modelSeconds < 7,
  }).toEqual({ withinTrial: true, asLongAsOne: true, shorterThanAll: true });
  demo.write({ 'evals/evals.yml': { ...demo.json('evals/evals.yml'), timeout: 0.95 } });
  expect(firstTrial(await run())).toMatchObject({
    status: 'fail',
    grades: [{ reason: expect.stringContaining('timed out') }],
  });
});

test('the `model` agent is cached, and `baseline --from` skips cached trials', async () => {
  const { run, demo } = await cachedSuite(undefined, '', { agent: { model: { provider: 'openai', model: 'm' } } });
  expect({
    baseline: await run('baseline --trials 5'),
    baselineAgain: await run('baseline --trials 5'),
    run: await run('run --out night'),
  }).toMatchObject({ baseline: { live: 5 }, baselineAgain: { live: 5 }, run: { live: 0, summary: { tokens: 0 } } });
  await demo.cli('baseline --from night');
  expect(demo.json('evals/baseline.json').cases[0].trials).toBe(5);
});

test('with `only`, no key is needed, and a miss is an error that names its case beside a failure already seen', async () => {
  const needsKey = (more) =>
    `async ({ id, input }) => { if (!process.env.OPENAI_API_KEY) throw new Error('no key'); ${more}; return ask(input).then(({ content }) => content, () => input) }`;
  const { run, demo } = await cachedSuite(undefined, needsKey(''), { cases: echoCases(3) });
  await run();
  const fork = () => run('run --cache only', { OPENAI_API_KEY: '' });
  expect(await fork()).toMatchObject({ code: 0, live: 0 });
  rewrite(demo, needsKey(`if (id === 'c1') input += '!'`));
  const missed = await fork();
  expect({ code: missed.code, live: missed.live, messages: messages(missed) }).toEqual({
    code: 2,
    live: 0,
    messages: expect.stringMatching(/without a model key: c1\./),
  });
  rewrite(demo, needsKey(`if (id === 'c1') input += '!'; if (id === 'c2') return 'wrong'`));
  expect(messages(await fork())).toMatch(/c2 failed.*key: c1/s);
});

describe('the folder', () => {
  const files = (demo) => listCacheFiles(demo.path('.agent-evals/cache')).map((name) => `.agent-evals/cache/${name}`);

  test('loses only calls to damage, to a write that was cut off, and to being unwritable', async () => {
    const { run, demo } = await cachedSuite(undefined, asking, { cases: echoCases(4) });
    await run();
    const [flipped, cut, whole] = files(demo);
    const bytes = (name) => readFileSync(demo.path(name));
    demo.write({
      [flipped]: Buffer.from(bytes(flipped).with(60, bytes(flipped)[60] ^ 1)),
      [cut]: bytes(cut).subarray(0, 50),
      [`${whole}.draft`]: 'torn',
    });
    expect({ first: await run(), second: await run() }).toMatchObject({
      first: { code: 0, live: 2 },
      second: { code: 0, live: 0 },
    });
    const blocked = await run('run --cache-dir evals/evals.yml');
    expect({ code: blocked.code, messages: messages(blocked) }).toEqual({
      code: 0,
      messages: expect.stringContaining('could not be written'),
    });
  });

  test('is shared by two runs at once, and keeps what a killed run had finished', async () => {
    const { run, demo, model } = await cachedSuite(
      undefined,
      `async ({ id, input }) => { if (id === process.env.HANG) await sleep(1e6); return (await ask(input)).content }`,
      { cases: echoCases(30) },
    );
    const killed = demo.cli('run', { ...model.env, HANG: 'c9' });
    await expect.poll(() => demo.has(TRIALS) && files(demo).length > 3, { timeout: 30_000 }).toBe(true);
    killed.child.kill('SIGKILL');
    await killed;
    const both = await Promise.all([run('run --out a'), run('run --out b')]);
    expect(both.map(({ code, summary }) => [code, summary.modelCalls.cached >= 3])).toEqual([
      [0, true],
      [0, true],
    ]);
    expect(await run()).toMatchObject({ code: 0, live: 0 });
  });

  test('does not use an entry past `maxAge`, and deletes old files', async () => {
    const { run, demo } = await cachedSuite(undefined, asking, { cases: echoCases(2) });
    await run();
    const old = new Date(Date.now() - 8 * 86_400_000);
    for (const name of files(demo)) utimesSync(demo.path(name), old, old);
    demo.write({ 'evals/evals.yml': { ...demo.json('evals/evals.yml'), gateway: { maxAge: 1e-7 } } });
    expect((await run('run --case c0 --cache only')).code).toBe(2);
    demo.write({ 'evals/evals.yml': { ...demo.json('evals/evals.yml'), gateway: true } });
    await run('run --case c0 --cache refresh');
    expect(files(demo).map((name) => statSync(demo.path(name)).mtime > old)).toEqual([true]);
  });
});
