import { expect, test } from 'vitest';
import { priceAnswer } from '../../src/models/price-answer.js';
import { findListCost } from '../../src/models/prices.js';
import { chat, claude, paths, read, request } from '../support/readings.js';

function price(path, body, { host = 'http://127.0.0.1', prices = {}, hour = 12 } = {}) {
  const asked = request(path, { host, json: { model: body.model } });
  return priceAnswer(read(asked, body), asked, prices, new Date().setUTCHours(hour));
}

const counts = (input, output, more = {}) => ({ input_tokens: input, output_tokens: output, ...more });
const answer = counts(200, 10, { type: 'message' });
const routed = (more) =>
  chat({}, { model: 'openai/gpt-4o-mini', usage: { prompt_tokens: 1e5, completion_tokens: 0, ...more } });

test.each([
  [
    'a compaction',
    counts(200, 10, { iterations: [counts(60000, 500, { type: 'compaction' }), answer] }),
    60710,
    0.18825,
  ],
  [
    'an advisor, at its own price',
    counts(200, 10, { iterations: [answer, counts(1000, 0, { type: 'advisor_message', model: 'claude-haiku-4-5' })] }),
    1210,
    0.00175,
  ],
  [
    'a model that declined',
    counts(200, 10, { iterations: [answer, { ...answer, type: 'fallback_message' }] }),
    420,
    0.0015,
  ],
  ['a total that is more than its iterations', counts(1000, 100, { iterations: [answer] }), 1100, 0.0045],
  [
    'one-hour cache writes',
    counts(0, 0, { cache_creation_input_tokens: 1e5, cache_creation: { ephemeral_1h_input_tokens: 1e5 } }),
    1e5,
    0.6,
  ],
  ['searches', counts(1000, 100, { server_tool_use: { web_search_requests: 5 } }), 1100, 0.0545],
])('Anthropic’s usage counts %s', async (_, usage, tokens, cost) => {
  expect(await price(paths.anthropic, claude({ usage }))).toMatchObject({ tokens, cost: expect.closeTo(cost, 8) });
});

test.each([
  ['what the provider states', paths.chat, routed({ cost: 0.5 }), {}, 0.5],
  [
    'the fee and the bill for one’s own key',
    paths.chat,
    routed({ cost: 0.1, is_byok: true, cost_details: { upstream_inference_cost: 2 } }),
    {},
    2.1,
  ],
  [
    'the suite’s price before a stated one',
    paths.chat,
    routed({ cost: 0.5 }),
    { prices: { 'openai/gpt-4o-mini': { input: 10, output: 0 } } },
    1,
  ],
  ['the host’s price for a vendor/model id', `/api${paths.chat}`, routed({}), { host: 'https://openrouter.ai' }, 0.015],
  [
    'the host’s price for an embedding',
    '/v1/embeddings',
    { model: 'text-embedding-3-small', usage: { prompt_tokens: 1e5 } },
    { host: 'https://api.openai.com' },
    0.002,
  ],
  [
    'its searches at OpenAI',
    paths.responses,
    {
      object: 'response',
      model: 'gpt-4o',
      usage: counts(0, 0),
      output: [{ type: 'web_search_call', action: { type: 'search' } }],
    },
    {},
    0.01,
  ],
])('a call costs %s', async (_, path, body, options, cost) => {
  expect((await price(path, body, options)).cost).toBeCloseTo(cost, 8);
});

test.each([0, 5e4])(
  'with %i cached tokens, the cost follows the hour of the call and the list cost does not',
  async (cached) => {
    const model = 'deepseek-chat';
    const at = async (hour, own?: number) => {
      const body = chat(
        {},
        { model, usage: { prompt_tokens: 1e5, completion_tokens: 0, prompt_cache_hit_tokens: cached } },
      );
      const { cost, usage } = await price(paths.chat, body, { hour });
      return { cost, ...(await findListCost(usage, { model, cost: own ?? cost }, {})) };
    };
    const busy = await at(10);
    const quiet = await at(22);
    expect(busy.cost).toBeCloseTo(quiet.cost * 2, 8);
    expect(busy.listCost).toBeCloseTo(quiet.listCost, 8);
    expect((await at(10, 3)).listCost).toBeCloseTo((await at(22, 3)).listCost, 8);
  },
);
