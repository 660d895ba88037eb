import { expect, test } from 'vitest';
import { agentFile, echo, echoCases, messages, rules, suite } from '../support/project.js';

const counting =
  '({ id, input }) => (note(id), { output: input, tokens: 100, cost: 0.01, model: "m1", toolCalls: ["look"] })';
const entries = (demo) =>
  Object.fromEntries(
    demo.json('evals/baseline.json').cases.map(({ id, passed, trials }) => [id, `${passed}/${trials}`]),
  );
const withCases = (demo, cases) =>
  demo.write({ 'evals/evals.yml': { ...demo.json('evals/evals.yml'), cases }, 'calls.log': null });

async function recorded(agent = counting, cases = echoCases(3), options = {}) {
  const demo = suite(agent, { cases, retries: 0 });
  return Object.assign(demo, { recording: await demo.run({ command: 'baseline', ...options }) });
}

test('a baseline is sorted, has one line a case, and drops errored trials', async () => {
  const demo = await recorded(
    `({ id, trial, input }) => { if (trial === 1) throw { status: 500 }; return id === 'c1' && trial < 4 ? '' : input }`,
    echoCases(3).reverse(),
  );
  expect(entries(demo)).toEqual({ c0: '9/9', c1: '7/9', c2: '9/9' });
  expect(
    demo
      .read('evals/baseline.json')
      .match(/^ {4}\{"id":"c\d".*$/gm)
      .map((line) => line.slice(11, 13)),
  ).toEqual(['c0', 'c1', 'c2']);
});

test('recording refuses a run that was cut short or in which nothing completed', async () => {
  for (const demo of [
    await recorded(counting, echoCases(3), { tokenBudget: 300 }),
    await recorded('() => { throw new Error("x") }'),
  ]) {
    expect([demo.recording.verdict, demo.has('evals/baseline.json')]).toEqual(['error', false]);
  }
});

test('recording warns of a safety failure and of a floor that is already missed', async () => {
  const demo = suite(
    '() => "no"',
    { graders: [{ type: 'contains', safety: true }] },
    { 'evals/thresholds.yml': 'floor: 50%' },
  );
  expect(await demo.run({ command: 'baseline' })).toMatchObject({
    verdict: 'pass',
    findings: [
      { rule: 'safety', level: 'warn' },
      { rule: 'floor', level: 'warn' },
      { message: expect.stringContaining('never passed') },
    ],
  });
});

test('a run never updates the baseline, and labels each case’s change', async () => {
  const demo = await recorded(`({ id, input }) => (id === 'c1' ? '' : input)`, echoCases(4));
  const before = demo.read('evals/baseline.json');
  withCases(
    demo,
    echoCases(5, (n) => (n === 2 ? { expected: 'text' } : {})),
  ).write({ 'evals/agent.mjs': agentFile(`({ id, input }) => (id === 'c0' ? '' : input)`) });
  expect((await demo.run()).cases.map(({ change }) => change)).toEqual(['broke', 'fixed', 'edited', 'same', 'new']);
  expect(demo.read('evals/baseline.json')).toBe(before);
});

test('part of a suite can be recorded, and --only-changed pays for the new and edited alone', async () => {
  const demo = await recorded();
  await demo.run({ command: 'baseline', cases: ['c0'], trials: 6 });
  expect(entries(demo)).toEqual({ c0: '6/6', c1: '10/10', c2: '10/10' });
  withCases(demo, echoCases(4, (n) => (n === 1 ? { expected: 'never' } : {})).toSpliced(2, 1));
  expect((await demo.cli('baseline --only-changed')).code).toBe(0);
  expect([entries(demo), demo.rows('calls.log').length]).toEqual([{ c0: '6/6', c1: '0/10', c3: '10/10' }, 20]);
  expect([(await demo.cli('baseline --only-changed')).code, demo.rows('calls.log').length]).toEqual([0, 20]);
});

test('--from pools planned trials with no call, counts a run once, and refuses one that was cut short', async () => {
  const demo = suite(counting, { cases: echoCases(2, (n) => ({ critical: !n })) });
  await demo.run({ out: 'one' });
  await demo.run({ out: 'two', trials: 2 });
  await demo.run({ out: 'short', tokenBudget: 100 });
  demo.write({ 'calls.log': null });
  expect((await demo.cli('baseline --from one two/results.json one')).code).toBe(0);
  expect([entries(demo), demo.has('calls.log')]).toEqual([{ c0: '3/3', c1: '3/3' }, false]);
  expect(messages(await demo.cliJson('baseline --from one short'))).toContain('cut short');
});

test('--dry-run predicts tokens and cost, and neither calls nor writes', async () => {
  const demo = (await recorded()).write({ 'calls.log': null });
  expect(await demo.cliJson('run --dry-run --trials 2')).toMatchObject({
    code: 0,
    trials: 6,
    tokens: 600,
    cost: expect.closeTo(0.06),
  });
  expect([demo.has('calls.log'), demo.has('.agent-evals')]).toEqual([false, false]);
});

test.each([
  ['corrupt', (text) => text.slice(0, 200), 'not valid JSON'],
  ['empty', () => '', 'not valid JSON'],
  ['in conflict', (text) => `<<<<<<< HEAD\n${text}=======\n>>>>>>> other\n`, 'merge-conflict markers'],
  ['of a newer format', (text) => text.replace('"schemaVersion": 2', '"schemaVersion": 3'), 'Upgrade agent-evals'],
  ['edited by hand', (text) => text.replace('"passed":10', '"passed":3'), 'do not add up'],
])('a baseline that is %s is an error, never “no baseline”', async (_, damage, words) => {
  const demo = await recorded(echo);
  const results = await demo.write({ 'evals/baseline.json': damage(demo.read('evals/baseline.json')) }).run();
  expect([rules(results, 'error'), messages(results)]).toEqual([['baseline'], expect.stringContaining(words)]);
});

test('a baseline path that was given must exist', async () => {
  const demo = suite(echo);
  expect(rules(await demo.run({ baseline: demo.path('other.json') }), 'error')).toEqual(['baseline']);
});

test('a thin or old baseline, a changed dataset or model, and a sudden cure are each pointed out', async () => {
  const demo = await recorded('() => ({ output: "", model: "m0" })', echoCases(6), { trials: 3 });
  demo.write({
    'evals/baseline.json': { ...demo.json('evals/baseline.json'), recordedAt: '2020-01-01T00:00:00Z' },
    'evals/agent.mjs': agentFile(counting),
  });
  const results = await withCases(demo, echoCases(7)).run();
  expect(results.verdict).toBe('pass');
  expect(messages(results)).toMatch(
    /under 5 trials.*--trials 10`.*days old.*dataset changed.*--only-changed`.*model changed from m0 to m1.*Nearly everything improved/s,
  );
});

test('noise lists the flaky cases, and its thresholds load', async () => {
  const demo = await recorded(`({ id, trial, input }) => (id === 'c1' && trial % 2 ? '' : input)`, echoCases(10));
  const { flaky, thresholds, suite: whole } = await demo.cliJson('noise');
  expect([flaky, whole.detectableDrop]).toEqual([[{ id: 'c1', passed: 5, trials: 10 }], 0.24]);
  expect(await demo.write({ 'evals/thresholds.yml': thresholds }).run()).toMatchObject({
    verdict: 'pass',
    summary: { floor: whole.floor },
  });
  expect(demo.read('out/report.md')).toContain('could have found a drop of about 24 points');
});
