import { expect, test } from 'vitest';
import { movesBetween, weakenedBaseline, weakenedCases, weakenedThresholds } from '../../src/baseline/weakened.js';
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
  [{ deterministic: true }, {}, 'turns `deterministic` off'],
  [{ inconclusive: 'fail' }, {}, 'lets an inconclusive run pass'],
])('%j to %j is a weakening, and the way back is none', (before, now, words) => {
  expect(changed(before, now)).toContain(words);
  expect(changed(now, before)).toBe('');
});

test('another mode is named, and what stays as it was is not', () => {
  const kept = { quarantine: ['x'], critical: ['y'], inconclusive: 'fail', deterministic: true };
  expect(changed(kept, kept)).toBe('');
  expect(changed({}, { mode: 'majority' })).toBe('This change changes `mode` from evidence to majority.');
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

test('each required grader must stay as it is, and the agent’s own and optional ones need not', () => {
  const entry = { ...base.cases[0], graders: { a: 'a', b: 'b', own: 'reply:own', c: 'c' }, optional: ['c'] };
  const warnings = (...graders) => weakenedCases({ cases: [entry] }, [{ ...item, graders }]).length;
  const a = grader('a');
  expect([
    warnings(a, grader('b')),
    warnings(a),
    warnings(a, grader('b', { required: false })),
    warnings(a, grader('b', { key: 'other' })),
  ]).toEqual([0, 1, 1, 1]);
});

test.each([
  [{ quick: true }, {}, 'takes `quick` off'],
  [{ bank: 'holdout' }, { bank: 'challenge' }, 'moves to a bank that gates less'],
  [{ bank: 'challenge' }, { bank: 'challenge' }, undefined],
  [{ bank: 'challenge' }, { bank: 'regression' }, undefined],
])('a case that goes from %j to %j gives the warning: %s', (before, now, how) => {
  const findings = weakenedCases({ cases: [{ ...base.cases[0], ...before }] }, [{ ...item, ...now }]);
  expect(messages({ findings })).toBe(how ? `This change ${how} 1 case: a.` : '');
});

const baselineOf = (tallies) => ({
  cases: Object.entries(tallies).map(([id, [passed, trials]]) => ({ id, passed, trials })),
});

test('the moves between baselines have the furthest fall first, and leave out an equal rate', () => {
  const before = baselineOf({ same: [5, 10], up: [5, 10], down: [9, 10], gone: [10, 10] });
  const after = baselineOf({ same: [3, 6], up: [8, 10], down: [5, 10], added: [5, 5] });
  expect(movesBetween(before, after).map(({ id }) => id)).toEqual(['gone', 'down', 'up', 'added']);
});

test('a thinned or dropped entry is a weakening, unless it is new or its case is gone', () => {
  const told = (tallies, cases = [item]) =>
    messages({ findings: weakenedBaseline(baselineOf({ a: [10, 10] }), baselineOf(tallies), cases) });
  expect([told({ a: [4, 4] }), told({}), told({ a: [5, 5], b: [1, 1] }), told({}, [])]).toEqual([
    'This change leaves under 5 trials in the baseline of 1 case: a.',
    'This change lowers the baseline of 1 case: a (10/10 to no entry).',
    '',
    '',
  ]);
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
