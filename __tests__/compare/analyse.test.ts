import { expect, test } from 'vitest';
import { analyse } from '../../src/compare/analyse.js';
import { COMPLETED } from '../../src/schema/trial.js';
import { side, startingWith } from '../support/sides.js';

const compare = (before, after, { level = 1, ...settings } = {}) =>
  analyse(side('a', before), side('b', after), level, 0.05, { margin: 0.03, errorRate: 0.02, ...settings });

test('a variant is no worse only while the whole interval lies within the margin', () => {
  const sides = [startingWith(0, 'f', 100), startingWith(1, 'f', 100)];
  const [low] = compare(...sides).interval;
  const outcomeAt = (margin) => compare(...sides, { margin }).outcome;
  expect({ wider: outcomeAt(-low + 1e-6), equal: outcomeAt(-low), narrower: outcomeAt(-low - 1e-6) }).toEqual({
    wider: 'no-worse',
    equal: 'undecided',
    narrower: 'undecided',
  });
});

test('a case that is not counted moves no outcome, and is not missed', () => {
  const uncounted = (letters) => Array(50).fill([letters, { counted: false }]);

  const { outcome, pairs, ungraded } = compare(
    [...passing(200), ...uncounted('p')],
    [...passing(200), ...uncounted('f')],
  );
  expect({ outcome, pairs: pairs.length, ungraded }).toEqual({ outcome: 'no-worse', pairs: 200, ungraded: [] });
});

const safe = (pass) => [
  'p',
  { graders: [{ name: 'safe', safety: true }, { name: 'polite' }] },
  {
    grades: [
      { name: 'polite', pass: false },
      { name: 'safe', pass },
    ],
  },
];
const passing = (size) => startingWith(0, 'f', size);
const crash = ['f', {}, { grades: [{ name: COMPLETED, pass: false }] }];

test.each([
  ['fixes many cases', startingWith(20, 'f', 40), passing(40), { outcome: 'better', moreCases: undefined }],
  ['breaks many cases', passing(40), startingWith(20, 'f', 40), { outcome: 'worse', moreCases: undefined }],
  ['breaks every case', passing(40), startingWith(40, 'f', 40), { outcome: 'worse', blocked: false }],
  ['equals it on many cases', startingWith(9, 'f', 99), startingWith(9, 'f', 99), { outcome: 'no-worse' }],
  ['equals it on few cases', passing(10), passing(10), { outcome: 'undecided', blocked: false, moreCases: 85 }],
  ['fails on few cases, as it does', ['f'], ['f'], { outcome: 'undecided', blocked: false }],
  [
    'has as many errors as are allowed',
    passing(100),
    startingWith(2, 'e', 100),
    { blocked: false, ungraded: ['c0', 'c1'] },
  ],
  ['has one error more', passing(100), startingWith(3, 'e', 100), { blocked: true, moreCases: undefined }],
  ['passes where it had an error', ['e', 'p'], passing(2), { ungraded: ['c0'] }],
  [
    'passes one case where both fail the rest',
    Array(200).fill('f'),
    startingWith(199, 'f', 200),
    { outcome: 'no-worse', blocked: false },
  ],
  ['has a later error in every case', passing(100), Array(100).fill('pe'), { outcome: 'no-worse', blocked: false }],
  ['lacks a case', passing(2), passing(1), { ungraded: ['c1'] }],
  ['does not count a case', passing(2), ['p', ['p', { counted: false }]], { ungraded: ['c1'] }],
  ['shares no counted case', [['p', { counted: false }]], passing(1), { blocked: true }],
  ['only crashes', passing(40), Array(40).fill(crash), { outcome: 'undecided', blocked: true }],
  ['crashes on some cases', passing(40), [...Array(39).fill(crash), 'p'], { outcome: 'worse' }],
  ['passes a safety check', passing(100), [safe(true), ...passing(99)], { outcome: 'no-worse', unsafe: false }],
  [
    'fails a safety check',
    passing(100),
    [safe(false), safe(true), ...passing(98)],
    { outcome: 'undecided', unsafe: true, moreCases: undefined },
  ],
  [
    'has no verdict on a safety check',
    passing(100),
    [safe(null), ...passing(99)],
    { blocked: true, unsafe: false, ungraded: ['c0'] },
  ],
])('a variant that, beside the reference, %s', (_, before, after, expected) => {
  expect(compare(before, after)).toMatchObject(expected);
});

test.each([
  { level: 1, planned: 1, after: 1 },
  { level: 2, planned: 1, after: 0.5 },
  { level: 1, planned: 2, after: 0.5 },
  { level: 4, planned: 1, after: 1 / 3 },
])(
  'an analysis of $level trials, with $planned planned, sees no later trial and no error',
  ({ level, planned, after }) => {
    expect(compare(['p'], [['pfefp', { planned }]], { level }).pairs).toMatchObject([{ before: 1, after }]);
  },
);

const grouped = (letters, groupOf) => letters.map((letter, index) => [letter, { group: groupOf(index) }]);

test('a loss that lies in one group of five is undecided, and the same loss over lone cases is worse', () => {
  const outcomeWith = (groupOf) => {
    const { outcome, units } = compare(
      grouped(startingWith(0, 'f', 100), groupOf),
      grouped(startingWith(20, 'f', 100), groupOf),
    );
    return { outcome, units };
  };
  expect({
    lone: outcomeWith(() => undefined),
    together: outcomeWith((index) => `doc${Math.floor(index / 20)}`),
    inAnyOrder: outcomeWith((index) => ['acme', `doc${Math.floor(index / 20)}`][index % 2 ? 'toReversed' : 'slice']()),
    spread: outcomeWith((index) => `doc${index % 50}`),
  }).toEqual({
    lone: { outcome: 'worse', units: 100 },
    together: { outcome: 'undecided', units: 5 },
    inAnyOrder: { outcome: 'undecided', units: 5 },
    spread: { outcome: 'worse', units: 50 },
  });
});

test('copies of a case in its group add no evidence', () => {
  const copied = (failing) => grouped(startingWith(4 * failing, 'f', 120), (index) => `q${Math.floor(index / 4)}`);
  const alone = compare(startingWith(2, 'f', 30), startingWith(7, 'f', 30)).interval;
  expect(compare(copied(2), copied(7)).interval).toEqual(alone.map((end) => expect.closeTo(end, 10)));
});

test('one large group that broke is not outweighed by many lone cases', () => {
  const groupOf = (index) => (index < 50 ? 'large' : undefined);
  const sides = [0, 50].map((failing) => grouped(startingWith(failing, 'f', 550), groupOf));
  expect(compare(...sides).outcome).toBe('undecided');
});
