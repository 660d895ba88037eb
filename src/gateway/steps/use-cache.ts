import { isUtf8 } from 'node:buffer';
import { isStoredHeader } from '../../cache/service-key.js';
import { now } from '../../calls/record.js';
import { readModelResponse } from '../../formats/model-response.js';
import { asText } from '../../io/json.js';
import { measurePace, replay } from './replay.js';
import type { Step } from './step.js';

/** Answers from the trial's cache, or else offers it the live answer. */
export const useCache: Step = async (call, next) => {
  const { request, line } = call;
  const { attempt } = line;
  const { cache, paced = false } = line.trial;
  const claim = cache?.claim(request, attempt);
  if (!cache || !claim) return next(call);
  const { key, hit } = claim;
  if (hit) {
    const received = await replay(hit, call);
    return {
      source: 'cache',
      received,
      reading: readModelResponse(request, received),
      recorded: { began: hit.began, ended: hit.ended, paced },
      entry: { key, maskedPass: hit.passed && hit.differs },
    };
  }
  const answer = await next(call);
  const { reading, received, timeline } = answer;
  if (!reading.whole || !received?.bytes || !timeline) {
    cache.release(key);
    return answer;
  }
  const { status = 200, headers, bytes } = received;
  const encoding = isUtf8(bytes) ? undefined : ('base64' as const);
  // A service's client may need any header, and Bedrock counts tokens in its own.
  const kept = Object.entries(headers).flatMap(([name, value]) =>
    isStoredHeader(name, value) && (request.kind === 'service' || name.startsWith('x-amzn-bedrock'))
      ? [[name, value] as const]
      : [],
  );
  const head = { status, headers: Object.fromEntries(kept) };
  const content = {
    type: asText(headers['content-type'] ?? 'application/json'),
    body: bytes.toString(encoding),
    encoding,
    head,
  };
  const timing = { began: timeline.began, ended: now(), pace: measurePace(content, timeline) };
  cache.fill(claim, { request, reading, attempt }, { ...content, ...timing });
  return { ...answer, entry: { key, maskedPass: false } };
};
