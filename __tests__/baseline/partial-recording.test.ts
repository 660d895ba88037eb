import { expect, test } from 'vitest';
import { readBaseline } from '../../src/baseline/read.js';
import { agentFile, echo, echoCases, messages, project, suite } from '../support/project.js';

const FILE = 'evals/baseline.json';
const otherAgent = { 'evals/agent.mjs': agentFile('({ input }) => `${input}!`') };
const withCases = (demo, cases) => demo.write({ 'evals/evals.yml': { ...demo.json('evals/evals.yml'), cases } });
const record = async (demo, cases) => {
  const results = await demo.run({ command: 'baseline', trials: 5, cases });
  return { results, ...demo.json(FILE) };
};
const headOf = (recorded) => ({ ...recorded, results: undefined, cases: undefined });
const agentsOf = ({ cases }) => cases.map(({ origin }) => origin?.agent);

test('the head describes most of the entries, and each of the others names its own agent', async () => {
  const demo = suite(echo, { cases: echoCases(4) });
  const first = await record(demo);
  const one = await record(demo.write(otherAgent), ['c0']);
  const [before, after] = [first.revisions.agent, one.results.revisions.agent];
  expect(after).not.toBe(before);
  expect([headOf(one), agentsOf(one)]).toEqual([headOf(first), [after, undefined, undefined, undefined]]);

  const half = await record(demo, ['c1', 'c2']);
  expect([half.revisions.agent, half.runs, half.recordedAt, agentsOf(half)]).toEqual([
    after,
    [half.results.run.id],
    half.results.run.startedAt,
    [after, undefined, undefined, before],
  ]);
});

test('adding a case leaves the head as it is, and recording one again brings its rate up to date', async () => {
  const demo = suite(echo, { cases: echoCases(3) });
  const first = await record(demo);
  withCases(
    demo,
    echoCases(4, (n) => (n === 3 ? { expected: 'never' } : {})),
  );
  expect(headOf(await record(demo, ['c3']))).toEqual(headOf(first));
  expect((await record(demo, ['c3'])).passRate).toBe(0.75);
});

test('pooling takes the date of its newest run, remembers each, and warns of two agents', async () => {
  const demo = suite(echo, { cases: echoCases(2), trials: 5 });
  const older = await demo.run({ out: 'older' });
  const newer = await demo.write(otherAgent).run({ out: 'newer' });
  expect(messages(await demo.pool(['newer', 'older']))).toContain('2 different revisions');
  expect(demo.json(FILE)).toMatchObject({
    recordedAt: newer.run.startedAt,
    revisions: { agent: newer.revisions.agent },
    runs: [older.run.id, newer.run.id],
  });
  const night = await demo.run({ out: 'night', trials: 1 });
  expect(messages(await demo.pool(['night']))).toBe('');
  expect(demo.json(FILE)).toMatchObject({
    recordedAt: night.run.startedAt,
    runs: [older.run.id, newer.run.id, night.run.id],
  });
});

test('the rate is that of the gated cases, and crashes, cases that never pass and thin entries are named', async () => {
  const demo = suite(
    `({ id, trial, input }) => { if (id === 'c0' && trial === 1) throw new Error('x'); return input }`,
    {
      cases: echoCases(3, (n) => (n === 2 ? { bank: 'challenge', expected: 'never' } : {})),
      retries: 0,
    },
  );
  const results = await demo.run({ command: 'baseline', trials: 4 });
  const challenge = await demo.run({ command: 'baseline', trials: 5, subset: 'challenge' });
  expect(demo.json(FILE).passRate).toBe(0.875);
  expect(messages(results)).toMatch(/did not finish in c0, .*\n2 cases recorded with under 5 trials/);
  expect(messages(challenge)).toMatch(/^1 case never passed, and will guard against nothing: c2\. .*$/);
});

test('uneven usage is stored with its geometric mean, and even usage as one number', async () => {
  const demo = suite(`({ id, trial, input }) => ({ output: input, tokens: id === 'c1' && trial === 1 ? 320 : 10 })`, {
    concurrency: 1,
    cases: echoCases(2),
  });
  expect((await record(demo)).cases.map(({ tokens }) => tokens)).toEqual([10, { mean: 72, geometricMean: 20 }]);
});

test('settling a merge keeps the cases of both sides, less one on which they disagree', async () => {
  const recorded = await record(suite(echo, { cases: echoCases(4) }));
  const [both, ours, theirs, disputed] = recorded.cases;
  const rows = (...entries) => entries.map((entry) => `${JSON.stringify(entry)},\n`).join('');
  const text = `${JSON.stringify(headOf(recorded)).slice(0, -1)}, "cases": [\n<<<<<<< HEAD\n${rows(ours, disputed)}||||||| base\n=======\n${rows(theirs, { ...disputed, hash: 'other' })}>>>>>>> other\n${JSON.stringify(both)}]}\n`;
  for (const saved of [text, text.replaceAll('\n', '\r\n')]) {
    const file = project({ [FILE]: saved }).path(FILE);
    expect(readBaseline(file, true).cases.map(({ id }) => id)).toEqual(['c1', 'c0', 'c2']);
    expect(() => readBaseline(file)).toThrow('keeps the cases of both sides');
  }
});
