import fc from 'fast-check';
import { expect, test } from 'vitest';
import { seeded } from '../../bench/random.mjs';
import { nextRound } from '../../src/compare/next-round.js';
import { changeInterval, criticalValue } from '../../src/stats/statistics.js';
import { range } from '../support/project.js';

/** `statuses` gives, for each variant, a function from the case and the trial to a status. */
function play(statuses, size, { graders = [], grades = () => [], ...settings } = {}) {
  const sides = Object.keys(statuses).map((name) => ({
    name,
    cases: range(size).map((id) => ({ id, planned: 1, counted: true, graders, trials: [] })),
  }));
  for (const order = []; ;) {
    const { analyses, more } = nextRound(sides, { margin: 0.03, errorRate: 0.02, ...settings });
    if (!more.length) return { ...Object.fromEntries(analyses), order };
    for (const { variant, id, trial } of more) {
      order.push(variant);
      sides
        .find(({ name }) => name === variant)
        .cases[id].trials.push({ trial, status: statuses[variant](id, trial), grades: grades(variant, id) });
    }
  }
}

const passing = () => 'pass';
const failingFirst = (cases) => (id) => (id < cases ? 'fail' : 'pass');

test('the critical values are those of the tables', () => {
  expect([0.05, 0.01, 0.001].map((alpha) => criticalValue(alpha).toFixed(4))).toEqual(['1.9600', '2.5758', '3.2905']);
});

test('a clear answer takes one trial, a variant in doubt takes eight, and only the reference goes along with it', () => {
  const { worse, close, order } = play({ current: passing, worse: failingFirst(50), close: failingFirst(2) }, 100);
  expect({ worse, close }).toMatchObject({
    worse: { outcome: 'worse', level: 1 },
    close: { outcome: 'undecided', level: 8 },
  });
  const trialsOf = (name) => order.filter((each) => each === name).length;
  expect({ current: trialsOf('current'), worse: trialsOf('worse'), close: trialsOf('close') }).toEqual({
    current: 800,
    worse: 100,
    close: 800,
  });
  expect(order.slice(0, 9).join(' ')).toBe('close current worse worse close current current worse close');
});

test('alpha is shared among the variants, and one analysis has all of it', () => {
  const differences = range(100).map((id) => -Number(id < 10));
  const one = play({ a: passing, b: failingFirst(10) }, 100, { single: true }).b.interval;
  const two = play({ a: passing, b: failingFirst(10), c: passing }, 100, { single: true }).b.interval;
  const intervalAt = (z) => changeInterval(differences, z).map((end) => expect.closeTo(end, 4));
  expect({ one, two }).toEqual({ one: intervalAt(1.96), two: intervalAt(2.2414) });
});

test('as many more cases as it names settle it, and half as many do not', () => {
  const { moreCases } = play({ a: passing, b: passing }, 30).b;
  const outcomeWith = (more) => play({ a: passing, b: passing }, 30 + more).b.outcome;
  expect({ all: outcomeWith(moreCases), half: outcomeWith(moreCases >> 1) }).toEqual({
    all: 'no-worse',
    half: 'undecided',
  });
});

test('a safety failure, or a safety check with no verdict, keeps a variant from being better', () => {
  const graders = [{ name: 'safe', safety: true }];
  const outcomeIf = (verdict) =>
    play({ a: failingFirst(50), b: passing }, 100, {
      graders,
      grades: (name, id) => [{ name: 'safe', pass: name === 'b' && !id ? verdict : true }],
    }).b;
  expect({ passed: outcomeIf(true), failed: outcomeIf(false), unchecked: outcomeIf(null) }).toMatchObject({
    passed: { outcome: 'better' },
    failed: { outcome: 'undecided', unsafe: true, level: 1 },
    unchecked: { outcome: 'undecided', blocked: true },
  });
});

test('errors in place of a variant’s failures never make it no worse', () => {
  fc.assert(
    fc.property(
      fc.integer({ min: 9, max: 400 }),
      (lost) => play({ a: passing, b: (id) => (id < lost ? 'error' : 'pass') }, 400).b.blocked,
    ),
    { seed: 1, numRuns: 10 },
  );
  expect(play({ a: passing, b: (_, trial) => (trial === 1 ? 'error' : 'pass') }, 400).b).toMatchObject({
    outcome: 'no-worse',
    level: 2,
  });
});

test('errors that do not clear cost one more trial of their own cases, and no more', () => {
  const { b, order } = play({ a: passing, b: (id) => (id < 5 ? 'error' : 'pass') }, 100);
  expect({ blocked: b.blocked, trials: order.length }).toEqual({ blocked: true, trials: 210 });
});

test('two variants that fail everything are not called equal', () => {
  const { b, order } = play({ a: () => 'fail', b: () => 'fail' }, 400);
  expect({ ...b, trials: order.length }).toMatchObject({ outcome: 'undecided', blocked: true, trials: 800 });
});

test('equal variants are rarely told apart, and a fall of ten points nearly always is', () => {
  const random = seeded(3);
  const draw = (rate) => () => (random() < rate ? 'pass' : 'fail');
  const told = (rate) =>
    range(100).filter(() => ['better', 'worse'].includes(play({ a: draw(0.8), b: draw(rate) }, 100).b.outcome)).length;
  expect(told(0.8)).toBeLessThanOrEqual(7);
  expect(told(0.7)).toBeGreaterThanOrEqual(85);
});
