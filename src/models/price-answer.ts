import { type ModelRequest, requestedModel } from '../formats/model-request.js';
import type { Reading } from '../formats/model-response.js';
import type { Spend } from '../io/errors.js';
import { valueAt } from '../io/json.js';
import type { SuiteSettings } from '../schema/suite.js';
import { priceCalls } from './prices.js';

/** OpenAI charges for each search, and does not count them in its usage. */
const countSearches = ({ pieces }: Reading): number =>
  pieces.filter(
    (piece) =>
      piece.kind === 'call' && piece.call.item === 'web_search_call' && valueAt(piece.call.args, 'type') === 'search',
  ).length;

/**
 * The tokens and cost of an answer that came through the gateway, and its usage with all that it is priced by. `time`
 * is when the call was live.
 */
export async function priceAnswer(
  reading: Reading,
  request: ModelRequest,
  prices: SuiteSettings['prices'],
  time: number,
): Promise<Spend & Pick<Reading, 'usage'>> {
  const { usage: read, model } = reading;
  if (!read) return { tokens: null, cost: null };
  const asked = requestedModel(request) ?? '';
  const pricedAs = Object.hasOwn(prices, asked) ? asked : model;
  // The query may hold a key.
  const url = request.upstream.origin + request.path.replace(/\?.*/s, '');
  const usage = read.map((each, index) => ({
    ...each,
    // An advisor, or a model that took over, has its own price.
    model: each.model && each.model !== model ? each.model : pricedAs,
    searches: each.searches ?? (index ? undefined : countSearches(reading)),
    url,
    time,
  }));
  const tokens = usage.reduce((total, each) => total + each.usage.input + each.usage.output, 0);
  return { usage, tokens, cost: await priceCalls(usage, pricedAs, prices) };
}
