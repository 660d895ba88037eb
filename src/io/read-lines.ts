import { createReadStream } from 'node:fs';
import { limits } from './limits.js';

/** A file's lines, trimmed, without ever holding it whole. Only a line feed ends a line. One over `mostBytes` comes as `undefined`. */
export async function* readLines(
  file: string,
  mostBytes: number = limits.caseFileBytes,
): AsyncGenerator<string | undefined> {
  let parts: Buffer[] = [];
  let bytes = 0;
  const add = (part: Buffer) => {
    bytes += part.length;
    if (bytes > mostBytes) parts = [];
    else parts.push(part);
  };
  const take = () => {
    const line = bytes > mostBytes ? undefined : Buffer.concat(parts).toString().trim();
    parts = [];
    bytes = 0;
    return line;
  };
  for await (const chunk of createReadStream(file) as AsyncIterable<Buffer>) {
    let from = 0;
    for (let end = chunk.indexOf(10); end >= 0; from = end + 1, end = chunk.indexOf(10, from)) {
      add(chunk.subarray(from, end));
      yield take();
    }
    add(chunk.subarray(from));
  }
  if (bytes) yield take();
}
