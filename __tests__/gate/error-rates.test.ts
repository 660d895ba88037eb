// The levels at which the gate goes red. Each test stands just on either side of one of them.
import { expect, test } from 'vitest';
import { beta, seeded } from '../../bench/random.mjs';
import { rateTest } from '../../src/stats/rate-test.js';
import { many, play } from '../support/gate-input.js';
import { range, rules } from '../support/project.js';

/** `failing` of `length` cases fail their first trial. None was reliable enough to be a suspect. */
const group = (length, failing, more = {}) =>
  many(length, (index) => ({ k: 5, runs: index < failing ? 'fp' : 'p', ...more }));
const firstP = (length, failing) =>
  rateTest(
    many(length, (index) => ({ k: 5, m: 10, f: Number(index < failing) })),
    1,
  );
const fewestFor = (length, level) => range(length + 1).find((failing) => firstP(length, failing) <= level);
const fallen = (result) =>
  result.findings.filter(({ rule, level }) => rule === 'rate' && level === 'fail').map(({ subject }) => subject);

test('the first round spends a tenth of the suite’s 0.5%, and no more', () => {
  const edge = fewestFor(200, 0.0005);
  expect([edge, edge - 1].map((failing) => fallen(play(group(200, failing))))).toEqual([['suite'], []]);
});

test('categories share their 0.5%', () => {
  const others = many(9, (index) => group(100, 40, { category: `other${index}` })).flat();
  const edge = fewestFor(200, 0.0005 / 10);
  expect(edge).toBeGreaterThan(fewestFor(200, 0.0005));
  expect([edge, edge - 1].map((failing) => fallen(play([...group(200, failing), ...others])))).toEqual([
    ['default'],
    [],
  ]);
});

test('a group gets a second round up to a p-value of 0.15', () => {
  const edge = fewestFor(200, 0.15);
  expect([edge, edge - 1].map((failing) => play(group(200, failing)).calls)).toEqual([400, 200]);
});

test('recorded replies spend all of it at once', () => {
  const edge = fewestFor(200, 0.005);
  const verdicts = [edge, edge - 1].map((failing) => play(group(200, failing), {}, { sampling: 'fixed' }).verdict);
  expect(verdicts).toEqual(['fail', 'inconclusive']);
});

test('floors share their 1%', () => {
  const specs = [
    ...group(25, 9, { k: null, category: 'a' }),
    ...many(9, (index) => ({ k: null, category: `b${index}` })),
  ];
  // 16 of 25 under a floor of 0.9 has p = 0.00046, and the first round may spend 0.001.
  expect(
    [{ a: { floor: 0.9 } }, { '*': { floor: 0.9 } }].map((categories) => rules(play(specs, { categories }))),
  ).toEqual([['floor'], []]);
});

test('a case needs more straight failures the more other cases are flaky', () => {
  const trials = (flaky) =>
    play([{ runs: 'f' }, ...many(flaky, { k: 9 }), ...many(400 - flaky)]).histories[0].trials.length;
  expect([0, 1, 2, 9, 10].map(trials)).toEqual([3, 3, 4, 4, 5]);
});

/** The share of seeded runs that go red, on 100 noisy cases in 4 categories. */
function redShare(runs, change) {
  const random = seeded(7);
  const verdicts = range(runs).map(() => {
    const rates = many(100, (index) => (index ? beta(random, 0.65, 0.35) : 0.99));
    const specs = rates.map((rate, index) => ({
      category: `k${index % 4}`,
      k: range(10).filter(() => random() < rate).length,
      runs: () => (random() < change(rate, index) ? 'p' : 'f'),
    }));
    return play(specs).verdict;
  });
  return verdicts.filter((verdict) => verdict !== 'pass' && verdict !== 'inconclusive').length / runs;
}

test('an unchanged noisy agent is red in under 1.5% of runs, and real regressions are found', () => {
  expect(redShare(400, (rate) => rate)).toBeLessThan(0.015);
  expect(redShare(50, (rate, index) => (index ? rate : 0))).toBeGreaterThan(0.95);
  expect(redShare(50, (rate, index) => (index % 4 ? rate : rate * 0.7))).toBeGreaterThan(0.85);
});
