import { expect, test } from 'vitest';
import { echo, echoCases, rules, suite } from '../support/project.js';

const spending = '({ id, input }) => (note(id), { output: input, tokens: 100, cost: 0.5 })';

test.each([
  ['tokenBudget', 250],
  ['costBudget', 1.2],
])('no trial starts once the %s is spent, and a resumed run pays only for the rest', async (option, cap) => {
  const demo = suite(spending, { cases: echoCases(10), concurrency: 1 });
  const results = await demo.run({ [option]: cap });
  expect({ verdict: results.verdict, errors: rules(results, 'error'), summary: results.summary }).toMatchObject({
    verdict: 'error',
    errors: ['budget'],
    summary: { trials: 3, missingTrials: 7, passRate: 0.3 },
  });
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
  expect({
    met: await run(spending, 100),
    passed: await run(spending, 99),
    unmeasured: await run(echo, 100),
  }).toMatchObject({
    met: { verdict: 'pass', findings: [] },
    passed: { verdict: 'error' },
    unmeasured: { verdict: 'pass', findings: [{ rule: 'budget', level: 'warn' }] },
  });
});

test('confirmation trials count against the budget', async () => {
  const demo = suite(spending, {
    cases: echoCases(4, (n) => ({ critical: !n })),
    concurrency: 1,
    budget: { tokens: 500 },
  });
  expect(await demo.run()).toMatchObject({ verdict: 'error', summary: { trials: 4, extraTrials: 1, passRate: 1 } });
});
