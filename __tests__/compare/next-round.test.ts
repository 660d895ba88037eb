import { expect, test } from 'vitest';
import { nextRound } from '../../src/compare/next-round.js';
import { changeInterval, criticalValue } from '../../src/stats/statistics.js';
import { side, startingWith } from '../support/sides.js';

const next = (sides, settings) => nextRound(sides, { margin: 0.03, errorRate: 0.02, single: false, ...settings });
const wanted = (sides, settings) =>
  next(sides, settings).more.map(({ variant, id, trial }) => `${variant} ${id} ${trial}`);
const planning = (planned, letters = '') => [letters, { planned }];

test.each([
  [
    'each variant goes first in turn',
    [side('a', ['', '']), side('b', ['', ''])],
    ['b c0 1', 'a c0 1', 'a c1 1', 'b c1 1'],
  ],
  [
    'every first trial comes before a second',
    [side('a', [planning(2), '']), side('b', ['p', 'p'])],
    ['a c0 1', 'a c1 1', 'a c0 2'],
  ],
  ['an undecided variant gets a second trial', [side('a', ['p']), side('b', ['p'])], ['a c0 2', 'b c0 2']],
  [
    'recorded replies are asked for no more',
    [side('a', ['p'], { fixed: true }), side('b', ['pp'])],
    ['b c0 3', 'b c0 4'],
  ],
  ['eight trials are the most', [side('a', ['pppppppp']), side('b', ['pppppppp'])], []],
  ['a case with an error goes first, and alone', [side('a', ['p', 'p']), side('b', ['p', 'e'])], ['b c1 2', 'a c1 2']],
  ['the rest follow once the error clears', [side('a', ['p', 'pp']), side('b', ['p', 'ep'])], ['a c0 2', 'b c0 2']],
  ['nothing follows an error that stays', [side('a', ['p', 'pp']), side('b', ['p', 'ee'])], []],
  ['no variant needs no trial', [], []],
])('in choosing the next trials, %s', (_, sides, trials) => {
  expect(wanted(sides)).toEqual(trials);
});

test('with three variants, each case starts with another', () => {
  const { more } = next(['a', 'b', 'c'].map((name) => side(name, ['', '', ''])));
  expect(more.map(({ variant }) => variant).join('')).toBe('cabbcaabc');
});

test('a variant whose errors stay holds up no other', () => {
  const sides = [side('a', ['pppp', 'pp']), side('b', ['ee', 'p']), side('c', ['pp', 'pp'])];
  expect(wanted(sides).toSorted()).toEqual(['a c1 3', 'a c1 4', 'c c0 3', 'c c0 4', 'c c1 3', 'c c1 4']);
});

test('a single analysis asks for no more trials, though it is undecided', () => {
  expect(wanted([side('a', ['p']), side('b', ['p'])], { single: true })).toEqual([]);
});

test.each([
  { planned: 1, variants: 1, alpha: 0.05 * 0.15 },
  { planned: 1, variants: 2, alpha: 0.025 * 0.15 },
  { planned: 2, variants: 1, alpha: (0.05 * 0.15) / 0.9 },
  { planned: 4, variants: 1, alpha: (0.05 * 0.15) / 0.75 },
  { planned: 8, variants: 1, alpha: 0.05 },
])(
  'with $planned trials planned and $variants variants, the first analysis has its share of alpha',
  ({ planned, variants, alpha }) => {
    const cases = (letter) => Array(20).fill(planning(planned, letter.repeat(planned)));
    const recorded = side('a', startingWith(0, 'f', 20), { fixed: true });
    const { analyses, more } = next([recorded, ...['b', 'c'].slice(0, variants).map((name) => side(name, cases('f')))]);
    const [, high] = changeInterval(Array(20).fill(-1), criticalValue(alpha));
    expect({ high: analyses.get('b').interval[1], more }).toEqual({ high: expect.closeTo(high, 6), more: [] });
  },
);
