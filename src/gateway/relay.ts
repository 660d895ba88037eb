import type { ServerResponse } from 'node:http';
import type { Readable } from 'node:stream';
import type { Dispatcher } from 'undici';
import type { CacheEntry } from '../cache/store.js';
import {
  type ModelRequest,
  offeredTools,
  requestedModel,
  requestMessages,
  requestSecrets,
} from '../formats/model-request.js';
import { type Reading, readModelResponse, type Received } from '../formats/model-response.js';
import { CallError, type Spend } from '../io/errors.js';
import { asText } from '../io/json.js';
import { priceCalls } from '../models/prices.js';
import type { SuiteSettings } from '../schema/suite.js';
import { type CallLog, NOT_CACHED, now } from './line.js';
import { forward } from './forward.js';

// One call, from the agent's request to the entry in its trial's log.

export interface RelaySettings {
  dispatcher: Dispatcher;
  prices: SuiteSettings['prices'];
  /** No model may be called. */
  cacheOnly: boolean;
  /** Gathers the name of every tool that a request offers. */
  offered: Set<string>;
  /** Gathers the keys that requests carry. */
  keys: Set<string>;
}

/** The body suits every vendor's client, and none tries a 402 again. */
export function refuse(outgoing: ServerResponse, status: number, message: string): void {
  outgoing
    .writeHead(status, { 'content-type': 'application/json', 'x-should-retry': 'false' })
    .end(JSON.stringify({ type: 'error', error: { type: 'agent_evals_gateway', code: status, message } }));
}

function replay({ type, body }: CacheEntry, outgoing: ServerResponse): Received {
  const headers = { 'content-type': type };
  outgoing.writeHead(200, headers).end(body);
  return { status: 200, headers, text: body, ending: 'complete' };
}

/** Gives the reason why a live call may not be made, if there is one. */
function findRefusal(log: CallLog, { cacheOnly }: RelaySettings): string | undefined {
  if (cacheOnly) {
    log.neededModel = true;
    return NOT_CACHED;
  }
  if (!log.meter?.isSpent) return undefined;
  const reason = 'the budget was spent in the middle of this trial.';
  log.meter.refuse();
  log.overBudget.abort(new CallError('unusable', reason));
  return reason;
}

async function measure(
  { usage, model }: Reading,
  request: ModelRequest,
  prices: RelaySettings['prices'],
): Promise<Spend & { model?: string }> {
  if (!usage) return { tokens: null, cost: null, model };
  const asked = requestedModel(request) ?? '';
  const pricedAs = Object.hasOwn(prices, asked) ? asked : model;
  const tokens = usage.reduce((total, each) => total + each.usage.input + each.usage.output, 0);
  for (const each of usage) each.model = pricedAs;
  return { tokens, cost: await priceCalls(usage, pricedAs, prices), model };
}

export async function relay(
  request: ModelRequest,
  body: Buffer | Readable,
  outgoing: ServerResponse,
  log: CallLog,
  settings: RelaySettings,
): Promise<void> {
  const began = now();
  for (const key of requestSecrets(request)) settings.keys.add(key);
  const claim = log.cache?.claim(request);
  const hit = claim?.stored;
  if (claim) log.claims.push(claim);
  await log.charged;
  const refusal = hit ? undefined : findRefusal(log, settings);
  if (refusal) {
    if (claim) log.cache?.release(claim);
    refuse(outgoing, 402, refusal);
    return;
  }
  const json = request.kind === 'generation' ? request.body?.json : undefined;
  const sent = json ? log.novelties.take(requestMessages(json)) : [];
  const received = hit ? replay(hit, outgoing) : await forward(settings.dispatcher, request, body, outgoing);
  if (request.kind === 'other') return;

  const span = { began, ended: now() };
  const reading = readModelResponse(request, received);
  const tools = json ? offeredTools(json) : [];
  for (const [name] of tools) settings.offered.add(name);
  if (claim && !hit) {
    if (reading.whole && received.text)
      log.cache?.fill(claim, request, {
        ...span,
        type: asText(received.headers['content-type'] ?? 'application/json'),
        body: received.text,
      });
    else log.cache?.release(claim);
  }
  const recording = measure(reading, request, settings.prices).then((spend) => {
    if (!hit) log.meter?.add(spend);
    log.calls.push({
      ...reading,
      ...spend,
      ...span,
      kind: request.kind,
      sent,
      offeredTools: tools.length > 0,
      cached: hit && { began: hit.began, ended: hit.ended },
    });
  });
  log.charged = Promise.all([log.charged, recording]).then(() => undefined);
  await recording;
}
