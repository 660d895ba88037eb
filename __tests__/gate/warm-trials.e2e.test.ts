import { expect, test } from 'vitest';
import { agentFile, echoCases, rules, suite } from '../support/project.js';

const indexing = (tokens) => `({ input }) => {
  const index = globalThis.indexed ? 0 : 50000;
  globalThis.indexed = true;
  return { output: input, tokens: ${tokens} + index };
}`;

test('work that a worker does once neither fails an unchanged agent nor hides a real rise', async () => {
  const demo = suite(
    indexing(100),
    { cases: echoCases(6), concurrency: 1 },
    { 'evals/thresholds.yml': 'mode: literal' },
  );
  await demo.run({ command: 'baseline', trials: 5 });
  expect(await demo.run()).toMatchObject({ verdict: 'pass', findings: [], summary: { extraTrials: 1 } });
  demo.write({ 'evals/agent.mjs': agentFile(indexing(150)) });
  expect(rules(await demo.run())).toEqual(['tokens']);
});
