// Runs in which nothing is seen to break, and which still must not pass.
import { expect, test } from 'vitest';
import { decideVerdict } from '../../src/gate/verdict.js';
import { grader, many, play } from '../support/gate-input.js';

const talks = (reviewed, discarded, more) => ({
  entry: { conversations: { reviewed: 10, discarded: 0 } },
  usage: { endedBy: 'user', simulator: { conversations: reviewed, reviewed, discarded, failed: 0 } },
  ...more,
});
const found = ({ findings }) => findings.map(({ rule }) => rule);

test('more discarded conversations are inconclusive only beyond chance, and beyond five points', () => {
  const verdict = (cases, unfaithful, more) =>
    play(many(cases, (n) => (n < unfaithful ? talks(2, 1, more) : talks(1, 0, more)))).verdict;
  const asOftenBefore = { entry: { conversations: { reviewed: 10, discarded: 3 } } };
  expect([verdict(10, 1), verdict(10, 2), verdict(200, 10), verdict(200, 11), verdict(10, 4, asOftenBefore)]).toEqual([
    'pass',
    'inconclusive',
    'pass',
    'inconclusive',
    'pass',
  ]);
});

test('one case that drives the user off its brief is named, however calm the others are', () => {
  // The level is shared among the 201 cases.
  expect(play([talks(8, 7), ...many(200, talks(1, 0))]).verdict).toBe('pass');
  const { verdict, findings } = play([talks(9, 8), ...many(200, talks(1, 0))]);
  expect([verdict, findings[0].message]).toEqual([
    'inconclusive',
    expect.stringContaining('8 of 9 conversations, against 0 of 10 in the baseline (c0)'),
  ]);
});

test('turning the review off is a weakening where the baseline had it', () => {
  expect([found(play([talks(0, 0)])), found(play([talks(0, 0, { entry: {} })]))]).toEqual([['weakened'], []]);
});

test('a safety check or a gated criterion with no verdict is an error, and another optional grade is not', () => {
  const verdict = (part, settings) =>
    play([{ graders: [grader('check'), grader('second', part)], runs: () => ({ second: null }) }], settings).verdict;
  expect([
    verdict({ required: false, safety: true }),
    verdict({ required: false }, { criteria: { second: {} } }),
    verdict({ required: false }),
  ]).toEqual(['error', 'error', 'pass']);
});

test('failing a grader that the baseline lacks is inconclusive, unless it is optional or has a floor', () => {
  const verdict = (part, settings) => {
    const spec = { graders: [grader('check'), grader('new', part)], entry: { graders: { check: 'check' } } };
    return play([{ ...spec, runs: () => ({ new: false }) }, ...many(9, spec)], settings).verdict;
  };
  expect([verdict({}), verdict({ required: false }), verdict({}, { criteria: { new: { floor: 0.5 } } })]).toEqual([
    'inconclusive',
    'pass',
    'pass',
  ]);
});

test('a new case that keeps failing is an error while one that passed has vanished', () => {
  const verdict = (runs, ...passes) => {
    const removed = passes.map((passed, index) => ({ id: `old${index}`, passed, trials: 10 }));
    return play([{ k: null, runs }, { k: null }], {}, { baseline: { cases: [], removed, revisions: {} } }).verdict;
  };
  expect([verdict('f', 10), verdict('ffp', 10), verdict('f', 0), verdict('f', 10, 0)]).toEqual([
    'error',
    'inconclusive',
    'inconclusive',
    'inconclusive',
  ]);
});

test('no improvement is traded against safety or a critical case', () => {
  const verdict = (rule) => decideVerdict({ findings: [{ rule, level: 'fail' }], improvements: [{}] });
  expect(['safety', 'critical', 'case'].map(verdict)).toEqual(['fail', 'fail', 'tradeoff']);
});
