import type { CallUsage } from '../formats/usage.js';
import { own } from '../io/json.js';
import type { Reply, Usage } from '../schema/reply.js';
import type { SuiteSettings } from '../schema/suite.js';
import type { TrialResult } from '../schema/trial.js';

let library: Promise<typeof import('@pydantic/genai-prices')> | undefined;

/** The library is large, so it is loaded when it is first needed. After that, pricing waits for nothing. */
export const loadPrices = () => (library ??= import('@pydantic/genai-prices'));

/** Dollars, or null where the model's price is not known. */
export async function priceUsage(
  usage: Usage | undefined,
  model: string | undefined,
  overrides: SuiteSettings['prices'],
): Promise<number | null> {
  if (!usage || !model) return null;
  const { input, output, cacheRead, cacheWrite } = usage;
  // APIs answer with the dated name of the model that was asked for.
  const price = own(overrides, model) ?? own(overrides, model.replace(/-\d{4}-?\d\d-?\d\d$/, ''));
  if (price) {
    const cached = cacheRead * (price.cacheRead ?? price.input) + cacheWrite * (price.cacheWrite ?? price.input);
    return (Math.max(0, input - cacheRead - cacheWrite) * price.input + cached + output * price.output) / 1e6;
  }
  const { calcPrice } = await loadPrices();
  try {
    return (
      calcPrice(
        { input_tokens: input, output_tokens: output, cache_read_tokens: cacheRead, cache_write_tokens: cacheWrite },
        model,
      )?.total_price ?? null
    );
  } catch {
    // The library refuses counts that contradict each other.
    return null;
  }
}

/** Prices each call by itself. `model` is that of the calls that name none. */
export async function priceCalls(
  calls: CallUsage[],
  model: string | undefined,
  overrides: SuiteSettings['prices'],
): Promise<number | null> {
  let total = 0;
  for (const call of calls) {
    const cost = await priceUsage(call.usage, call.model ?? model, overrides);
    if (cost === null) return null;
    total += cost;
  }
  return total;
}

/**
 * A baseline's repeated prompts are cached by the provider and a pull request's are not, so costs are compared at list
 * price. `cost` may be the agent's own figure, which is then scaled by the discount that its usage shows.
 */
export async function findListCost(
  calls: CallUsage[],
  { model, cost }: Pick<Reply, 'model' | 'cost'>,
  overrides: SuiteSettings['prices'],
): Promise<Pick<TrialResult, 'listCost' | 'cacheable'>> {
  if (cost === null) return {};
  const priceWith = (change: (usage: Usage) => Partial<Usage>) =>
    priceCalls(
      calls.map((call) => ({ ...call, usage: { ...call.usage, ...change(call.usage) } })),
      model,
      overrides,
    );
  const list = await priceWith(() => ({ cacheRead: 0, cacheWrite: 0 }));
  if (calls.some(({ usage }) => usage.cacheRead + usage.cacheWrite > 0)) {
    const paid = await priceWith(() => ({}));
    return { listCost: paid && list !== null ? (cost * list) / paid : undefined, cacheable: true };
  }
  return { listCost: cost, cacheable: (await priceWith(({ input }) => ({ cacheRead: input }))) !== list || undefined };
}
