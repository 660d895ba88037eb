import fc from 'fast-check';
import { expect, test } from 'vitest';
import { failuresNeeded } from '../../src/gate/broken-case-rule.js';
import { roundsFor } from '../../src/gate/rounds.js';
import { measureNoise } from '../../src/metrics/noise.js';
import { rateTest } from '../../src/stats/rate-test.js';
import {
  binomialCdf,
  changeInterval,
  fisher,
  pairedRise,
  passAt,
  passHat,
  studentTail,
  wilson,
} from '../../src/stats/statistics.js';
import vectors from '../samples/rate-test-vectors.json';
import { range } from '../support/project.js';

const rounded = (values, digits) => values.map((value) => Number(value.toFixed(digits)));

test('with 15 other flaky cases, 10/10 needs 5 straight failures, 9/10 needs 7, 5/5 needs 9 and 3/3 needs 20', () => {
  expect([
    failuresNeeded(10, 10, 15),
    failuresNeeded(9, 10, 15),
    failuresNeeded(5, 5, 15),
    failuresNeeded(3, 3, 15),
  ]).toEqual([5, 7, 9, 20]);
});

test('the rate test gives the worked example', () => {
  const cases = [10, 10, 9, 5].map((k, index) => ({ k, m: 10, f: index ? 1 : 2 }));
  expect(rateTest(cases, 2)).toBeCloseTo(0.00141219, 8);
});

test('the rate test agrees with 201 values that were found by brute force', () => {
  expect(vectors).toHaveLength(201);
  for (const [ks, fs, m, n, p] of vectors)
    expect(
      rateTest(
        ks.map((k, index) => ({ k, m, f: fs[index] })),
        n,
      ),
    ).toBeCloseTo(p, 9);
});

test('on many steady cases the rate test is a binomial tail', () => {
  const cases = range(3000).map((index) => (index < 300 ? { k: 10, m: 10, f: 1 } : { k: 9, m: 10, f: 0 }));
  expect(rateTest(cases, 1)).toBeCloseTo(1 - binomialCdf(299, 3000, 1 / 11), 9);
});

test('on one case the rate test is Fisher’s', () => {
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 20 }), fc.integer({ min: 1, max: 8 }), fc.nat(), fc.nat(), (m, n, a, b) => {
      const [k, f] = [a % (m + 1), b % (n + 1)];
      expect(rateTest([{ k, m, f }], n)).toBeCloseTo(fisher(k, m, f, n), 9);
    }),
  );
});

test('floors, intervals and pass^k give the known values', () => {
  expect(rounded([binomialCdf(33, 50, 0.85), binomialCdf(34, 50, 0.85)], 6)).toEqual([0.000661, 0.00195]);
  expect(rounded(wilson(24 / 25, 25), 4)).toEqual([0.8046, 0.9929]);
  expect(rounded(changeInterval([-1, ...range(24).fill(0)]), 4)).toEqual([-0.162, 0.0879]);
  expect(rounded([passAt(3, 5, 2), passHat(3, 5, 2)], 9)).toEqual([0.9, 0.3]);
});

test('an interval holds its rate, and pass^k never exceeds pass@k', () => {
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 200 }), fc.nat(), fc.nat(), (n, a, b) => {
      const [x, j] = [a % (n + 1), 1 + (b % n)];
      const [low, high] = wilson(x / n, n);
      expect(low <= x / n + 1e-12 && x / n <= high + 1e-12 && low < high).toBe(true);
      expect(passHat(x, n, j)).toBeLessThanOrEqual(passAt(x, n, j) + 1e-12);
    }),
  );
});

test.each([
  [63.657, 1],
  [9.925, 2],
  [4.604, 4],
  [4.032, 5],
  [3.169, 10],
  [2.626, 100],
])('t = %d on %d degrees of freedom has the tables’ tail of 0.005', (t, freedom) => {
  expect(studentTail(t, freedom)).toBeCloseTo(0.005, 5);
});

test('equal differences count as proven, and no difference does not', () => {
  expect([pairedRise([0.4, 0.4, 0.4]), pairedRise([0, 0, 0])]).toEqual([0, 1]);
});

test('rounds that planned trials already fill become one, with their shares of alpha added up', () => {
  expect(roundsFor(5, false)).toMatchObject([
    { groupTrials: 5, suspectTrials: 8, alphaShare: 0.5, futilityBound: 0.05 },
    { groupTrials: 8, suspectTrials: 30, alphaShare: 0.5, last: true },
  ]);
  expect(roundsFor(1, true)).toMatchObject([{ groupTrials: 1, alphaShare: 1, first: true, last: true }]);
});

test('noise gives the known spread, drift, tolerance and floor', () => {
  // Twenty cases at 5/10 whose failures add up to passes at 0.87 (four), 0.93 (four) and 0.90 (two).
  const failures = [13, 13, 13, 13, 7, 7, 7, 7, 10, 10].flatMap((size, pass) => range(size).fill(pass + 1));
  const flaky = range(20).map((index) => ({
    passed: 5,
    trials: 10,
    failed: { check: failures.filter((_, position) => position % 20 === index) },
  }));
  const noise = measureNoise([...range(80).map(() => ({ passed: 10, trials: 10 })), ...flaky], 0.03);
  expect(rounded([noise.variance, noise.sigma, noise.drift, noise.tolerance, noise.floor], 5)).toEqual([
    0.05556, 0.02472, 0.01563, 0.05, 0.85,
  ]);
});
