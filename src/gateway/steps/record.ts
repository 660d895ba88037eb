import { now } from '../../calls/record.js';
import { requestSecrets } from '../../formats/credentials.js';
import { offeredTools, requestMessages } from '../../formats/model-request.js';
import { priceAnswer } from '../../models/price-answer.js';
import { loadPrices } from '../../models/prices.js';
import type { Step } from './step.js';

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
  const spend = await priceAnswer(reading, request, settings.prices, (recorded ?? span).began);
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
