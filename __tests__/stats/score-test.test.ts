import { expect, test } from 'vitest';
import { scoreTest } from '../../src/stats/score-test.js';

const total = (scores) => scores.reduce((a, b) => a + b, 0);

const choices = (items, size) =>
  size ? items.flatMap((item, at) => choices(items.slice(at + 1), size - 1).map((rest) => [item, ...rest])) : [[]];

/** The permutation test itself, by trying every way to deal the scores. */
function exactChance(pairs) {
  const observed = total(pairs.map(({ now }) => total(now) / now.length));
  const sums = pairs.reduce(
    (sofar, { before, now }) =>
      choices([...before, ...now], now.length).flatMap((dealt) => sofar.map((sum) => sum + total(dealt) / now.length)),
    [0],
  );
  return sums.filter((sum) => sum <= observed + 1e-9).length / sums.length;
}

test.each([
  [
    'one rare low score',
    [
      { before: [1, 1, 1, 1, 1], now: [0] },
      { before: [1, 1, 1], now: [1] },
    ],
  ],
  [
    'rare high scores',
    [
      { before: [0, 1, 0, 0], now: [0] },
      { before: [1, 0, 0, 1], now: [0, 0] },
    ],
  ],
  [
    'a rise beside a fall',
    [
      { before: [0.9, 0.8, 1], now: [0.3, 0.5] },
      { before: [0.5, 0.6, 0.7], now: [0.8] },
    ],
  ],
  [
    'scores out of 100',
    [
      { before: [90, 85, 70, 95], now: [60, 72] },
      { before: [50, 55, 80], now: [52, 40, 30] },
    ],
  ],
])('the bound is never under the exact chance, with %s', (_title, pairs) => {
  expect(scoreTest(pairs)).toBeGreaterThanOrEqual(exactChance(pairs) - 1e-12);
  expect(scoreTest(pairs)).toBeLessThan(1);
});

test('the bound is the exact chance where every new score is under every old one', () => {
  expect(scoreTest([{ before: Array(10).fill(0.98), now: Array(4).fill(0.72) }])).toBeCloseTo(1 / 1001, 8);
});

test('equal scores and a rise are no evidence of a fall', () => {
  expect({
    equal: scoreTest([{ before: [0.7, 0.7], now: [0.7] }]),
    rise: scoreTest([{ before: [0.7, 0.6], now: [0.9] }]),
  }).toEqual({ equal: 1, rise: 1 });
});
