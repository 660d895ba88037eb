import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { echo, echoCases, suite } from '../support/project.js';

test('errored trials stay in the denominator', async () => {
  const results = await suite(`({ id, input }) => { if (id === 'c0') throw { status: 500 }; return input }`, {
    cases: echoCases(4),
    retries: 0,
  }).run();
  expect(results.summary).toMatchObject({ passRate: 0.75, errors: 1, trials: 4 });
});

test('every trial is a call of its own, so repeats can differ', async () => {
  const { summary } = await suite('({ trial, input }) => (trial <= 3 ? input : "")', { trials: 5 }).run();
  expect([summary.passAtK[1], summary.passHatK[1]]).toEqual([expect.closeTo(0.9), expect.closeTo(0.3)]);
});

test('pairs count only with both sides right, and weights give a second rate', async () => {
  const cases = echoCases(4, (n) => ({
    pair: `p${n >> 1}`,
    category: n ? 'common' : 'rare',
    ...(n ? {} : { expected: 'never' }),
  }));
  const results = await suite(echo, { cases, categories: { rare: { weight: 0.1 }, common: { weight: 0.9 } } }).run();
  expect(results).toMatchObject({
    pairConsistency: 0.5,
    summary: { passRate: 0.75, weightedRate: expect.closeTo(0.9) },
  });
});

test('each skill gets its confusion matrix, in which a crash is not “did not fire”', async () => {
  const cases = [
    {
      skill: 'review',
      positives: ['fire 1', 'fire 2', 'quiet 1'],
      negatives: ['fire 3', 'quiet 2', 'quiet 3', 'crash'],
    },
  ];
  const demo = suite(
    `({ input }) => { if (input === 'crash') throw new Error('x'); return { skills: input.startsWith('fire') ? ['review'] : [] } }`,
    { cases, graders: [] },
  );
  const results = await demo.run();
  expect(results.routing).toEqual({ review: { tp: 2, fp: 1, fn: 1, tn: 2, precision: 2 / 3, recall: 2 / 3 } });
  expect(results.cases.at(-1).trials[0].status).toBe('fail');
  expect(demo.read('out/report.md')).toContain('| review | 2 | 1 | 1 | 2 | 67% | 67% |');
});

test('the holdout stands apart, and its content is stored nowhere unless it is revealed', async () => {
  const cases = [
    ...echoCases(2),
    { id: 'held', holdout: true, input: 'unseen question', expected: 'unseen' },
    { id: 'held-2', holdout: true, input: 'unseen too', expected: 'unseen answer' },
  ];
  const demo = suite('({ input }) => (console.log(input), { output: input, toolCalls: [input] })', { cases });
  const stored = () =>
    [demo.read('evals/baseline.json'), ...readdirSync(demo.path('out')).map((name) => demo.read(`out/${name}`))].join();
  await demo.run({ command: 'baseline', trials: 2 });
  expect(await demo.run({ subset: 'release' })).toMatchObject({
    summary: { cases: 2, passRate: 1 },
    banks: { holdout: { cases: 2, passRate: 0.5 } },
  });
  expect(stored()).not.toContain('unseen');
  expect(demo.read('out/report.md')).not.toContain('held');
  await demo.run({ subset: 'release', revealHoldout: true });
  expect(stored()).toContain('unseen question');
});

test('a category named like a property of every object is just a name', async () => {
  const demo = suite(echo, {
    cases: echoCases(3, (n) => ({
      id: ['constructor', '__proto__', 'toString'][n],
      category: ['constructor', '__proto__', 'toString'][n],
    })),
  });
  await demo.run({ command: 'baseline', trials: 5 });
  const results = await demo.run();
  expect([results.verdict, Object.keys(results.categories).length]).toEqual(['pass', 3]);
});
