import zlib from 'node:zlib';
import { own } from '../io/json.js';
import { limits } from '../io/limits.js';

const options = { maxOutputLength: limits.gatewayBodyBytes };
/** A client may hang up after a stream's last event and before the end of its compression. */
const partial = { ...options, finishFlush: zlib.constants.Z_SYNC_FLUSH };

/** Node has this one from version 22.15. */
const { zstdDecompressSync } = zlib as { zstdDecompressSync?: typeof zlib.unzipSync };

const decoders: Record<string, (bytes: Buffer) => Buffer | undefined> = {
  identity: (bytes) => bytes,
  gzip: (bytes) => zlib.unzipSync(bytes, partial),
  deflate: (bytes) => zlib.unzipSync(bytes, partial),
  br: (bytes) => zlib.brotliDecompressSync(bytes, { ...options, finishFlush: zlib.constants.BROTLI_OPERATION_FLUSH }),
  zstd: (bytes) => zstdDecompressSync?.(bytes, options),
};

/** The bytes of a body, or nothing where it cannot be decompressed within the limit. */
export function decompress(bytes: Buffer, encoding: string | string[] = 'identity'): Buffer | undefined {
  try {
    return own(decoders, String(encoding).toLowerCase())?.(bytes);
  } catch {
    return undefined;
  }
}

export const decodeBody = (bytes: Buffer, encoding?: string | string[]): string | undefined =>
  decompress(bytes, encoding)?.toString();
