import { expect, test } from 'vitest';
import { buildEntry } from '../../src/baseline/build-entry.js';
import { appendTrials, keepSteadyFigures } from '../../src/baseline/merge-entries.js';
import { weakenedBaseline, weakenedThresholds } from '../../src/baseline/weakened.js';
import { combine } from '../../src/provisional/combine.js';
import { entrySchema } from '../../src/schema/baseline.js';
import { thresholdsSchema } from '../../src/schema/thresholds.js';
import { grader } from '../support/gate-input.js';
import { messages } from '../support/project.js';

const itemWith = (...graders) => ({
  id: 'a',
  category: 'c',
  bank: 'regression',
  tags: [],
  hash: 'h',
  given: 'g',
  graders,
});
const helpful = grader('helpful');
const renamed = grader('kind', { key: 'helpful' });
const times = (length, score) => Array(length).fill(score);

/** The entry of trials with these scores, which pass from 0.5. It is recorded under the grader `as`. */
function entry(scores, ran = helpful, as = ran) {
  const trials = scores.map((score) => ({
    planned: true,
    status: score < 0.5 ? 'fail' : 'pass',
    grades: [{ name: ran.name, pass: !(score < 0.5), score }],
    tokens: null,
    cost: null,
    seconds: 0,
  }));
  return buildEntry(itemWith(as), [{ ...itemWith(ran), trials }]);
}

test('an entry has each grader’s scores under its present name, and none where it gives none', () => {
  expect({
    renamed: entry([1, 0.5, 0], helpful, renamed).scores,
    banning: entry([0.5], grader('rude', { not: true })).scores,
    none: entry([undefined]).scores,
  }).toEqual({
    renamed: { kind: { mean: 0.5, each: [1, 0.5, 0] } },
    banning: { rude: { mean: 0.5, not: true, each: [0.5] } },
    none: undefined,
  });
});

test('a mean that was edited by hand is refused', () => {
  const edited = { ...entry([1]), scores: { helpful: { mean: 0.5, each: [1] } } };
  expect(entrySchema.safeParse(edited).error.issues).toMatchObject([{ message: expect.stringContaining('by hand') }]);
});

test('pooling keeps the newest ten scores, across a new name and onto an entry that had none', () => {
  expect({
    renamed: appendTrials(entry(times(10, 1)), entry([0.5, 0.5], renamed)).scores,
    older: appendTrials(entry(times(10, undefined)), entry([0.5])).scores,
  }).toEqual({
    renamed: { kind: { mean: 0.9, each: [...times(8, 1), 0.5, 0.5] } },
    older: { helpful: { mean: 0.5, each: [0.5] } },
  });
});

test('recording again keeps a score that hardly moved', () => {
  const kept = (now, settings = {}) =>
    keepSteadyFigures(entry(times(5, 0.9)), now, thresholdsSchema.parse(settings)).scores.helpful.mean;
  expect({
    steady: kept(entry(times(5, 0.89))),
    moved: kept(entry(times(5, 0.85))),
    tight: kept(entry(times(5, 0.89)), { criteria: { helpful: { scoreTolerance: 0.02 } } }),
    thicker: kept(entry(times(10, 0.89))),
    edited: kept(entry(times(5, 0.89), grader('helpful', { key: 'other' }))),
  }).toEqual({ steady: 0.9, moved: 0.85, tight: 0.89, thicker: 0.89, edited: 0.89 });
});

test('a provisional entry brings the scores of a new grader or a fix, and lowers none', () => {
  const means = (item, held, added) =>
    Object.fromEntries(Object.entries(combine(item, held, added).scores).map(([name, { mean }]) => [name, mean]));
  const tone = grader('tone');
  expect({
    newGrader: means(itemWith(helpful, tone), entry(times(10, 1)), entry(times(10, 0.8), tone)),
    fix: means(itemWith(helpful), entry(times(10, 0.2)), entry(times(10, 0.9))),
    thicker: means(itemWith(helpful), entry(times(2, 1)), entry(times(10, 0.7))),
  }).toEqual({ newGrader: { helpful: 1, tone: 0.8 }, fix: { helpful: 0.9 }, thicker: { helpful: 1 } });
});

test('a worse or deleted score weakens the baseline', () => {
  const weakened = (before, now) =>
    messages({ findings: weakenedBaseline({ cases: [before] }, { cases: [now] }, [before]) });
  const rude = grader('rude', { not: true });
  expect({
    lower: weakened(entry([0.98]), entry([0.72], renamed)),
    deleted: weakened(entry([0.98]), entry([undefined])),
    higher: weakened(entry([0.72]), entry([0.98])),
    higherWithNot: weakened(entry([0.5], rude), entry([0.6], rude)),
  }).toEqual({
    lower: 'This change records a worse score for 1 case: a (`helpful` from 0.98 to 0.72).',
    deleted: expect.stringContaining('from 0.98 to none'),
    higher: '',
    higherWithNot: expect.stringContaining('from 0.50 to 0.60'),
  });
});

test('raising or removing `scoreTolerance` weakens the thresholds', () => {
  const set = (scoreTolerance) => thresholdsSchema.parse({ criteria: { helpful: { scoreTolerance } } });
  const weakened = (now) => messages({ findings: weakenedThresholds(set(0.1), set(now)) });
  expect({ raised: weakened(0.3), removed: weakened(undefined), lowered: weakened(0.05) }).toEqual({
    raised: 'This change widens helpful’s `scoreTolerance` from 0.1 to 0.3.',
    removed: 'This change removes helpful’s `scoreTolerance` of 0.1.',
    lowered: '',
  });
});
