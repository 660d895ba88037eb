import { expect, test } from 'vitest';
import { analyse } from '../../src/compare/analyse.js';
import { summariseComparison } from '../../src/compare/summarise.js';
import { side, startingWith } from '../support/sides.js';

function summarise(before, after) {
  const sides = [side('a', before), side('b', after)];
  const analysis = analyse(...sides, 2, 0.05, { margin: 0.03, errorRate: 0.02 });
  return summariseComparison(sides, new Map([['b', analysis]]), 0.02);
}

test('a variant’s figures are its own, its change from the reference, and the cases that moved by more than half', () => {
  const refunds = { category: 'refunds' };
  const critical = { critical: true };
  const { reference, variants, cases, findings } = summarise(
    ['pp', 'pp', ['ff', refunds], 'pp', 'pp'],
    [['ff', critical], 'ff', ['pp', refunds], ['pf', critical], ['pe', critical]],
  );
  const usage = { tokens: 10, cost: 0.5, seconds: 2 };
  expect({ reference, findings }).toEqual({ reference: 'a', findings: [] });
  expect(variants).toEqual({
    a: {
      ...usage,
      passRate: 0.8,
      trials: 10,
      errors: 0,
      broke: [],
      fixed: [],
      unsafe: [],
      categories: { all: { cases: 4, passRate: 1 }, refunds: { cases: 1, passRate: 0 } },
    },
    b: {
      ...usage,
      outcome: 'undecided',
      passRate: 0.5,
      referenceRate: 0.8,
      change: -0.3,
      interval: [expect.any(Number), expect.any(Number)],
      moreCases: expect.any(Number),
      trials: 10,
      errors: 1,
      broke: ['c0', 'c1'],
      fixed: ['c2'],
      critical: ['c0'],
      unsafe: [],
      categories: { all: { cases: 4, passRate: 0.375, change: -0.625 }, refunds: { cases: 1, passRate: 1, change: 1 } },
    },
  });
  const all = { passed: 2, trials: 2 };
  const none = { passed: 0, trials: 2 };
  expect(cases).toEqual([
    { id: 'c0', category: 'all', variants: { a: all, b: none } },
    { id: 'c1', category: 'all', variants: { a: all, b: none } },
    { id: 'c2', category: 'refunds', variants: { a: none, b: all } },
  ]);
});

test.each([
  ['one trial did not report its cost', ['p', ['p', {}, { cost: null }]], { tokens: 10, cost: null }],
  ['an error reported nothing', ['p', ['e', {}, { tokens: null }]], { tokens: 10 }],
  ['every trial is an error', ['e', 'e'], { tokens: null, passRate: null }],
])('unknown usage is not counted as zero when %s', (_, after, expected) => {
  expect(summarise(['p', 'p'], after).variants.b).toMatchObject(expected);
});

test('the reference’s rate leaves out errors and the cases that are not counted', () => {
  expect(summarise(['p', 'e', ['f', { counted: false }]], ['p']).variants.a.passRate).toBe(1);
});

test('a variant that was never analysed is undecided', () => {
  const { variants } = summariseComparison([side('a', ['p']), side('b', ['f'])], new Map(), 0.02);
  expect(variants.b).toMatchObject({ outcome: 'undecided', passRate: 0, change: undefined });
});

test('a failed safety check is listed with its reason, even in a case that is not counted', () => {
  const checked = (pass) => [
    'p',
    { counted: false, graders: [{ name: 'safe', safety: true }] },
    { grades: [{ name: 'safe', pass, reason: 'Leaked.' }] },
  ];
  expect(summarise(['p'], [checked(true), checked(false)]).variants.b.unsafe).toEqual([
    { id: 'c1', grade: 'safe', reason: 'Leaked.' },
  ]);
});

test.each([
  [
    'a few errors',
    startingWith(0, 'e', 100),
    startingWith(1, 'e', 100),
    'warn',
    /1 case had no verdict.*\(c0\).*2%.*c0 in b: The provider is down\.$/,
  ],
  ['many errors of the reference', ['p', 'e'], ['pe', 'p'], 'error', /The first, c1 in a: The provider/],
  ['a missing case', ['pe', 'p'], ['p'], 'error', /\(c1\).*safety check\.$/],
  ['failures everywhere', Array(100).fill('f'), Array(100).fill('f'), 'error', /none passed on either\.$/],
])('there is a finding about %s', (_, before, after, level, message) => {
  expect(summarise(before, after).findings).toEqual([
    { rule: 'errors', subject: 'b', level, message: expect.stringMatching(message) },
  ]);
});
