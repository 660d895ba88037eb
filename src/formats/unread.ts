import { asText, isObject } from '../io/json.js';
import { HTTP_RESPONSE, RESULT, STREAM, UNREAD } from './markers.js';

export interface Unread {
  /** Such as "a Promise". */
  what: string;
  /** Whether a value is missing altogether, as against an object of which only the getters were not read. */
  whole: boolean;
  /** That object's other properties. */
  rest?: unknown;
}

/** The first thing in a value that the worker could not read. */
export function findUnread(value: unknown): Unread | undefined {
  if (typeof value !== 'object' || value === null) return undefined;
  if (isObject(value) && [STREAM, HTTP_RESPONSE, RESULT].some((key) => key in value))
    return { what: 'a stream or a framework’s result inside another value', whole: true };
  const { [UNREAD]: what, ...rest } = isObject(value) ? value : {};
  for (const item of Object.values(value)) {
    const found = findUnread(item);
    if (found) return { what: found.what, whole: true };
  }
  if (what === undefined) return undefined;
  return Object.keys(rest).length ? { what: asText(what), whole: false, rest } : { what: asText(what), whole: true };
}
