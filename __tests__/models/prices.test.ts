import { expect, test } from 'vitest';
import { suite } from '../support/project.js';

test('a list of calls is priced call by call, and not as one long request', async () => {
  const agent = `({ input }) => ({ output: 'hello', model: 'gemini-2.5-pro', usage: Array(input).fill({ input_tokens: 100000, output_tokens: 0 }) })`;
  const { cases } = await suite(agent, { cases: [1, 4].map((input) => ({ input, expected: 'hello' })) }).run();
  const [one, four] = cases.map(({ trials }) => trials[0].cost);
  expect({ oneIsPriced: one > 0, four }).toEqual({ oneIsPriced: true, four: expect.closeTo(4 * one, 9) });
});
