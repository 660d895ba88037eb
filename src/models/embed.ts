import * as z from 'zod';
import { classify } from '../formats/failure.js';
import { describeThrown } from '../formats/thrown.js';
import { readUsage, usageByCall } from '../formats/usage.js';
import { CallError, type Spend, timedOut } from '../io/errors.js';
import { asText, tryJson, valueAt } from '../io/json.js';
import { clip } from '../io/text.js';
import type { Deadline } from '../process/deadline.js';
import { fillHeaders } from '../process/variables.js';
import type { ModelSettings, SuiteSettings } from '../schema/suite.js';
import { apiKey } from './keys.js';
import { noTimeouts } from './no-timeouts.js';
import { priceCalls } from './prices.js';
import { modelUrl, type Send } from './provider.js';

const answerSchema = z.object({
  data: z.array(z.object({ index: z.int().optional(), embedding: z.array(z.number()) })),
});

async function post(
  settings: ModelSettings,
  input: string[],
  { seconds, signal, send = fetch }: Deadline & { send?: Send },
): Promise<unknown> {
  const { model } = settings;
  const { origin, pathname, search } = modelUrl(settings);
  const key = apiKey(settings);
  const headers = new Headers({ 'content-type': 'application/json', ...(key && { authorization: `Bearer ${key}` }) });
  for (const [name, value] of Object.entries(fillHeaders(settings.headers, 'a header of the embedder')))
    headers.set(name, value);
  const timeout = AbortSignal.timeout(Math.ceil(seconds * 1000));
  let response: Response;
  let body: string;
  try {
    response = await send(`${origin}${pathname.replace(/\/$/, '')}/embeddings${search}`, {
      ...noTimeouts,
      method: 'POST',
      headers,
      body: JSON.stringify({ model, input }),
      // Following a redirect would hand the headers to whatever it points at.
      redirect: 'manual',
      signal: AbortSignal.any([signal, timeout]),
    });
    body = await response.text();
  } catch (error) {
    signal.throwIfAborted();
    if (timeout.aborted) throw timedOut(seconds);
    throw new CallError('transient', `${model} could not be reached: ${describeThrown(error).message}`);
  }
  const { ok, status } = response;
  if (ok) return tryJson(body);
  const message = `${model} answered ${status}: ${clip(asText(valueAt(tryJson(body), 'error.message') ?? body), 300)}`;
  const failure = classify({ message, status, body, headers: Object.fromEntries(response.headers) });
  throw failure.fault === 'crash' ? new CallError(status === 404 ? 'fatal' : 'unusable', message) : failure;
}

/** One try at embedding some texts, priced. The answer is read apart, so that one that is not valid is still counted. */
export async function embedTexts(
  settings: ModelSettings,
  texts: string[],
  deadline: Deadline & { send?: Send },
  prices: SuiteSettings['prices'],
): Promise<Spend & { answer: unknown; seconds: number }> {
  const began = performance.now();
  const answer = await post(settings, texts, deadline);
  const seconds = (performance.now() - began) / 1000;
  const usage = valueAt(answer, 'usage');
  const { origin, pathname } = modelUrl(settings);
  const calls = usageByCall(usage).map((call) => ({ ...call, url: origin + pathname }));
  const cost = calls.length ? await priceCalls(calls, settings.model, prices) : null;
  return { answer, seconds, tokens: readUsage(usage).tokens, cost };
}

/** One vector for each text, in their order. A vector of zeros is like nothing, and so would satisfy any ban. */
export function readVectors(answer: unknown, texts: number, model: string): number[][] {
  const rows = answerSchema.safeParse(answer).data?.data ?? [];
  const vectors = rows.toSorted((a, b) => (a.index ?? 0) - (b.index ?? 0)).map(({ embedding }) => embedding);
  const isUsable = (vector: number[]) => vector.length === vectors[0]?.length && vector.some(Boolean);
  if (vectors.length === texts && vectors.every(isUsable)) return vectors;
  throw new CallError('unusable', `${model} did not give one usable embedding for each of the ${texts} texts.`);
}
