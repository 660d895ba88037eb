import { expect, test } from 'vitest';
import { measureMeans } from '../../src/baseline/usage-means.js';
import { compareUsage } from '../../src/gate/usage-rule.js';
import { gate, many, play } from '../support/gate-input.js';
import { rules } from '../support/project.js';

const spend = (tokens, cold) => ({ tokens, cost: tokens / 1000, cold });
const entry = { tokens: [100, Math.log(100)], cost: [0.1, Math.log(0.1)] };
const using = (length, usage, more) =>
  many(length, (index) => ({ entry, usage: (trial) => usage(trial, index), ...more }));
const outcome = (result) => ({
  verdict: result.verdict,
  calls: result.calls,
  rules: result.findings.map(({ rule }) => rule),
});

/** The first `workers` cases are cold in their first trial, and pay for an index in it. */
const indexing =
  (workers, each = 100, index = 5000) =>
  (trial, number) =>
    trial === 1 && number < workers ? spend(each + index, true) : spend(each);
const passes = (calls) => ({ verdict: 'pass', calls, rules: [] });
const fails = (calls) => ({ verdict: 'fail', calls, rules: ['tokens', 'cost'] });

test.each([
  ['nothing rose', using(8, indexing(8, 100, 0)), passes(8)],
  ['every worker embeds an index', using(8, indexing(8)), passes(16)],
  ['two workers of a large run embed an index', using(50, indexing(2)), passes(52)],
  [
    'more workers start during the confirmation',
    using(8, (trial, index) => (trial <= 1 + (index % 2) ? spend(5100, true) : spend(100))),
    passes(20),
  ],
  [
    'workers embed an index in their second trial',
    using(24, (trial, index) => spend(trial === 1 && index >= 12 ? 5100 : 100, trial === 1 && index < 12)),
    passes(48),
  ],
  ['the rise is real, and every trial was cold', using(8, indexing(8, 200)), fails(16)],
  ['the rise is real, and too wide for starting up to explain', using(50, indexing(2, 200)), fails(52)],
  ['the rise is real, and each trial has its own process', using(8, () => spend(200)), fails(8)],
  ['no worker lasts for a second trial', using(8, () => spend(200, true)), fails(32)],
])('tokens and cost are judged rightly where %s', (_, cases, expected) => {
  expect(outcome(play(cases))).toEqual(expected);
});

test.each(['literal', 'majority'])('the %s mode also confirms a rise', (mode) => {
  expect(outcome(play(using(8, indexing(8)), { mode }))).toEqual(passes(16));
  expect(outcome(play(using(8, indexing(8, 200)), { mode }))).toEqual(fails(16));
});

test('a run that stops at any point before the rise is settled is an error', () => {
  const { input } = play(using(8, indexing(8, 200)));
  for (let kept = 8; kept < 16; kept++)
    expect(gate({ ...input, trials: input.trials.slice(0, kept), sampling: 'stopped' }).verdict).toBe('error');
});

test('an outage neither clears a rise nor confirms it', () => {
  expect(play(using(8, indexing(8, 200), { runs: 'pe' })).verdict).toBe('error');
});

test('a rise stands where no more trials can ever be had', () => {
  expect(rules(play(using(8, indexing(8, 200)), {}, { sampling: 'fixed' }))).toEqual(['tokens', 'cost']);
});

test('the report compares the warm trials', () => {
  expect(compareUsage(play(using(8, indexing(8))).histories).tokens).toEqual({ baseline: 100, now: 100 });
});

test('a baseline leaves out cold trials, unless it has no others', () => {
  const trial = (...usage) => ({ status: 'pass', grades: [], ...spend(...usage) });
  expect(measureMeans([trial(5100, true), trial(100)], 'tokens')[0]).toBe(100);
  expect(measureMeans([trial(5100, true)], 'tokens')[0]).toBe(5100);
});
