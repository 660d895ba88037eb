import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import type { CacheEntry } from '../../cache/store.js';
import { now } from '../../calls/record.js';
import { splitFrames } from '../../formats/amazon-events.js';
import type { Received } from '../../formats/model-response.js';
import type { Call, Timeline } from './step.js';

type Content = Pick<CacheEntry, 'type' | 'body' | 'encoding'>;

/** A stream's events, or else the whole body. */
function splitEvents({ type, body, encoding }: Content): Buffer[] {
  if (type.includes('event-stream') && !encoding) return body.split(/(?<=\n\r?\n)/).map((event) => Buffer.from(event));
  const bytes = Buffer.from(body, encoding);
  return type.includes('amazon.eventstream') ? splitFrames(bytes) : [bytes];
}

/** When the headers and each event came. Compression hides where an event ends, so places are shares of the whole. */
export function measurePace(answer: Content, { began, headers, chunks }: Timeline): number[] {
  const scale = chunks.reduce((sum, { bytes }) => sum + bytes, 0) / Buffer.byteLength(answer.body, answer.encoding);
  const coming = chunks.values();
  let missing = 0;
  let time = headers;
  const events = splitEvents(answer).map((event) => {
    for (missing += event.length * scale; missing > 0.5;) {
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
  const { status = 200, headers: own } = entry.head ?? {};
  const headers = { ...own, 'content-type': entry.type };
  async function waitFor(step: number): Promise<void> {
    const left = line.trial.paced ? began + (entry.pace[step] ?? 0) - now() : 0;
    if (left > 0) await sleep(left, undefined, { signal: hungUp });
    else if (step > 1 && !line.trial.paced) await nextTurn();
    hungUp.throwIfAborted();
  }
  const sent: Buffer[] = [];
  const received = (ending: Received['ending']): Received => {
    const bytes = Buffer.concat(sent);
    return { status, headers, bytes, text: bytes.toString(), ending };
  };
  try {
    await waitFor(0);
    outgoing.writeHead(status, headers);
    if (line.trial.paced) outgoing.flushHeaders();
    for (const [index, event] of splitEvents(entry).entries()) {
      await waitFor(index + 1);
      outgoing.write(event);
      sent.push(event);
    }
    outgoing.end();
    return received('complete');
  } catch {
    return received('hung up');
  }
}
