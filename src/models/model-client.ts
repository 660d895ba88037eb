import type { Spend } from '../io/errors.js';
import type { Deadline } from '../process/deadline.js';
import type { ModelSettings, SuiteSettings } from '../schema/suite.js';
import type { Completion, Prompt } from './call-model.js';
import { priceUsage } from './prices.js';

export type PricedCompletion = Completion & Spend;

/** Makes one try of one model call, prices it and charges it. Judges and the `model` agent share it. */
export type ModelClient = (settings: ModelSettings, prompt: Prompt, deadline: Deadline) => Promise<PricedCompletion>;

export const createModelClient =
  (prices: SuiteSettings['prices'], charge: (spend: Spend) => void): ModelClient =>
  async (settings, prompt, deadline) => {
    // The SDK is large, and a run with only code graders never needs it.
    const { callModel } = await import('./call-model.js');
    const completion = await callModel(settings, prompt, deadline);
    const pricedAs = Object.hasOwn(prices, settings.model) ? settings.model : completion.model;
    const priced = { ...completion, cost: await priceUsage(completion.usage, pricedAs, prices) };
    charge(priced);
    return priced;
  };
