import { expect, test } from 'vitest';
import { grader, many, play } from '../support/gate-input.js';
import { echo, echoCases, suite } from '../support/project.js';

const tally = (spec) => {
  const { compared } = play([spec, ...many(3)]).histories[0];
  return compared && `${compared.baselinePasses}/${compared.baselineTrials}`;
};

test('a crash in the baseline counts as a failure, and a trial with no verdict does not count', () => {
  expect(tally({ entry: { failed: { completed: [1, 2], check: [2, 3] } } })).toBe('7/10');
  expect(tally({ entry: { failed: { check: [1] }, ungraded: { check: [2, 3] } } })).toBe('7/8');
});

test('two graders that swap names keep their own records', () => {
  const graders = [grader('a', { key: 'B' }), grader('b', { key: 'A', required: false })];
  expect(tally({ graders, entry: { graders: { a: 'A', b: 'B' }, failed: { a: [1], b: [1, 2, 3] } } })).toBe('7/10');
});

test('two graders with one definition are each matched by name', () => {
  const graders = [grader('a', { key: 'same', required: false }), grader('b', { key: 'same' })];
  expect(tally({ graders, entry: { failed: { a: [1], b: [1, 2] } } })).toBe('8/10');
});

test('--from does not pool the trials of a case that was edited since', async () => {
  const demo = suite(echo, { cases: echoCases(2), trials: 5 });
  await demo.run({ out: 'night' });
  const cases = echoCases(2, (index) => (index ? { expected: 'other' } : {}));
  await demo.write({ 'evals/evals.yml': { ...demo.json('evals/evals.yml'), cases } }).pool(['night']);
  expect(demo.json('evals/baseline.json').cases.map(({ id }) => id)).toEqual(['c0']);
});
