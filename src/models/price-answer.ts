import { type ModelRequest, requestedModel } from '../formats/model-request.js';
import type { Reading } from '../formats/model-response.js';
import type { Spend } from '../io/errors.js';
import type { SuiteSettings } from '../schema/suite.js';
import { priceCalls } from './prices.js';

/** The tokens and cost of an answer that came through the gateway, and its usage under the model that it is priced as. */
export async function priceAnswer(
  { usage: read, model }: Reading,
  request: ModelRequest,
  prices: SuiteSettings['prices'],
): Promise<Spend & Pick<Reading, 'usage'>> {
  if (!read) return { tokens: null, cost: null };
  const asked = requestedModel(request) ?? '';
  const pricedAs = Object.hasOwn(prices, asked) ? asked : model;
  const usage = read.map((each) => ({ ...each, model: pricedAs }));
  const tokens = usage.reduce((total, each) => total + each.usage.input + each.usage.output, 0);
  return { usage, tokens, cost: await priceCalls(usage, pricedAs, prices) };
}
