import { expect, test } from 'vitest';
import { causes, simulate } from '../../bench/blame-simulation.mjs';
import { blameCases } from '../../src/blame/blame-cases.js';
import { defineWell, listBroken } from '../../src/blame/broken-cases.js';
import * as blame from '../../src/blame/search.js';
import { findUntested } from '../../src/blame/untested.js';

test.each(Object.keys(causes))('a seeded search on a noisy case is right and never wrong: %s', (name) => {
  const { right, wrong, trials } = simulate(blame, causes[name], { well: 0.9, broken: 0.05, runs: 20 });
  expect(wrong).toBe(0);
  expect(right).toBeGreaterThanOrEqual(0.95);
  expect(trials).toBeLessThanOrEqual(name === 'One change' ? 14 : 35);
});

const change = (id, more = {}) => ({ id, where: 'system prompt', before: '', after: id, ...more });
const five = [...'abcde'].map((id) => change(id));
const brokenCase = (id, changes) => ({
  id,
  well: { passed: 10, trials: 10 },
  broken: { passed: 0, trials: 3 },
  listChanges: changes && (() => changes),
});

/** `answer(undo, id, number)` says whether a trial passes, or gives all that is known of it. */
function drive(steps, answer, stopAfter = Infinity) {
  const asked = [];
  let step = steps.next();
  while (!step.done) {
    const tried = step.value.map((wanted) => {
      const said = answer(wanted.undo, wanted.id, asked.push(wanted));
      return { ...wanted, missed: [], ...(typeof said === 'boolean' ? { passed: said } : said) };
    });
    step = steps.next({ tried, stopped: asked.length >= stopAfter ? 'the budget is spent' : undefined });
  }
  return { result: step.value, asked };
}

const blameOne = (changes, ...rest) => {
  const { result, asked } = drive(blameCases([brokenCase('x', changes)]), ...rest);
  return { ...result[0], named: result[0].changes.map(({ after }) => after), spent: asked.length };
};
const undecided = (reason) => ({ outcome: 'undecided', named: [], reason: expect.stringContaining(reason) });
const stuck = change('s', { cannotUndo: 'the request is signed' });
const needs = (id) => (undo) => undo.includes(id);

test.each([
  ['one change broke it', five, needs('d'), { outcome: 'found', named: ['d'], passed: 4, trials: 4 }],
  ['the only change broke it', [change('a')], needs('a'), { outcome: 'found', named: ['a'] }],
  ['no undoing helps', five, () => false, { outcome: 'elsewhere', passed: 0, trials: 4 }],
  ['the model is asked nothing new', [], () => true, { outcome: 'elsewhere', spent: 0 }],
  ['there is nothing to compare with', undefined, () => true, { ...undecided('no request'), spent: 0 }],
  ['the failures do not come back', five, () => true, undecided('nothing undone')],
  ['it takes undoing everything', five, (undo) => undo.length === 5, undecided('all the changes')],
  ['no change can be undone', [stuck], () => true, { ...undecided('is signed'), spent: 0 }],
  ['the cause may be the change that stays', [...five, stuck], () => false, undecided('is signed')],
  ['the cause is beside a change that stays', [...five, stuck], needs('b'), { outcome: 'found', named: ['b'] }],
  ['a change is never found again', five, () => ({ passed: false, missed: ['c'] }), undecided('not found again')],
  ['every trial errs', five, () => ({ error: 'status 500.' }), { ...undecided('errors: status 500'), spent: 5 }],
  [
    'every other trial errs',
    five,
    (undo, _, number) => (number % 2 ? { error: 'status 500' } : undo.includes('a')),
    { outcome: 'found', named: ['a'], passed: 4, trials: 4 },
  ],
  ['trials pass and fail by turns', five, (_undo, _id, number) => number % 2 === 0, undecided('80 trials')],
])('blame says only what its trials show, where %s', (_, changes, answer, expected) => {
  expect(blameOne(changes, answer)).toMatchObject(expected);
});

test('a spent budget leaves the search undecided, with no further trial', () => {
  expect(blameOne(five, needs('d'), 2)).toMatchObject({ ...undecided('budget'), spent: 2 });
});

