import { expect, test } from 'vitest';
import { choosePace } from '../../src/cache/pace.js';
import { measurePace } from '../../src/gateway/steps/replay.js';
import { range } from '../support/project.js';

const cases = range(40).map((n) => ({ id: `c${n}`, planned: 2, bank: 'regression', graders: [] }));
const answer = (began, ended, more) => ({ began, ended, ofAgent: true, passed: true, ...more });
/** Each case is slower than the one before, and the slowest was failing. */
const store = { list: ({ id }) => [answer(0, Number(id.slice(1)), { passed: id !== 'c39' })] };
const isPaced = choosePace('auto', store, cases);
const instant = cases.find((item) => !isPaced(item, 1, []));

test('eight cases are paced in all their trials, among them the slowest that were passing', () => {
  const sample = (trial) => cases.filter((item) => isPaced(item, trial, [])).map(({ id }) => id);
  expect(sample(1)).toHaveLength(8);
  expect(sample(1).slice(-4)).toEqual(['c35', 'c36', 'c37', 'c38']);
  expect(sample(2)).toEqual(sample(1));
});

test.each([
  ['has a safety grader', { graders: [{ safety: true }] }, 1, [], true],
  ['is critical', { critical: true }, 1, [], true],
  ['confirms a failure', {}, 3, [], true],
  ['had calls that overlapped', {}, 1, [answer(0, 10), answer(9, 12)], true],
  ['had one call after another', {}, 2, [answer(0, 10), answer(10, 12)], false],
])('whether a trial that %s is paced', (_, more, trial, stored, paced) => {
  expect(isPaced({ ...instant, ...more }, trial, stored)).toBe(paced);
});

test('`all` paces every trial', () => {
  expect(choosePace('all', store, cases)(instant, 1, [])).toBe(true);
});

test('an event is as late as the chunk that ended it', () => {
  const stream = { type: 'text/event-stream', body: 'data: 1\n\ndata: 2\n\ndata: 3\n\n' };
  const chunks = [
    { at: 120, bytes: 12 },
    { at: 150, bytes: 15 },
  ];
  expect(measurePace(stream, { began: 100, headers: 110, chunks })).toEqual([10, 20, 50, 50]);
});
