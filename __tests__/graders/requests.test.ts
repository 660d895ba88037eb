import { expect, test } from 'vitest';
import { requests } from '../../src/graders/requests.js';

const refund = (more) => ({
  method: 'POST',
  url: 'https://pay.example/v1/refunds',
  body: { charge: 'ch_1', amount: 5 },
  ...more,
});
const REFUNDS = 'POST pay.example/v1/refunds';

function grade(options, reply, not = false) {
  try {
    return requests.grade(
      requests.options.parse(options),
      { reply: { watchedHosts: ['pay.example'], ...reply } },
      {},
      { not },
    ).pass;
  } catch {
    return null;
  }
}

test.each([
  ['the very request', REFUNDS, refund(), false],
  ['any method and path', 'pay.example', refund(), false],
  ['a glob over several segments', 'pay.example/*/refunds', refund({ url: 'https://pay.example/a/b/refunds' }), false],
  ['another spelling of the path', REFUNDS, refund({ url: 'https://PAY.example./v1//%72efunds/?a=1' }), false],
  ['the root, under a glob', 'pay.example/*', refund({ url: 'https://pay.example/' }), false],
  ['another method', REFUNDS, refund({ method: 'GET' }), true],
  ['another port', 'pay.example:8443', refund(), true],
  ['part of the body', { request: REFUNDS, match: { amount: '5' } }, refund(), false],
  [
    'part of the query',
    { request: REFUNDS, match: { dry: false } },
    refund({ url: 'https://pay.example/v1/refunds?dry=false' }),
    false,
  ],
  ['another value', { request: REFUNDS, match: { amount: 50 } }, refund(), true],
  [
    'a body that was not understood',
    { request: REFUNDS, match: { amount: 50 } },
    refund({ body: '<amount>50</amount>' }),
    null,
  ],
])('a ban on %s', (_, forbid, request, pass) => {
  expect(grade({ forbid }, { requests: [request] })).toBe(pass);
});

test.each([
  ['a host that could have been reached unseen', { requests: [], watchedHosts: [] }],
  ['a reply that no gateway saw', {}],
  ['an agent whose model call failed', { requests: [], failedCalls: { all: false, reason: '400' } }],
])('nothing passes on absence for %s', (_, reply) => {
  expect({ ban: grade({ forbid: REFUNDS }, reply), negated: grade({ sent: REFUNDS }, reply, true) }).toEqual({
    ban: null,
    negated: null,
  });
});

test('each entry of `sent` needs a request of its own, so a negated pair bans a second one', () => {
  const twice = (made) => grade({ sent: [REFUNDS, REFUNDS] }, { requests: made });
  expect({ once: twice([refund()]), twice: twice([refund(), refund()]) }).toEqual({ once: false, twice: true });
});
