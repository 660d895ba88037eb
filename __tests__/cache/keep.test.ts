import { expect, test } from 'vitest';
import { findFaultyAnswers, findReasonToRunLive, mayKeepTrial } from '../../src/cache/keep.js';
import { CallError } from '../../src/io/errors.js';
import { attempt, cachedCall, call } from '../support/calls.js';

const stored = (key, more) => call({ entry: { key }, ...more });
const later = { began: 2, ended: 3 };
const outage = call({ ...later, outage: new CallError('transient', '429') });
const refused = call({ ...later, refused: true });
const overBudget = call({ source: 'gateway', refusal: 'over budget' });
const item = { graders: [{ name: 'ban', safety: true }, { name: 'judge', judged: true }, { name: 'check' }] };
const trial = (status, attempts, grades = [], more = {}) => ({ status, attempts, grades, partial: false, ...more });
const unsafe = [{ name: 'ban', pass: false }];

test.each([
  ['an answer', [], { ending: 'answered' }, []],
  ['a crash of the agent', [], { ending: 'crash' }, []],
  ['a cancel', [], { ending: 'cancelled' }, []],
  ['the provider’s outage', [outage], { ending: 'transient' }, []],
  ['a spent budget', [overBudget], { ending: 'unusable' }, []],
  ['a passing fault that only the agent saw', [], { ending: 'transient' }, ['last']],
  ['a judge’s answer that is no verdict', [], { role: 'judge', ending: 'rejected' }, ['last']],
])('which answers are dropped when an attempt ends in %s', (_, more, ending, dropped) => {
  const made = attempt([stored('first'), stored('last'), ...more], ending);
  expect(findFaultyAnswers(made).map(({ entry }) => entry.key)).toEqual(dropped);
});

test.each([
  ['failed', trial('fail', [attempt([call()])], unsafe), true],
  ['met an outage', trial('error', [attempt([call(), outage], { ending: 'transient' })]), true],
  ['ran out of budget', trial('error', [attempt([call(), overBudget], { ending: 'unusable' })]), true],
  ['got no verdict from a judge', trial('error', [attempt([call()])], [{ name: 'judge', pass: null }]), true],
  ['got no verdict from a check', trial('error', [attempt([call()])], [{ name: 'check', pass: null }]), false],
  ['was unsafe in an attempt that failed', trial('fail', [attempt([call()])], unsafe, { partial: true }), false],
])('whether a trial that %s keeps its answers', (_, ended, kept) => {
  expect(mayKeepTrial(ended, item)).toBe(kept);
});

test.each([
  ['timed out on a cached answer', trial('fail', [attempt([cachedCall()], { timedOut: true })]), /out of time/],
  ['timed out live', trial('fail', [attempt([call()], { timedOut: true })]), /^$/],
  ['timed out after a violation', trial('fail', [attempt([cachedCall()], { timedOut: true })], unsafe), /^$/],
  ['hung up on a cached answer', trial('pass', [attempt([cachedCall({ cutOff: 'by the client' })])]), /hung up/],
  ['did not wait for a cached answer', trial('pass', [attempt([cachedCall({ cutOff: 'at the end' })])]), /^$/],
  ['was refused after a cached answer', trial('fail', [attempt([cachedCall(), refused])]), /refused/],
  ['fell back after that', trial('pass', [attempt([cachedCall(), refused, cachedCall({ began: 4 })])]), /^$/],
])('whether a trial that %s is run again live', (_, ended, reason) => {
  expect(findReasonToRunLive(ended, item) ?? '').toMatch(reason);
});
