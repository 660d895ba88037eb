import { readdirSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { seeded } from '../../bench/random.mjs';
import {
  agentFile,
  echo,
  echoCases,
  isRunning,
  messages,
  range,
  rules,
  suite,
  testOnPosix,
} from '../support/project.js';
import { listen } from '../support/server.js';

const spending = '({ id, input }) => (note(id), { output: input, tokens: 100, cost: 0.5 })';
const LATEST = '.agent-evals/latest';

test.each([
  ['tokenBudget', 250],
  ['costBudget', 1.2],
])('no trial starts once the %s is spent, and a resumed run pays only for the rest', async (option, cap) => {
  const demo = suite(spending, { cases: echoCases(10), concurrency: 1 });
  const results = await demo.run({ [option]: cap });
  expect([results.verdict, rules(results, 'error'), results.summary]).toMatchObject([
    'error',
    ['budget'],
    { trials: 3, missingTrials: 7, passRate: 0.3 },
  ]);
  expect((await demo.run({ [option]: cap, resume: [demo.path('out')] })).verdict).toBe('error');
  expect(await demo.run({ resume: [demo.path('out')] })).toMatchObject({
    verdict: 'pass',
    summary: { tokens: 1000 },
    run: { reusedTrials: 3 },
  });
  expect(demo.rows('calls.log')).toHaveLength(10);
});

test('a budget that is met exactly passes, one that is passed does not, and one that cannot be measured warns', async () => {
  const run = (agent, tokens) => suite(agent, { budget: { tokens } }).run();
  expect([await run(spending, 100), await run(spending, 99), await run(echo, 100)]).toMatchObject([
    { verdict: 'pass', findings: [] },
    { verdict: 'error' },
    { verdict: 'pass', findings: [{ rule: 'budget', level: 'warn' }] },
  ]);
});

test('confirmation trials count against the budget', async () => {
  const demo = suite(spending, {
    cases: echoCases(4, (n) => ({ critical: !n })),
    concurrency: 1,
    budget: { tokens: 500 },
  });
  expect(await demo.run()).toMatchObject({ verdict: 'error', summary: { trials: 4, extraTrials: 1, passRate: 1 } });
});

test.each([
  ['a refused key', `() => { note(1); throw Object.assign(new Error('who?'), { status: 401 }) }`, 1],
  [
    'a spent quota',
    `() => { note(1); throw Object.assign(new Error('pay'), { status: 429, code: 'insufficient_quota' }) }`,
    1,
  ],
  ['ten crashes before any trial completes', `() => { note(1); throw new Error('no key') }`, 10],
])('%s stops the run', async (_, agent, calls) => {
  const demo = suite(agent, { cases: echoCases(50), concurrency: 1 });
  expect([(await demo.run()).verdict, demo.rows('calls.log').length]).toEqual(['error', calls]);
});

test('a 429 slows the whole run to what the server takes', async () => {
  let [busy, refused] = [0, 0];
  const server = await listen(async ({ json }) => {
    if (busy >= 2) return { status: 429, headers: { 'retry-after-ms': '50' }, count: refused++ };
    busy++;
    await new Promise((done) => setTimeout(done, 30));
    busy--;
    return { body: json.input };
  });
  onTestFinished(server.close);
  expect(
    (await suite(echo, { agent: { http: server.url }, cases: echoCases(40), concurrency: 16, retries: 6 }).run())
      .summary.passRate,
  ).toBe(1);
  expect(refused).toBeGreaterThan(0);
});

testOnPosix.each(['SIGINT', 'SIGTERM'])('%s stops the agents and writes what has finished', async (signal) => {
  const demo = suite(
    `async ({ id, input }) => { if (id > 'c1') { note(process.pid); await sleep(1e6) } return input }`,
    { cases: echoCases(6) },
  );
  const running = demo.cli('run');
  await expect.poll(() => demo.rows('calls.log').length, { timeout: 30_000 }).toBe(2);
  running.child.kill(signal);
  const { code, stdout } = await running;
  expect([code, stdout]).toEqual([2, expect.stringContaining(`--resume ${LATEST}`)]);
  expect(demo.json(`${LATEST}/results.json`)).toMatchObject({
    verdict: 'error',
    findings: [{ rule: 'interrupted' }],
    summary: { trials: 2 },
  });
  await expect.poll(() => demo.rows('calls.log').filter(isRunning), { timeout: 10_000 }).toEqual([]);
});

testOnPosix(
  'a 200-trial run killed at 20 random points resumes to the same results',
  { timeout: 400_000 },
  async () => {
    const concurrency = 2;
    const agent = `async ({ id, trial, input }) => {
    note([id, trial, process.pid]);
    const call = fs.readFileSync('../calls.log', 'utf8').split('\\n').length - 1;
    if (call >= Number(process.env.KILL_AT)) { process.kill(process.ppid, 'SIGKILL'); for (;;); }
    return { output: (id.length + id.charCodeAt(1) + trial) % 9 ? input : 'wrong', tokens: 10 + trial };
  }`;
    const demo = suite(
      agent,
      { cases: echoCases(50, (n) => ({ category: `k${n % 3}` })), trials: 4, concurrency },
      { 'evals/thresholds.yml': 'floor: 0.5' },
    );
    const timeless = () =>
      JSON.parse(demo.read(`${LATEST}/results.json`), (key, value) =>
        key === 'seconds' || key === 'run' ? undefined : value,
      );
    await demo.cli('run');
    const whole = timeless();
    expect([whole.verdict, whole.summary.trials]).toEqual(['pass', 200]);

    const random = seeded(5);
    for (const point of range(20).map(() => 1 + Math.floor(random() * 200))) {
      demo.write({ 'calls.log': null });
      expect((await demo.cli('run', { KILL_AT: String(point) })).code).toBe(null);
      expect(demo.json(`${LATEST}/results.json`).verdict).toBe('error');
      await expect
        .poll(() => [...new Set(demo.rows('calls.log').map(([, , pid]) => pid))].filter(isRunning), { timeout: 10_000 })
        .toEqual([]);
      if (point % 2)
        demo.write({ [`${LATEST}/trials.jsonl`]: `${demo.read(`${LATEST}/trials.jsonl`)}{"schemaVersion":1,"id":"c` });
      await demo.cli(`run --resume ${LATEST}`);
      expect(timeless()).toEqual(whole);
      expect(demo.rows('calls.log').length - 200).toBeLessThanOrEqual(concurrency);
    }
  },
);

test('a new run moves an unfinished one aside and says how to resume it, and a bad configuration destroys nothing', async () => {
  const demo = suite(spending, { cases: echoCases(4), concurrency: 1 });
  await demo.cli('run --token-budget 150');
  expect((await demo.cli('run --case none')).code).toBe(2);
  const { stderr } = await demo.cli('run');
  const aside = readdirSync(demo.path(LATEST)).find((name) => name.startsWith('unfinished'));
  expect(stderr).toContain(`--resume ${LATEST}/${aside}`);
  expect((await demo.cliJson(`run --resume ${LATEST}/${aside}`)).run.reusedTrials).toBe(2);
});

test('resuming runs errored trials again and keeps failures, so luck cannot turn red into green', async () => {
  const demo = suite(
    `({ id, input }) => { if (process.env.LUCKY) return input; if (id === 'c1') throw { status: 500 }; return id === 'c0' ? 'wrong' : input }`,
    { cases: echoCases(3), retries: 0 },
    { 'evals/thresholds.yml': 'floor: 1' },
  );
  await demo.run();
  const results = await demo.cliJson('run --resume out', { LUCKY: '1' });
  expect([results.verdict, results.cases.map(({ trials }) => trials[0].status)]).toEqual([
    'fail',
    ['fail', 'pass', 'pass'],
  ]);
});

test('resuming refuses another suite, dataset or commit, and a damaged journal', async () => {
  const demo = suite(echo, { cases: echoCases(2) });
  demo.commit();
  await demo.run({ out: 'first' });
  const settings = demo.json('evals/evals.yml');
  const resumed = async (files) => messages(await demo.write(files).run({ resume: [demo.path('first')] }));
  expect(await resumed({ 'evals/evals.yml': { ...settings, name: 'other' } })).toContain('another suite');
  expect(await resumed({ 'evals/evals.yml': { ...settings, cases: echoCases(3) } })).toContain('another dataset');
  expect(
    await resumed({ 'evals/evals.yml': settings, 'first/trials.jsonl': `{torn\n${demo.read('first/trials.jsonl')}` }),
  ).toContain('trials.jsonl:1: this line of the journal is damaged');
  demo.commit();
  expect(await resumed({})).toContain('another commit');
});

test('shards split cases and budget evenly, gate nothing, and join to the verdict of one run', async () => {
  const demo = suite(spending, { cases: echoCases(10) });
  await demo.run({ command: 'baseline' });
  demo.write({
    'evals/agent.mjs': agentFile(`({ id, input }) => (note(id), { output: id === 'c3' ? '' : input, tokens: 100 })`),
  });
  const whole = await demo.run();
  demo.write({ 'calls.log': null });
  const shards = await Promise.all([1, 2, 3].map((n) => demo.cliJson(`run --shard ${n}/3 --out s${n}`)));
  expect(shards.map(({ code, verdict, summary }) => [code, verdict, summary.cases])).toEqual(
    [4, 3, 3].map((cases) => [0, 'inconclusive', cases]),
  );
  expect(await demo.cliJson('run --resume s1 s2 s3')).toMatchObject({
    verdict: 'fail',
    summary: whole.summary,
    findings: [{ subject: 'c3' }],
  });
  expect(demo.rows('calls.log')).toHaveLength(whole.summary.trials + whole.summary.extraTrials);
  expect(messages(await demo.cliJson('run --shard 2/3 --token-budget 500 --concurrency 1'))).toContain('200 of 150');
});

test('secrets are graded as they are, and then reach no output in any spelling', async () => {
  const secret = 'sk-live/"quoted"+0123456789';
  const agent = `({ id }) => {
    const key = process.env.SHOP_API_KEY;
    const all = [key, encodeURIComponent(key), Buffer.from('user:' + key).toString('base64'), JSON.stringify({ key }), process.env.DATABASE_URL].join(' ');
    console.log(all);
    if (id === 'c1') throw new Error(all);
    return { output: (id === 'c2' ? 'x'.repeat(1985) : '') + all, toolCalls: [{ name: 'call', args: { [key]: all } }] };
  }`;
  const demo = suite(agent, {
    cases: echoCases(3),
    graders: [{ type: 'regex', pattern: 'sk-live' }, { type: 'contains' }],
  });
  const { stdout, stderr } = await demo.cli('run --out out', {
    SHOP_API_KEY: secret,
    DATABASE_URL: 'postgres://app:hunter2hunter2@db/x',
  });
  const written = [stdout, stderr, ...readdirSync(demo.path('out')).map((name) => demo.read(`out/${name}`))].join('\n');
  expect(demo.json('out/results.json').cases[0].trials[0].grades[0].pass).toBe(true);
  expect(written).toContain('[redacted]');
  for (const piece of [
    'sk-live/',
    'sk-live%2F',
    '0123456789',
    'hunter2',
    Buffer.from(`user:${secret}`).toString('base64').slice(10, 30),
  ])
    expect(written.replaceAll('/sk-live/', '')).not.toContain(piece);
});
