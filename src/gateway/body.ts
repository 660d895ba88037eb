import { Readable } from 'node:stream';
import { limits } from '../io/limits.js';

/** A copy of the bytes that go by, which is given up past the limit. */
export class BodyCopy {
  readonly chunks: Buffer[] = [];
  private size = 0;

  get tooLarge(): boolean {
    return this.size > limits.gatewayBodyBytes;
  }

  add(chunk: Buffer): void {
    if (!this.tooLarge) this.chunks.push(chunk);
    this.size += chunk.length;
  }

  get bytes(): Buffer | undefined {
    return this.tooLarge ? undefined : Buffer.concat(this.chunks);
  }
}

/** A request's whole body, or past the limit a stream of it. */
export async function receiveBody(incoming: Readable): Promise<Buffer | Readable> {
  const copy = new BodyCopy();
  for await (const chunk of incoming.iterator({ destroyOnReturn: false }) as AsyncIterable<Buffer>) {
    copy.add(chunk);
    if (copy.tooLarge) break;
  }
  async function* whole() {
    yield* copy.chunks;
    yield* incoming;
  }
  return copy.bytes ?? Readable.from(whole());
}
