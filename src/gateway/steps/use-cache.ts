import { now } from '../../calls/record.js';
import { readModelResponse } from '../../formats/model-response.js';
import { asText } from '../../io/json.js';
import { measurePace, replay } from './replay.js';
import type { Step } from './step.js';

/** Answers from the trial's cache, or else offers it the live answer. */
export const useCache: Step = async (call, next) => {
  const { request, line } = call;
  const { cache, attempt } = line;
  const claim = cache?.claim(request, attempt);
  if (!cache || !claim) return next(call);
  const { key, hit } = claim;
  if (hit) {
    const received = await replay(hit, call);
    return {
      source: 'cache',
      received,
      reading: readModelResponse(request, received),
      recorded: { began: hit.began, ended: hit.ended, paced: line.paced },
      entry: { key, maskedPass: hit.passed && hit.differs },
    };
  }
  const answer = await next(call);
  const { reading, received, timeline } = answer;
  if (!reading.whole || !received?.text || !timeline) {
    cache.release(key);
    return answer;
  }
  const content = { type: asText(received.headers['content-type'] ?? 'application/json'), body: received.text };
  const timing = { began: timeline.began, ended: now(), pace: measurePace(content, timeline) };
  cache.fill(claim, { request, reading, attempt }, { ...content, ...timing });
  return { ...answer, entry: { key, maskedPass: false } };
};
