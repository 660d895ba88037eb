import { expect, test } from 'vitest';
import { weakenedBaseline, weakenedCases, weakenedThresholds } from '../../src/baseline/weakened.js';
import { thresholdsSchema } from '../../src/schema/thresholds.js';
import { grader } from '../support/gate-input.js';
import { messages } from '../support/project.js';

const changed = (before, now) =>
  messages({ findings: weakenedThresholds(thresholdsSchema.parse(before), thresholdsSchema.parse(now)) });

test.each([
  [{ floor: 0.9 }, { floor: 0.8 }, 'lowers the suite’s floor from 90% to 80%'],
  [{ categories: { a: { floor: 0.9 } } }, {}, 'removes the floor of a of 90%'],
  [{}, { categories: { a: { tolerance: 0.2 } } }, 'widens the tolerance of a from 5% to 20%'],
  [{ criteria: { grounding: {} } }, {}, 'stops gating the criterion grounding'],
  [{ increase: { seconds: 0.5 } }, {}, 'removes `increase.seconds`'],
  [{}, { quarantine: ['x'] }, 'quarantines x'],
  [{ critical: ['x'] }, {}, 'takes x off the critical list'],
  [{}, { brokenCases: 2 }, 'raises `brokenCases` from 0 to 2'],
  [{}, { errorRate: 0.5 }, 'widens `errorRate`'],
  [{ inconclusive: 'fail' }, {}, 'lets an inconclusive run pass'],
])('%j to %j is a weakening, and the way back is none', (before, now, words) => {
  expect(changed(before, now)).toContain(words);
  expect(changed(now, before)).toBe('');
});

const base = {
  cases: [
    { id: 'a', hash: 'h', passed: 9, trials: 10, critical: true, graders: { check: 'check' }, safety: ['check'] },
  ],
};
const item = { id: 'a', hash: 'h', bank: 'regression', critical: true, graders: [grader('check', { safety: true })] };

test.each([
  [{ id: 'b' }, 'deletes 1 case: a'],
  [{ hash: 'other' }, 'edits'],
  [{ excluded: 'later' }, 'excludes'],
  [{ bank: 'challenge' }, 'moves to a bank'],
  [{ graders: [grader('check')] }, 'relaxes a grader'],
  [{ critical: false }, 'takes `critical` off'],
])('a case changed by %j is a weakening', (change, words) => {
  expect(weakenedCases(base, [item])).toEqual([]);
  expect(weakenedCases(base, [{ ...item, ...change }])[0].message).toContain(words);
});

test('a lowered or deleted baseline is a weakening, and a raised one is not', () => {
  const at = (passed) =>
    messages({ findings: weakenedBaseline(base, passed && { cases: [{ ...base.cases[0], passed }] }, [item]) });
  expect([at(3), at(undefined), at(10)]).toEqual([
    expect.stringContaining('a (9/10 to 3/10)'),
    'This change deletes the baseline.',
    '',
  ]);
});
