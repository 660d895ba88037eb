import { expect, test } from 'vitest';
import { recordScores } from '../../src/baseline/scores.js';
import { measureScores } from '../../src/metrics/scores.js';
import { grader, many, play } from '../support/gate-input.js';
import { messages } from '../support/project.js';

const gated = { criteria: { check: { scoreTolerance: 0.1 } } };
const recorded = (score, not) => recordScores(Array(10).fill(score), not);

/** A case that scored `before` in ten trials. `now` is its score, or a function of the trial's number. */
const scored = (before, now, more = {}) => ({
  score: typeof now === 'function' ? now : () => now,
  entry: before === undefined ? {} : { scores: { check: recorded(before, more.graders?.[0].not) } },
  ...more,
});
const banning = { graders: [grader('check', { not: true })] };

test('a fall from 0.98 to 0.72 warns at no cost, and fails past `scoreTolerance`', () => {
  const specs = many(20, scored(0.98, 0.72));
  const message = expect.stringMatching(/^The mean score of `check` fell from 0.98 to 0.72 over 20 cases.*c0 \(from/);
  expect({ plain: play(specs), gated: play(specs, gated) }).toMatchObject({
    plain: { verdict: 'pass', calls: 20, findings: [{ rule: 'score', level: 'warn', message }] },
    gated: { verdict: 'fail', calls: 20, findings: [{ rule: 'score', level: 'fail', message }] },
  });
});

const slip = (trial) => (trial === 1 ? 0 : 1);
const erring = { runs: 'pe' };

test.each([
  ['steady scores pass', many(20, scored(0.9, 0.9)), 'pass', []],
  ['a rise passes', many(20, scored(0.7, 1)), 'pass', []],
  ['a slight fall is not mentioned', many(20, scored(0.98, 0.95)), 'pass', []],
  ['a clear fall within the tolerance only warns', many(20, scored(0.98, 0.9)), 'pass', ['score']],
  ['a single case proves a fall with more trials', [scored(0.98, 0.72)], 'fail', ['score']],
  ['one low score among a few cases is cleared', [scored(1, slip), ...many(3, scored(1, 1))], 'pass', []],
  ['a fall that stays in doubt is unproven', [scored(1, (trial) => 1 - (trial % 2))], 'inconclusive', ['score']],
  ['an outage does not clear a fall', many(2, scored(0.98, 0.72, erring)), 'error', ['errors', 'score']],
  ['errors on a single case do not clear it', [scored(0.98, 0.72, erring)], 'error', ['errors']],
  ['a rise fails a grader with `not`', many(20, scored(0.02, 0.4, banning)), 'fail', ['score']],
  ['a fall passes a grader with `not`', many(20, scored(0.4, 0.02, banning)), 'pass', []],
  [
    'graders with and without `not` do not cancel out',
    [...many(10, scored(1, 0.75)), ...many(10, scored(0, 0.25, banning))],
    'fail',
    ['score'],
  ],
  ['challenge cases do not count', [scored(1, 1), ...many(20, scored(1, 0.7, { bank: 'challenge' }))], 'pass', []],
  ['a baseline without scores leaves it unproven', many(20, scored(undefined, 0.72)), 'inconclusive', ['config']],
  ['a baseline with some scores says which it lacks', [scored(1, 1), scored(undefined, 1)], 'pass', ['config']],
  ['a grader that stops giving scores is unproven', many(20, scored(0.98, undefined)), 'inconclusive', ['config']],
  ['a grader that never gives scores is unproven', many(20), 'inconclusive', ['config']],
  [
    'scores from before `not` was added are not compared',
    many(20, { ...scored(0.98, 0.5), ...banning }),
    'inconclusive',
    ['config'],
  ],
])('with `scoreTolerance`, %s', (_title, specs, verdict, rules) => {
  const played = play(specs, gated);
  expect({ verdict: played.verdict, rules: played.findings.map(({ rule }) => rule) }).toEqual({ verdict, rules });
});

test('without `scoreTolerance`, an older baseline and a single low score give no finding', () => {
  expect({
    older: play(many(20, scored(undefined, 0.72))).findings,
    single: play([scored(1, 0), ...many(3, scored(1, 1))]).findings,
  }).toEqual({ older: [], single: [] });
});

test('"*" gates every grader that has scores, and says nothing of the others', () => {
  const all = { criteria: { '*': { scoreTolerance: 0.1 } } };
  expect({ scored: play(many(20, scored(1, 0.7)), all).verdict, others: play(many(20), all).findings }).toEqual({
    scored: 'fail',
    others: [],
  });
});

test.each([
  [{ mode: 'literal' }, 'open', 'fail'],
  [{ mode: 'majority' }, 'open', 'fail'],
  [{ deterministic: true }, 'fixed', 'fail'],
  [{}, 'fixed', 'inconclusive'],
])('with %o and %s sampling, one trial of one case gives %s', (settings, sampling, verdict) => {
  expect(play([scored(0.98, 0.72)], { ...gated, ...settings }, { sampling })).toMatchObject({ verdict, calls: 1 });
});

test('a renamed grader keeps its scores, and an edited one is compared and said to be edited', () => {
  const from = (name, key) =>
    play(
      many(
        20,
        scored(0.98, 0.72, { entry: { graders: { [name]: key }, failed: {}, scores: { [name]: recorded(0.98) } } }),
      ),
      gated,
    );
  const outcome = (played) => ({ verdict: played.verdict, edited: messages(played).includes('had been edited') });
  expect({ renamed: outcome(from('old', 'check')), edited: outcome(from('check', 'other')) }).toEqual({
    renamed: { verdict: 'fail', edited: false },
    edited: { verdict: 'fail', edited: true },
  });
});

test('the scores that are shown are of the planned trials, and of the same cases on both sides', () => {
  const { histories, input } = play([scored(1, slip), scored(0.8, 0.8), scored(undefined, 0.1)], gated);
  expect(measureScores(histories, input.thresholds).get('check')).toEqual({
    score: 0.4,
    baselineScore: 0.9,
    scoredCases: 2,
    scoreTolerance: 0.1,
  });
});
