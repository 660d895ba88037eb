import { expect, test } from 'vitest';
import { describeFailedCalls, findFailure, findUnmet } from '../../src/calls/failures.js';
import { CallError, timedOut } from '../../src/io/errors.js';
import { attempt, cachedCall, call } from '../support/calls.js';

const tools = { offered: ['refund'] };
const outage = { outage: new CallError('transient', '503') };
const refused = { refused: true, problem: '400' };
const later = { began: 2, ended: 3 };

test.each([
  ['an outage', 'a live success', outage, call(later), true],
  ['an outage', 'a cached success', outage, cachedCall(later), false],
  ['a refusal', 'a cached success', refused, cachedCall(later), true],
  ['an outage', 'a success that had already begun', outage, call({ began: 0.5, ended: 3 }), false],
  ['an outage', 'a call that was cut off', outage, call({ ...later, cutOff: 'by the client' }), false],
  ['an outage', 'an embedding', outage, call({ ...later, kind: 'embedding' }), false],
  ['an outage with tools', 'a success without', { ...outage, ...tools }, call(later), false],
  ['a refusal with tools', 'a success without', { ...refused, ...tools }, call(later), false],
  ['a refusal with tools', 'a success with tools', { ...refused, ...tools }, call({ ...later, ...tools }), true],
])('whether %s is made up for by %s', (_, __, failure, next, madeUp) => {
  expect(findUnmet([call(failure), next]).length === 0).toBe(madeUp);
});

test.each([
  ['every call succeeded', [call()], undefined],
  ['a refusal came after a success', [call(), call({ ...refused, ...later })], false],
  ['every call was refused', [call(refused)], true],
  ['only an embedding succeeded', [call({ kind: 'embedding' }), call({ ...refused, ...later })], true],
  ['the client gave up on every call', [call({ cutOff: 'by the client' })], true],
])('when %s, whether all calls failed', (_, calls, all) => {
  expect(describeFailedCalls(calls)?.all).toBe(all);
});

test.each([
  ['a timeout', call({ waited: true }), timedOut(1), 'unusable'],
  ['a client that gave up', call({ waited: true, cutOff: 'by the client' }), undefined, 'unusable'],
  ['an answer', call({ waited: true }), undefined, undefined],
])('after a wait for the budget, %s is not the agent’s failure', (_, made, thrown, fault) => {
  expect(findFailure(attempt([made]), thrown)?.fault).toBe(fault);
});
