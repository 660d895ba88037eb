import { expect, test } from 'vitest';
import { buildEntry } from '../../src/baseline/build-entry.js';
import { mergeBatches, overlay, stampEntry } from '../../src/provisional/apply.js';
import { combine } from '../../src/provisional/combine.js';
import { findGaps } from '../../src/provisional/gaps.js';
import { chooseTrials, makeEntries } from '../../src/provisional/gather.js';
import { thresholdsSchema } from '../../src/schema/thresholds.js';
import { range } from '../support/project.js';

const thresholds = thresholdsSchema.parse({ provisional: true });
const caseWith = (names, id = 'x') => ({
  ...{ id, hash: id, given: id, input: id, category: 'all', bank: 'regression', tags: [] },
  graders: names.map((name) => ({ name, key: name, required: true, safety: false })),
});

/** `passes` has, for each grader, how many of the first trials it passes. */
const trialsOf = (passes, length, tokens = 100) =>
  range(length).map((index) => {
    const grades = Object.entries(passes).map(([name, count]) => ({ name, pass: index < count }));
    const status = grades.every(({ pass }) => pass) ? 'pass' : 'fail';
    return { trial: index + 1, planned: true, status, grades, tokens, cost: null, seconds: 0 };
  });

function entryOf(passes, length = 10, tokens = 100) {
  const item = caseWith(Object.keys(passes));
  return buildEntry(item, [{ ...item, trials: trialsOf(passes, length, tokens) }]);
}

test.each([
  ['a fix replaces a failing entry', entryOf({ a: 2 }), { a: 10 }, { passed: 10, trials: 10 }],
  ['a lucky run does not replace a flaky entry', entryOf({ a: 3 }), { a: 10 }, { passed: 3 }],
  ['a failing run does not replace a sound entry', entryOf({ a: 10 }), { a: 0 }, { passed: 10 }],
  ['a steady run replaces a thin entry', entryOf({ a: 2 }, 2), { a: 9 }, { passed: 9, trials: 10 }],
  ['a flaky run does not replace a thin entry', entryOf({ a: 4 }, 4), { a: 5 }, { passed: 4, trials: 4 }],
  [
    'a new grader leaves the old one its record',
    entryOf({ a: 10 }),
    { a: 0, b: 10 },
    { passed: 10, graders: { b: 'b' } },
  ],
  [
    'a flaky new grader does not weaken the old one',
    entryOf({ a: 10 }),
    { a: 10, b: 6, c: 10 },
    { passed: 10, graders: { c: 'c' } },
  ],
  ['graders that replace the old ones cannot excuse a failure', entryOf({ a: 10 }), { b: 0 }, { passed: 10 }],
])('%s, and the recorded tokens stay', (_, held, passes, expected) => {
  expect(combine(caseWith(Object.keys(passes)), held, entryOf(passes, 10, 900))).toMatchObject({
    ...expected,
    tokens: held.tokens,
  });
});

test('a tool that never erred in the baseline is still guarded after a fix', () => {
  const held = { ...entryOf({ a: 0 }), toolErrors: { search: { called: 10 } } };
  const added = { ...entryOf({ a: 10 }), toolErrors: { search: { called: 1, erred: [1] } } };
  expect(combine(caseWith(['a']), held, added)).toEqual({ ...added, toolErrors: held.toolErrors });
});

const batchOf = (entry, over?, run = 'made') => ({
  run,
  madeAt: '',
  revisions: { agent: '' },
  entries: [{ entry, over }],
});

test.each([
  ['stays while the file is unchanged', {}, 10],
  ['stays when the other cases are recorded again', { runs: ['second'], origin: { run: 'first' } }, 10],
  ['is retired when its case is recorded again at the same count', { origin: { run: 'second' } }, 0],
  ['is retired when all cases are recorded again', { runs: ['second'] }, 0],
])('an entry %s', (_, { runs = ['first'], origin }, passed) => {
  const failing = entryOf({ a: 0 });
  const batch = batchOf(entryOf({ a: 10 }), stampEntry(failing, { runs: ['first'] }));
  const { baseline } = overlay({ runs, cases: [{ ...failing, origin }] }, [batch], [caseWith(['a'])]);
  expect(baseline.cases).toMatchObject([{ passed }]);
});

test('of two runs that overlapped, the entry that was stored first stands', () => {
  const batches = mergeBatches([batchOf(entryOf({ a: 9 }))], [batchOf(entryOf({ a: 4 }), undefined, 'slow')]);
  expect(overlay(undefined, batches, [caseWith(['a'])]).baseline.cases).toMatchObject([{ passed: 9 }]);
});

/** Gathers for cases that passed their planned trial. `statusOf` gives each further trial's status. */
function gather(cases, recorded, statusOf) {
  const results = cases.map((item) => ({ ...item, trials: trialsOf({ a: 1 }, 1) }));
  const gaps = findGaps(results, overlay(recorded, [], cases), thresholds);
  const extra = [];
  for (let more; (more = chooseTrials(gaps, extra, 250)).length;)
    for (const wanted of more) {
      const status = statusOf(wanted.trial);
      extra.push({ ...trialsOf({ a: Number(status === 'pass') }, 1)[0], ...wanted, status });
    }
  return {
    spent: extra.length,
    made: makeEntries(gaps, extra, { cases, recorded, thresholds }).map(({ entry }) => entry.id),
  };
}

test('a run spends its allowance on whole entries, and on the cases that pull requests run first', () => {
  const cases = range(40).map((index) => ({ ...caseWith(['a'], `c${index}`), quick: index === 39 }));
  expect(gather(cases, undefined, () => 'pass')).toEqual({
    spent: 243,
    made: ['c39', ...range(26).map((index) => `c${index}`)],
  });
});

test.each([
  ['ten passes make an entry', () => 'pass', { spent: 9, made: ['x'] }],
  ['the first failure ends the streak', (trial) => (trial === 4 ? 'fail' : 'pass'), { spent: 3, made: [] }],
  ['an error is made up for', (trial) => (trial === 4 ? 'error' : 'pass'), { spent: 10, made: ['x'] }],
  ['an outage ends it', () => 'error', { spent: 3, made: [] }],
])('for a case that used to fail, %s', (_, statusOf, expected) => {
  expect(gather([caseWith(['a'])], { cases: [entryOf({ a: 1 })] }, statusOf)).toEqual(expected);
});