test('an answer is tried on the other cases, and one that it does not explain gets a search of its own', () => {
  const guilty = { x: 'a', y: 'a', z: 'e' };
  const cases = Object.keys(guilty).map((id) => brokenCase(id, five));
  const { result, asked } = drive(blameCases(cases), (undo, id) => undo.includes(guilty[id]));
  expect(Object.fromEntries(result.map((entry) => [entry.case, entry.changes[0].after]))).toEqual(guilty);
  const ofSecond = asked.filter(({ id }) => id === 'y');
  expect(ofSecond.slice(0, 4)).toEqual(Array(4).fill({ id: 'y', undo: ['a'] }));
  expect(ofSecond.length).toBeLessThanOrEqual(5);
});

test('forty broken cases share 80 trials, and those left over are undecided', () => {
  const cases = Array.from({ length: 40 }, (_, index) => brokenCase(`c${index}`, five));
  const { result, asked } = drive(blameCases(cases), needs('a'));
  expect(asked.length).toBeLessThanOrEqual(80);
  expect(result[9].outcome).toBe('found');
  expect(result[39]).toMatchObject({ outcome: 'undecided', reason: expect.stringContaining('80 trials') });
});

test('a new case is untested only if it passes three times with every change really undone', () => {
  const answers = {
    idle: () => true,
    tests: (undo) => !undo.length,
    erring: () => ({ error: 'down' }),
    missed: () => ({ passed: true, missed: ['a'] }),
  };
  const cases = [
    ...Object.keys(answers).map((id) => ({ id, changes: five })),
    { id: 'unknown' },
    { id: 'stuck', changes: [stuck] },
  ];
  const { result, asked } = drive(findUntested(cases), (undo, id) => answers[id](undo));
  expect({ result, trials: asked.length }).toEqual({ result: ['idle'], trials: 12 });
});

test('at most ten new cases are tried', () => {
  const cases = Array.from({ length: 12 }, (_, index) => ({ id: `c${index}`, changes: five }));
  expect(drive(findUntested(cases), () => true).asked).toHaveLength(30);
});

const trial = (status, grades = {}, tools = undefined) => ({
  status,
  grades: Object.entries(grades).map(([name, pass]) => ({ name, pass, tools })),
});
const graders = [{ name: 'text' }, { name: 'ban', safety: true }, { name: 'added' }];

test.each([
  ['an error', { passed: 10 }, trial('error'), undefined],
  ['a pass', { passed: 10 }, trial('pass', { text: true, ban: true }), true],
  ['a failed safety check', { passed: 10 }, trial('pass', { text: true, ban: false }), false],
  [
    'a failure of a grader that is new',
    { passed: 10, graders: ['text'] },
    trial('fail', { text: true, ban: true, added: false }),
    true,
  ],
  ['a safe failure of a case that always failed', { passed: 0 }, trial('fail', { text: false, ban: true }), true],
  ['a crash of a case that always failed', { passed: 0 }, trial('fail', { completed: false }), false],
  [
    'a pass in which a sound tool erred',
    { passed: 10 },
    trial('pass', { text: true }, [{ name: 'find', calls: 1, errors: 1 }]),
    false,
  ],
])('a trial is held to what the gate held its case to: %s', (_, baseline, tried, expected) => {
  const isWell = defineWell(
    { graders, baseline: { trials: 10, ...baseline } },
    { toolErrors: { find: { called: 10 } } },
  );
  expect(isWell(tried)).toBe(expected);
});

test('the steadiest broken case goes first, an unsafe one counts, and a holdout or a flaky one does not', () => {
  const item = (id, passed, statuses, bank = 'regression') => ({
    id,
    bank,
    graders: [],
    baseline: { passed, trials: 10 },
    trials: [...statuses].map((letter) => trial(letter === 'p' ? 'pass' : 'fail')),
  });
  const cases = [
    item('shaky', 7, 'fff'),
    item('steady', 10, 'fff'),
    item('unsafe', 10, 'fpp'),
    item('flaky', 10, 'fpp'),
    item('hidden', 10, 'fff', 'holdout'),
    item('never', 1, 'fff'),
  ];
  const results = {
    cases,
    regressions: cases.map(({ id }) => ({ id, blamed: true })),
    findings: [{ rule: 'safety', level: 'fail', subject: 'unsafe' }],
  };
  expect(listBroken(results, defineWell).map(({ id }) => id)).toEqual(['steady', 'shaky', 'unsafe']);
});
