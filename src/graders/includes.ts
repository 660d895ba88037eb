import { isObject, own } from '../io/json.js';
import { quoted } from './grader.js';

/** The first place at which `actual` lacks what `wanted` has, in words. Objects may have more keys; lists must be as long. */
export function mismatch(actual: unknown, wanted: unknown, path: string): string | undefined {
  const first = (pairs: [key: string, actual: unknown, wanted: unknown][]) => {
    for (const [key, has, needs] of pairs) {
      const problem = mismatch(has, needs, `${path}.${key}`);
      if (problem) return problem;
    }
    return undefined;
  };
  if (isObject(wanted) && isObject(actual))
    return first(Object.entries(wanted).map(([key, item]) => [key, own(actual, key), item]));
  if (Array.isArray(wanted) && Array.isArray(actual) && wanted.length === actual.length) {
    return first(wanted.map((item, index) => [String(index), actual[index], item]));
  }
  return actual === wanted ? undefined : `expected ${path} to be ${quoted(wanted)}, got ${quoted(actual)}`;
}
