import { expect, test, vi } from 'vitest';
import { fakeModel, good } from '../support/fake-model.js';
import { chatModel, gatewaySuite } from '../support/model-agent.js';
import { echoCases, firstTrial, rules, suite } from '../support/project.js';

test('one model call that reports no usage leaves the trial’s tokens and cost unknown', async () => {
  const withoutUsage = { model: 'm', choices: [{ message: { role: 'assistant', content: 'hello' } }] };
  const model = await chatModel((_, number) =>
    number === 1 ? { text: 'hello' } : { status: 200, body: withoutUsage },
  );
  for (const [name, value] of Object.entries(model.env)) vi.stubEnv(name, value);
  const demo = gatewaySuite('async ({ input }) => (await ask("first"), (await ask(input)).content)');
  expect(firstTrial(await demo.run({ cache: 'off' }))).toMatchObject({ status: 'pass', tokens: null, cost: null });
});

test('what the judges spent before a run stopped still counts against the budget when it is resumed', async () => {
  const model = await fakeModel(() => good);
  const demo = suite('({ input }) => ({ output: input, tokens: 1 })', {
    cases: echoCases(4),
    concurrency: 1,
    judge: model.settings(),
    graders: [{ type: 'judge', rubric: 'Polite?' }],
  });
  async function run(options) {
    const results = await demo.run(options);
    return { errors: rules(results, 'error'), judgeCalls: model.requests.length };
  }
  const resume = [demo.path('out')];
  expect({
    stopped: await run({ tokenBudget: 200 }),
    sameBudget: await run({ tokenBudget: 200, resume }),
    largerBudget: await run({ tokenBudget: 500, resume }),
  }).toEqual({
    stopped: { errors: ['budget'], judgeCalls: 2 },
    sameBudget: { errors: ['budget'], judgeCalls: 2 },
    largerBudget: { errors: [], judgeCalls: 4 },
  });
});
