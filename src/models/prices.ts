import { findBedrockModel } from '../formats/model-paths.js';
import type { CallUsage } from '../formats/usage.js';
import { own } from '../io/json.js';
import type { Reply, Usage } from '../schema/reply.js';
import type { SuiteSettings } from '../schema/suite.js';
import type { TrialResult } from '../schema/trial.js';

let library: Promise<typeof import('@pydantic/genai-prices')> | undefined;

/** The library is large, so it is loaded when it is first needed. After that, pricing waits for nothing. */
export const loadPrices = () => (library ??= import('@pydantic/genai-prices'));

/** APIs answer with the dated name of the model that was asked for. */
const suitePrice = (model: string, overrides: SuiteSettings['prices']) =>
  own(overrides, model) ?? own(overrides, model.replace(/-\d{4}-?\d\d-?\d\d$/, ''));

async function libraryPrice(
  { usage, hourWrites, searches, url, time }: CallUsage,
  model: string,
): Promise<number | null> {
  const { calcPrice } = await loadPrices();
  const counts = {
    input_tokens: usage.input,
    output_tokens: usage.output,
    cache_read_tokens: usage.cacheRead,
    cache_write_tokens: usage.cacheWrite,
    ...(hourWrites && { cache_write_1h_tokens: Math.min(hourWrites, usage.cacheWrite) }),
    ...(searches && { web_searches: searches }),
  };
  const timestamp = new Date(time ?? Date.now());
  try {
    // A host that the library does not know, such as a proxy, is taken to charge what the model's maker does.
    const atHost = url ? calcPrice(counts, model, { providerApiUrl: url, timestamp }) : null;
    // Bedrock's ids mean nothing to the maker.
    const providerId = url && findBedrockModel(url) ? 'aws' : undefined;
    return (atHost ?? calcPrice(counts, model, { providerId, timestamp }))?.total_price ?? null;
  } catch {
    // The library refuses counts that contradict each other.
    return null;
  }
}

/** Dollars, or null where the price is not known. The suite's price comes first, and then what the provider charged. */
async function priceCall(
  call: CallUsage,
  model: string | undefined,
  overrides: SuiteSettings['prices'],
): Promise<number | null> {
  const price = model ? suitePrice(model, overrides) : undefined;
  if (!price) return call.statedCost ?? (model ? libraryPrice(call, model) : null);
  const { input, output, cacheRead, cacheWrite } = call.usage;
  const cached = cacheRead * (price.cacheRead ?? price.input) + cacheWrite * (price.cacheWrite ?? price.input);
  return (Math.max(0, input - cacheRead - cacheWrite) * price.input + cached + output * price.output) / 1e6;
}

/** Prices each call by itself. `model` is that of the calls that name none. */
export async function priceCalls(
  calls: CallUsage[],
  model: string | undefined,
  overrides: SuiteSettings['prices'],
): Promise<number | null> {
  let total = 0;
  for (const call of calls) {
    const cost = await priceCall(call, call.model ?? model, overrides);
    if (cost === null) return null;
    total += cost;
  }
  return total;
}

/** Some providers charge more in their busy hours, and this hour, in UTC, is none of them. */
const LIST_HOUR = 20;

/**
 * A baseline's repeated prompts are cached by the provider and a pull request's are not, and the two run at different
 * hours, so costs are compared at list price. `cost` may be the agent's or the provider's own figure, which is then
 * scaled by the discount that its usage shows.
 */
export async function findListCost(
  calls: CallUsage[],
  { model, cost }: Pick<Reply, 'model' | 'cost'>,
  overrides: SuiteSettings['prices'],
): Promise<Pick<TrialResult, 'listCost' | 'cacheable'>> {
  if (cost === null) return {};
  const time = new Date().setUTCHours(LIST_HOUR, 0, 0, 0);
  const priceWith = (change: (usage: Usage) => Partial<Usage>, more: Partial<CallUsage> = { time }) =>
    priceCalls(
      calls.map((call) => ({
        ...call,
        ...more,
        statedCost: undefined,
        usage: { ...call.usage, ...change(call.usage) },
      })),
      model,
      overrides,
    );
  const list = await priceWith(() => ({ cacheRead: 0, cacheWrite: 0 }));
  const atItsHour = await priceWith(() => ({}), {});
  const paid = await priceWith(() => ({}));
  // A cost that is not the price at its own hour was worked out by someone else, whose hours are not known.
  const byTheHour = atItsHour !== null && Math.abs(cost - atItsHour) <= cost * 1e-6;
  const steady = byTheHour && paid !== null && paid !== atItsHour ? paid : cost;
  if (calls.some(({ usage }) => usage.cacheRead + usage.cacheWrite > 0))
    return { listCost: paid && list !== null ? (steady * list) / paid : undefined, cacheable: true };
  return {
    listCost: steady,
    cacheable: (await priceWith(({ input }) => ({ cacheRead: input }))) !== list || undefined,
  };
}
