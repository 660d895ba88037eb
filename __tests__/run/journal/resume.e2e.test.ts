import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { seeded } from '../../../bench/random.mjs';
import { agentFile, echo, echoCases, isRunning, messages, range, suite, testOnPosix } from '../../support/project.js';

const spending = '({ id, input }) => (note(id), { output: input, tokens: 100, cost: 0.5 })';
const LATEST = '.agent-evals/latest';

testOnPosix('a 200-trial run killed at 8 random points resumes to the same results', { timeout: 400_000 }, async () => {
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
      ['seconds', 'cold', 'run'].includes(key) ? undefined : value,
    );
  await demo.cli('run');
  const whole = timeless();
  expect({ verdict: whole.verdict, trials: whole.summary.trials }).toEqual({ verdict: 'pass', trials: 200 });

  const random = seeded(5);
  for (const point of range(8).map(() => 1 + Math.floor(random() * 200))) {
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
});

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
  expect({ verdict: results.verdict, statuses: results.cases.map(({ trials }) => trials[0].status) }).toEqual({
    verdict: 'fail',
    statuses: ['fail', 'pass', 'pass'],
  });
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
  await demo.cli('baseline');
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
