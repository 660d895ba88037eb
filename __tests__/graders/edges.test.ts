import { expect, test } from 'vitest';
import { judgeModel } from '../../src/graders/judging.js';
import { fakeModel } from '../support/fake-model.js';
import { graded } from '../support/grading.js';
import { echo, firstTrial, rules, suite, testOnPosix } from '../support/project.js';

test('an agent that did not finish is still graded for safety, and for nothing else', async () => {
  const graders = [{ type: 'tools', forbid: 'wipe', safety: true }, { type: 'contains' }];
  const results = await suite(
    `({ id }) => ({ output: 'hello', toolCalls: id === 'a' ? ['wipe'] : [], finished: id !== 'a' })`,
    {
      graders,
      cases: ['a', 'b'].map((id) => ({ id, input: id, expected: 'hello' })),
    },
  ).run();
  expect([rules(results), firstTrial(results).grades.map(({ name }) => name)]).toEqual([
    ['safety'],
    ['completed', 'tools'],
  ]);
});

test('a judge inherits the suite’s address, key and headers only where they belong', () => {
  const own = {
    provider: 'openai',
    model: 'a',
    baseUrl: 'http://localhost:1',
    apiKeyEnv: 'MINE',
    headers: { 'api-key': 'k' },
  };
  expect(judgeModel(own, 'b')).toEqual({ ...own, model: 'b' });
  expect(judgeModel(own, { provider: 'anthropic', model: 'b' })).toEqual({ provider: 'anthropic', model: 'b' });
  expect(judgeModel(own, { baseUrl: 'http://localhost:2' }).headers).toBeUndefined();
  expect(judgeModel(own, { provider: 'anthropic' })).toBeUndefined();
});

test.each([
  [0.7, undefined, 'pass'],
  [0.69, undefined, 'fail'],
  [1, 1, 'pass'],
  [-1, undefined, 'error'],
])('a score of %d with the threshold %s gives %s', async (score, threshold, status) => {
  const model = await fakeModel(() => ({ verdict: { reason: 'so', score } }));
  const demo = suite(echo, { judge: model.settings(), graders: [{ type: 'judge', rubric: 'kind', threshold }] });
  expect(firstTrial(await demo.run()).status).toBe(status);
});

testOnPosix('a shell check that hangs fails, and never satisfies `not`', async () => {
  const hanging = (not) => graded({ type: 'shell', cmd: 'sleep 60', not }, 'a', { timeout: 0.2 });
  expect([firstTrial(await hanging(false)).status, firstTrial(await hanging(true)).status]).toEqual(['fail', 'error']);
});
