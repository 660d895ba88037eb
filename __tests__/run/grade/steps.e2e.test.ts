import { expect, test } from 'vitest';
import { suite } from '../../support/project.js';

test('grading each of 20,000 steps fits in a small heap', async () => {
  const agent = `() => ({ output: 'ok', steps: Array.from({ length: 20000 }, (_, n) => ({ agent: 's' + n, output: 'ok', context: ['passage ' + n] })) })`;
  const demo = suite(agent, { graders: [{ type: 'contains', value: 'ok', step: '*' }] });
  expect(await demo.cliJson('run', { NODE_OPTIONS: '--max-old-space-size=200' })).toMatchObject({ verdict: 'pass' });
});
