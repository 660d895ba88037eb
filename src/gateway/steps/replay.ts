import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import type { CacheEntry } from '../../cache/store.js';
import { now } from '../../calls/record.js';
import type { Received } from '../../formats/model-response.js';
import type { Call, Timeline } from './step.js';

/** A stream's events, or else the whole body. */
const splitEvents = ({ type, body }: Pick<CacheEntry, 'type' | 'body'>): string[] =>
  type.includes('event-stream') ? body.split(/(?<=\n\r?\n)/) : [body];

/** When the headers and each event came. Compression hides where an event ends, so places are shares of the whole. */
export function measurePace(answer: Pick<CacheEntry, 'type' | 'body'>, { began, headers, chunks }: Timeline): number[] {
  const scale = chunks.reduce((sum, { bytes }) => sum + bytes, 0) / Buffer.byteLength(answer.body);
  const coming = chunks.values();
  let missing = 0;
  let time = headers;
  const events = splitEvents(answer).map((event) => {
    for (missing += Buffer.byteLength(event) * scale; missing > 0.5;) {
      const { value: chunk = { at: time, bytes: Infinity } } = coming.next() as { value?: Timeline['chunks'][number] };
      missing -= chunk.bytes;
      time = chunk.at;
    }
    return time;
  });
  return [headers, ...events].map((at) => Math.round(at - began));
}

/** Sends a stored answer event by event: at once, or when each came if the line is paced. */
export async function replay(entry: CacheEntry, { outgoing, line, began, hungUp }: Call): Promise<Received> {
  const headers = { 'content-type': entry.type };
  async function waitFor(step: number): Promise<void> {
    const left = line.paced ? began + (entry.pace[step] ?? 0) - now() : 0;
    if (left > 0) await sleep(left, undefined, { signal: hungUp });
    else if (step > 1 && !line.paced) await nextTurn();
    hungUp.throwIfAborted();
  }
  let text = '';
  try {
    await waitFor(0);
    outgoing.writeHead(200, headers);
    if (line.paced) outgoing.flushHeaders();
    for (const [index, event] of splitEvents(entry).entries()) {
      await waitFor(index + 1);
      outgoing.write(event);
      text += event;
    }
    outgoing.end();
    return { status: 200, headers, text, ending: 'complete' };
  } catch {
    return { status: 200, headers, text, ending: 'hung up' };
  }
}
