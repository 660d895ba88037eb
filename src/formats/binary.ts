import { asText, isObject, type JsonObject, sha256 } from '../io/json.js';
import { number } from '../io/text.js';

// A browser agent sends a new screenshot with every call. What is kept of each is its type, its size and a hash.

const SHORTEST = 4096;
const encoded = new RegExp(`(?:data:([\\w.+/-]+);base64,|(?<![\\w+/-]))([\\w+/-]{${SHORTEST}}[\\w+/-]*={0,2})`, 'g');
const typeKeys = ['media_type', 'mediaType', 'mime_type', 'mimeType'];

function describeIn(text: string, statedType: unknown): string {
  if (text.length < SHORTEST) return text;
  const described = text.replace(encoded, (_, type: string | undefined, data: string) => {
    const bytes = Buffer.byteLength(data, 'base64');
    return `[${type ?? asText(statedType ?? 'binary')}, ${number(bytes)} bytes, sha256 ${sha256(data).slice(0, 16)}]`;
  });
  // A slice of a string keeps all of it in memory, and a copy does not.
  return described.length === text.length ? text : Buffer.from(described).toString();
}

function walk(value: unknown, statedType?: unknown): unknown {
  if (typeof value === 'string') return describeIn(value, statedType);
  if (Array.isArray(value)) return value.map((item) => walk(item));
  if (!isObject(value)) return value;
  const type = typeKeys.map((key) => value[key]).find(Boolean);
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, walk(item, type)]));
}

export const hasDescribedBinary = (text: string): boolean =>
  /\[[\w.+/-]+, [\d,]+ bytes, sha256 [\da-f]{16}\]/.test(text);

/** A copy in which each long run of base64 is replaced by a description of it. */
export const withoutBinary = (json: JsonObject): JsonObject => walk(json) as JsonObject;
