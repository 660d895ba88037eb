import type { CacheEntry } from '../../cache/store.js';
import { now } from '../../calls/record.js';
import { readModelResponse } from '../../formats/model-response.js';
import { asText } from '../../io/json.js';
import type { Answer, Call, Step } from './step.js';

function replay({ type, body, began, ended }: CacheEntry, { request, outgoing }: Call): Answer {
  const headers = { 'content-type': type };
  outgoing.writeHead(200, headers).end(body);
  const reading = readModelResponse(request, { status: 200, headers, text: body, ending: 'complete' });
  return { source: 'cache', recorded: { began, ended }, reading };
}

/** Answers from the trial's cache, or else offers it the live answer. */
export const useCache: Step = async (call, next) => {
  const { cache, attempt } = call.line;
  const claim = cache?.claim(call.request);
  if (!cache || !claim) return next(call);
  const { key, exact, stored } = claim;
  if (stored) return { ...replay(stored, call), entry: { key, maskedPass: stored.passed && stored.exact !== exact } };
  const began = now();
  const answer = await next(call);
  const { reading, received } = answer;
  if (!reading.whole || !received?.text) {
    cache.release(claim);
    return answer;
  }
  const type = asText(received.headers['content-type'] ?? 'application/json');
  cache.fill(claim, call.request, reading, { role: attempt.role, began, ended: now(), type, body: received.text });
  return { ...answer, entry: { key, maskedPass: false } };
};
