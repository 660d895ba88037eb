import { EventStreamCodec } from '@smithy/eventstream-codec';
import { tryExactJson } from '../io/exact-json.js';
import { asText, valueAt } from '../io/json.js';

// AWS streams are binary: `application/vnd.amazon.eventstream`.

/** It is in no format, so a stream that holds it is not understood. */
const DAMAGED = 'a damaged frame';

const toText = (bytes: Uint8Array): string => Buffer.from(bytes).toString();
const codec = new EventStreamCodec(toText, (text) => Buffer.from(text));

/** Each frame starts with its own length. The last holds whatever is left, whole or not. */
export function splitFrames(bytes: Buffer): Buffer[] {
  const frames = [];
  for (let rest = bytes; rest.length;) {
    const length = (rest.length >= 4 && rest.readUInt32BE()) || rest.length;
    frames.push(rest.subarray(0, length));
    rest = rest.subarray(length);
  }
  return frames;
}

function readFrame(frame: Buffer): unknown {
  const { headers, body } = codec.decode(frame);
  const header = (name: string) => asText(headers[`:${name}`]?.value ?? '');
  const payload = tryExactJson(toText(body));
  if (header('message-type') !== 'event') {
    const type = header('exception-type') || header('error-code');
    return { error: { type, message: `${type}: ${asText(valueAt(payload, 'message') ?? header('error-message'))}` } };
  }
  if (payload === undefined) return DAMAGED;
  if (header('event-type') !== 'chunk') return { [header('event-type')]: payload };
  return tryExactJson(Buffer.from(asText(valueAt(payload, 'bytes')), 'base64').toString()) ?? DAMAGED;
}

/** Converse's events as AWS's clients give them, and InvokeModel's as the model wrote them. */
export const parseAmazonEvents = (bytes: Buffer): unknown[] =>
  splitFrames(bytes).map((frame) => {
    try {
      return readFrame(frame);
    } catch {
      return DAMAGED;
    }
  });
