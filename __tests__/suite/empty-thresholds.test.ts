import { expect, test } from 'vitest';
import { graded } from '../support/grading.js';

test.each([
  ['', true],
  ['# floor: 0.9\n', true],
  ['---\n', true],
  ['{}', false],
])('a thresholds file of %j warns that it is empty: %s', async (text, warns) => {
  const files = { 'evals/thresholds.yml': text };
  const { findings } = await graded({ type: 'contains', value: 'a' }, 'a', {}, { files });
  expect(findings.some(({ message }) => /thresholds\.yml.*is empty/.test(message))).toBe(warns);
});
