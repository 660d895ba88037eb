import { expect, test } from 'vitest';
import { keyRequest } from '../../src/cache/key.js';
import { modelCalls } from '../../src/calls/record.js';
import { addEvidence } from '../../src/gateway/evidence.js';
import { priceAnswer } from '../../src/models/price-answer.js';
import { paths, read, request } from '../support/readings.js';

const post = request(paths.responses, { json: { background: true } });
const get = request(`${paths.responses}/r`, { method: 'GET' });
const state = (status, more = {}) => ({ object: 'response', id: 'r', model: 'gpt-4o', status, output: [], ...more });
const queued = state('queued');
const done = state('completed', {
  output: [{ type: 'function_call', call_id: '1', name: 'wipe', arguments: '{}' }],
  usage: { input_tokens: 100, output_tokens: 10 },
});
const once = { calls: ['wipe'], tokens: 110 };
const unknown = { calls: [], tokens: null, unread: true };

test.each([
  [
    'fetched to its end, twice, counts once',
    [
      [post, queued],
      [get, state('in_progress')],
      [get, done],
      [get, done],
    ],
    once,
  ],
  [
    'fetched after it came whole counts once',
    [
      [post, done],
      [get, done],
    ],
    once,
  ],
  [
    'resumed after its stream stopped counts once',
    [
      [post, [{ type: 'response.created', response: queued }]],
      [get, [{ type: 'response.completed', response: done }]],
    ],
    once,
  ],
  [
    'with the id of an earlier one counts again',
    [
      [post, done],
      [post, done],
    ],
    { calls: ['wipe'], tokens: 220 },
  ],
  [
    'never fetched to its end is unknown',
    [
      [post, queued],
      [get, state('in_progress')],
    ],
    unknown,
  ],
  [
    'that was cancelled is unknown',
    [
      [post, queued],
      [get, state('cancelled')],
    ],
    unknown,
  ],
  [
    'is unknown although another one ended',
    [
      [post, queued],
      [get, { ...done, id: 'other' }],
    ],
    { ...unknown, calls: ['wipe'] },
  ],
])('a response %s', async (_, exchanges, expected) => {
  const records = await Promise.all(
    exchanges.map(async ([asked, body]) => {
      const reading = read(asked, body);
      const spend = await priceAnswer(reading, asked, {}, 0);
      return {
        ...reading,
        ...spend,
        kind: asked.kind,
        source: 'live' as const,
        began: 0,
        ended: 1,
        sent: [],
        offered: asked === post ? ['wipe'] : [],
      };
    }),
  );
  const { toolCalls, tokens, unread } = addEvidence(
    { output: 'ok', tokens: null, cost: null },
    modelCalls({ calls: records }),
  );
  expect({ calls: toolCalls.map(({ name }) => name), tokens, unread: unread && true }).toEqual(expected);
});

test('a fetch has no cache key, and a response that is still going is not whole', () => {
  expect({ key: keyRequest(get, []), whole: read(post, queued).whole }).toEqual({});
});
