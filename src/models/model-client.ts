import type { Spend } from '../io/errors.js';
import type { Deadline } from '../process/deadline.js';
import type { ModelSettings, SuiteSettings } from '../schema/suite.js';
import type { Completion, Prompt } from './call-model.js';
import { priceUsage } from './prices.js';
import type { Send } from './provider.js';

export interface PricedCompletion extends Completion, Spend {
  /** Where the cache may have answered: what was really paid. */
  paid?: Spend;
  /** Takes the answer out of the cache, so that it is not replayed. */
  discard?: () => void;
}

/** Makes a call through the gateway. */
export type ModelRoute = (
  call: (through?: Send) => Promise<PricedCompletion>,
  deadline: Deadline,
) => Promise<PricedCompletion>;

/** Makes one try of one model call, prices it and charges it. Judges and the `model` agent share it. */
export type ModelClient = (settings: ModelSettings, prompt: Prompt, deadline: Deadline) => Promise<PricedCompletion>;

export const createModelClient =
  (
    prices: SuiteSettings['prices'],
    charge: (spend: Spend) => void,
    route: ModelRoute = (call) => call(),
  ): ModelClient =>
  async (settings, prompt, deadline) => {
    // The SDK is large, and a run with only code graders never needs it.
    const { callModel } = await import('./call-model.js');
    const priced = await route(async (through) => {
      const completion = await callModel(settings, prompt, deadline, through);
      const pricedAs = Object.hasOwn(prices, settings.model) ? settings.model : completion.model;
      return { ...completion, cost: await priceUsage(completion.usage, pricedAs, prices) };
    }, deadline);
    charge(priced.paid ?? priced);
    return priced;
  };
