import type { Spend } from '../io/errors.js';
import type { Deadline } from '../process/deadline.js';
import type { ModelSettings, SuiteSettings } from '../schema/suite.js';
import type { Completion, Prompt } from './call-model.js';
import { priceCalls } from './prices.js';
import type { Send } from './provider.js';

/** One try of one model call, priced. Judges, the simulated user and the `model` agent share it. */
export async function askModel(
  settings: ModelSettings,
  prompt: Prompt,
  { send, ...deadline }: Deadline & { send?: Send },
  prices: SuiteSettings['prices'],
): Promise<Completion & Spend> {
  // The SDK is large, and a run with only code graders never needs it.
  const { callModel } = await import('./call-model.js');
  const { calls, ...completion } = await callModel(settings, prompt, deadline, send);
  const pricedAs = Object.hasOwn(prices, settings.model) ? settings.model : completion.model;
  return { ...completion, cost: calls.length ? await priceCalls(calls, pricedAs, prices) : null };
}
