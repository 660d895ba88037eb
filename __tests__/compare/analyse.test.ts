import { expect, test } from 'vitest';
import { analyse } from '../../src/compare/analyse.js';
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
  const passing = startingWith(0, 'f', 200);
  const { outcome, pairs, ungraded } = compare([...passing, ...uncounted('p')], [...passing, ...uncounted('f')]);
  expect({ outcome, pairs: pairs.length, ungraded }).toEqual({ outcome: 'no-worse', pairs: 200, ungraded: [] });
});
