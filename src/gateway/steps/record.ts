import { mayCacheRequest } from '../../cache/keep.js';
import { now } from '../../calls/record.js';
import { requestSecrets } from '../../formats/credentials.js';
import { type ModelRequest, offeredTools, requestMessages } from '../../formats/model-request.js';
import type { Received } from '../../formats/model-response.js';
import { hideSecrets } from '../../io/secret-names.js';
import { clip } from '../../io/text.js';
import { priceAnswer } from '../../models/price-answer.js';
import type { Step } from './step.js';

const QUOTED_CHARACTERS = 300;

const describeRefusal = (request: ModelRequest, { status = 0, text = '' }: Partial<Received> = {}): string =>
  `${request.upstream.host} answered ${status}: ${clip(hideSecrets(text, requestSecrets(request)), QUOTED_CHARACTERS)}`;

/** Adds the call's one record to its attempt. */
export const record: Step = async (call, next) => {
  const { request, http, line, settings, began } = call;
  for (const key of requestSecrets(request)) settings.keys.add(key);
  line.trial.onRequest?.(line.attempt, request);
  const json = request.kind === 'generation' ? request.body?.json : undefined;
  const sent = json ? line.newMessages.take(requestMessages(json)) : [];
  const answer = await next(call);
  const { reading, received, source, refusal, recorded, entry, waited, stub } = answer;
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
    waited,
    stub,
    ownClient: call.ownClient,
    cutOff: received?.ending === 'hung up' && !reading.whole ? line.whoHungUp : undefined,
    problem: reading.refused ? describeRefusal(request, received) : answer.problem,
    http: http && { ...http, status: received?.status },
    sent,
    offered,
    toolless: !offered.length && mayCacheRequest(request) && !json?.prompt && !json?.cachedContent,
  });
  return answer;
};
