import { now } from '../../calls/record.js';
import {
  type ModelRequest,
  offeredTools,
  requestedModel,
  requestMessages,
  requestSecrets,
} from '../../formats/model-request.js';
import type { Reading } from '../../formats/model-response.js';
import type { Spend } from '../../io/errors.js';
import { loadPrices, priceCalls } from '../../models/prices.js';
import type { RelaySettings, Step } from './step.js';

async function measure(
  { usage: read, model }: Reading,
  request: ModelRequest,
  prices: RelaySettings['prices'],
): Promise<Spend & Pick<Reading, 'usage'>> {
  if (!read) return { tokens: null, cost: null };
  const asked = requestedModel(request) ?? '';
  const pricedAs = Object.hasOwn(prices, asked) ? asked : model;
  const usage = read.map((each) => ({ ...each, model: pricedAs }));
  const tokens = usage.reduce((total, each) => total + each.usage.input + each.usage.output, 0);
  return { usage, tokens, cost: await priceCalls(usage, pricedAs, prices) };
}

/** Adds the call's one record to its attempt. */
export const record: Step = async (call, next) => {
  const { request, line, settings } = call;
  // With the prices at hand, a call is on record before its client can send the next.
  await loadPrices();
  const began = now();
  for (const key of requestSecrets(request)) settings.keys.add(key);
  const json = request.kind === 'generation' ? request.body?.json : undefined;
  const sent = json ? line.newMessages.take(requestMessages(json)) : [];
  const answer = await next(call);
  const { reading, source, refusal, recorded, entry } = answer;
  const span = { began, ended: now() };
  const offered = json ? offeredTools(json).map(([name]) => name) : [];
  const spend = await measure(reading, request, settings.prices);
  line.attempt.calls.push({
    ...reading,
    ...spend,
    ...span,
    kind: request.kind,
    source,
    refusal,
    recorded,
    entry,
    sent,
    offered,
  });
  return answer;
};
