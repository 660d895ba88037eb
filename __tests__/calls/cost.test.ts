import { expect, test } from 'vitest';
import { Budget } from '../../src/calls/budget.js';
import { findOverhead, paid, saved } from '../../src/calls/cost.js';
import { attempt, cachedCall, call } from '../support/calls.js';

const spend = (tokens, cost = tokens / 10_000) => ({ tokens, cost });
const unknown = { tokens: null, cost: null };

test.each([
  ['a live call', [call()], spend(100), { paid: spend(100) }],
  ['a cached call', [cachedCall()], spend(100), { paid: spend(0), saved: spend(100) }],
  ['one of each', [cachedCall(), call()], spend(200), { paid: spend(100), saved: spend(100) }],
  ['an agent with no gateway', [], spend(300), { paid: spend(300) }],
  ['an agent that reports more than the gateway saw', [call()], spend(300), { paid: spend(300) }],
  ['an agent that reports less than the gateway saw', [call(), call()], spend(50), { paid: spend(200) }],
  ['a failed attempt, which reports nothing', [cachedCall(), call()], undefined, { paid: spend(100) }],
  ['a request that is not to a model', [call({ kind: 'other' })], undefined, { paid: unknown }],
  ['a request that the gateway refused', [call({ source: 'gateway' })], undefined, { paid: unknown }],
])('what is paid and saved for %s', (_, calls, reported, expected) => {
  const made = attempt(calls, { reported });
  expect({ paid: paid(made), saved: saved(made) }).toEqual(expected);
});

test('the overhead is all that a trial spent but for its graded reply', () => {
  const graded = attempt([call()], { reported: spend(100) });
  const failed = attempt([cachedCall(), call({ tokens: 20, cost: 1 })], { ending: 'transient' });
  const judge = attempt([], { role: 'judge', reported: spend(3, 2) });
  expect({
    alone: findOverhead({ attempts: [graded], carried: [] }, [graded]),
    withOthers: findOverhead({ attempts: [failed, graded, judge], carried: [spend(400, 4)] }, [graded]),
  }).toEqual({ alone: undefined, withOthers: spend(423, 7) });
});

test('the budget counts a call as soon as it is recorded, and only once', () => {
  const budget = new Budget({ tokens: 200 });
  const going = attempt([call()]);
  budget.open(going);
  const afterOne = budget.isSpent;
  going.calls.push(call());
  const afterTwo = budget.isSpent;
  budget.settle(going);
  expect({ afterOne, afterTwo, spent: budget.spent }).toEqual({ afterOne: false, afterTwo: true, spent: spend(200) });
});
