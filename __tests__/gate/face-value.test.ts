import { expect, test } from 'vitest';
import { many, play } from '../support/gate-input.js';
import { rules } from '../support/project.js';

const withFirst = (first, length) => [first, ...many(length - 1)];

test('literal fails on a drop over the tolerance, and only lists a case within it', () => {
  expect(play(withFirst({ runs: 'fp' }, 25), { mode: 'literal' })).toMatchObject({ verdict: 'fail', calls: 25 });
  const within = play(withFirst({ runs: 'f' }, 100), { mode: 'literal' });
  expect([within.verdict, within.change(0)]).toEqual(['pass', 'broke']);
});

test('a drop of exactly the tolerance, and a rate exactly at the floor, pass', () => {
  const cases = many(100, (index) => ({ runs: index < 3 ? 'f' : 'p' }));
  expect(play(cases, { mode: 'literal', floor: 0.97 }).verdict).toBe('pass');
  expect(rules(play(cases, { mode: 'literal', floor: 0.98 }))).toEqual(['floor']);
});

test('literal fails a critical case on one failed trial', () => {
  expect(rules(play(withFirst({ critical: true, runs: 'f' }, 100), { mode: 'literal' }))).toEqual(['critical']);
});

test('a category that is the whole suite uses its own tolerance only if it is named', () => {
  const cases = withFirst({ runs: 'f' }, 25);
  expect(rules(play(cases, { mode: 'literal', categories: { '*': { tolerance: 0.1 } } }))).toEqual(['rate']);
  expect(play(cases, { mode: 'literal', categories: { default: { tolerance: 0.1 } } }).verdict).toBe('pass');
});

test.each([
  ['fpp', 'pass'],
  ['fpf', 'fail'],
  ['fee', 'error'],
])('majority runs a failed case twice more, and %s ends in %s', (runs, verdict) => {
  expect(play(withFirst({ runs }, 25), { mode: 'majority' })).toMatchObject({ verdict, calls: 27 });
});
