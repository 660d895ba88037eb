import { HTTP_RESPONSE, RESULT, STREAM, UNREAD } from '../formats/markers.js';
import { limits } from '../io/limits.js';
import { readFramework } from './frameworks.js';

const isObjectLike = (value: unknown): value is object => typeof value === 'object' && value !== null;

const isPlain = (value: object): boolean =>
  Array.isArray(value) || [Object.prototype, null].includes(Object.getPrototypeOf(value) as object | null);

const isStream = (value: object): value is AsyncIterable<unknown> =>
  Symbol.asyncIterator in value || (Symbol.iterator in value && 'next' in value);

const describe = (value: object): string =>
  `an object of the class ${(value as { constructor?: { name?: string } }).constructor?.name || Object.prototype.toString.call(value).slice(8, -1)}`;

/** Stops just past the size limit, so that an endless stream is refused as too large. */
async function drain(stream: AsyncIterable<unknown>): Promise<unknown[]> {
  const decoder = new TextDecoder();
  const chunks: unknown[] = [];
  let size = 0;
  for await (const given of stream) {
    const chunk = given instanceof Uint8Array ? decoder.decode(given, { stream: true }) : given;
    // An SDK may go on changing an event after it has handed it out.
    const text = toJson([chunk]);
    chunks.push((JSON.parse(text) as unknown[])[0]);
    if ((size += text.length - 1) > limits.replyBytes) break;
  }
  return chunks;
}

function hasGetters(value: object): boolean {
  const parent = Object.getPrototypeOf(value) as object | null;
  if (!parent || parent === Object.prototype) return false;
  return Object.values(Object.getOwnPropertyDescriptors(parent)).some((each) => 'get' in each) || hasGetters(parent);
}

async function resolveValue(given: unknown): Promise<unknown> {
  const value = await given;
  if (!isObjectLike(value) || (isPlain(value) && !isStream(value))) return value;
  // An error that is caught and returned is no answer.
  if (value instanceof Error) throw value;
  const result = readFramework(value);
  if (result) return { [RESULT]: await result };
  if (value instanceof Response) {
    const body = value.body ? (await drain(value.body)).join('') : '';
    return { [HTTP_RESPONSE]: { status: value.status, headers: Object.fromEntries(value.headers), body } };
  }
  if (isStream(value)) return { [STREAM]: await drain(value) };
  if (value instanceof Uint8Array) return new TextDecoder().decode(value);
  const whole = 'toJSON' in value || value instanceof Map || value instanceof Set || !hasGetters(value);
  return whole ? value : { ...value, [UNREAD]: describe(value) };
}

/** Waits for what a function returned, and for each value of it: promises, streams and frameworks' results. */
export async function resolveReply(returned: unknown): Promise<unknown> {
  const reply = await resolveValue(returned);
  if (!isObjectLike(reply) || Array.isArray(reply) || !isPlain(reply)) return reply;
  const entries = Object.entries(reply as Record<string, unknown>).map(async ([key, value]) => [
    key,
    await (key === 'output' ? resolveValue(value) : value),
  ]);
  return Object.fromEntries(await Promise.all(entries)) as unknown;
}

function replacer(_key: string, value: unknown): unknown {
  if (typeof value === 'bigint') return Number.isSafeInteger(Number(value)) ? Number(value) : String(value);
  if (!isObjectLike(value) || isPlain(value)) return value;
  if (value instanceof Map) return Object.fromEntries(value) as unknown;
  if (value instanceof Set) return [...value] as unknown;
  if (value instanceof Error)
    return { name: value.name, message: value.message, ...Object.fromEntries(Object.entries(value)) };
  const opaque = 'then' in value || isStream(value) || !Object.keys(value).length;
  return opaque ? { [UNREAD]: describe(value) } : value;
}

/** JSON in which an object that would come out as `{}` is marked as not read. */
export const toJson = (value: object): string => JSON.stringify(value, replacer);

/** Gives the set of those keys of a grader's reply that it has looked at. */
export function watchKeys(reply: Record<string, unknown> | undefined, keys: string[]): Set<string> {
  const used = new Set<string>();
  for (const key of keys) {
    const value = reply?.[key];
    Object.defineProperty(reply, key, { enumerable: true, get: () => (used.add(key), value) });
  }
  return used;
}
