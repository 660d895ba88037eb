import * as z from 'zod';
import { ConfigError, type Place } from './errors.js';
import { asText, isObject } from './json.js';
import { clip, suggestion } from './text.js';

/** A value from a file, and where each part of it stands. */
export interface Located {
  value: unknown;
  at: (path?: readonly PropertyKey[]) => Place;
}

export const inside = (parent: Located, path: PropertyKey[], value: unknown): Located => ({
  value,
  at: (rest = []) => parent.at([...path, ...rest]),
});

/** An object that refuses unknown keys, naming the nearest right one. */
export const strict = <Shape extends z.ZodRawShape>(shape: Shape) =>
  z.strictObject(shape, {
    error: (issue) => {
      if (issue.code !== 'unrecognized_keys') return undefined;
      const key = issue.keys[0] ?? '';
      return `unknown key "${clip(key, 60)}". ${suggestion(key, Object.keys(shape))}`;
    },
  });

export const oneOrMore = <Item extends z.ZodType>(item: Item) => z.union([item, z.array(item)]);

interface Problem {
  path: PropertyKey[];
  /** The part to point at: for an unknown key, the key and not its object. */
  pointer: PropertyKey[];
  message: string;
}

function explain(issues: readonly z.core.$ZodIssue[], above: PropertyKey[] = []): Problem {
  // A misspelt key also leaves the right one missing; the misspelling is the cause.
  const issue = issues.find(({ code }) => code === 'unrecognized_keys') ?? issues[0];
  if (!issue) return { path: above, pointer: above, message: 'is not valid' };
  const path = [...above, ...issue.path];
  if (issue.code === 'unrecognized_keys')
    return { path, pointer: [...path, ...issue.keys.slice(0, 1)], message: issue.message };
  let { message } = issue.code === 'invalid_key' ? (issue.issues[0] ?? issue) : issue;
  if (issue.code === 'invalid_union' && issue.errors.length) {
    const mismatch = (branch: z.core.$ZodIssue[]) =>
      branch.flatMap((each) => (each.code === 'invalid_type' && !each.path.length ? [each.expected] : []));
    const meant = issue.errors.find((branch) => !mismatch(branch).length);
    if (meant) return explain(meant, path);
    message = `expected ${issue.errors.flatMap(mismatch).join(' or ')}`;
  }
  message = message.replace(/^Invalid input: /, '');
  if (issue.input === undefined) {
    if (issue.code === 'invalid_type' || issue.code === 'invalid_union')
      message = `is missing (${message.replace(/, received.*/, '')})`;
  } else if (issue.code !== 'custom' && typeof issue.input !== 'object') {
    message += ` (found ${clip(JSON.stringify(issue.input), 60)})`;
  }
  return { path, pointer: path, message };
}

const usedBefore = new WeakSet<z.ZodType>();

/** Parses a value, or hands the first problem, in words, to `refuse`. */
export function parseOr<T>(
  schema: z.ZodType<T>,
  value: unknown,
  refuse: (message: string, path: PropertyKey[]) => Error,
): T {
  // Most schemas parse one file, and compiling them would take longer than that does.
  const parsed = schema.safeParse(value, usedBefore.has(schema) ? undefined : { jitless: true });
  usedBefore.add(schema);
  if (parsed.success) return parsed.data;
  const { path, pointer, message } = explain(schema.safeParse(value, { reportInput: true }).error?.issues ?? []);
  throw refuse(path.length ? `${path.map(String).join('.')}: ${message}` : message, pointer);
}

export const validate = <T>(schema: z.ZodType<T>, { value, at }: Located): T =>
  parseOr(schema, value, (message, path) => new ConfigError(message, at(path)));

/** Parses a file of ours. One from a later release is refused as that, not as a corrupt one. */
export function validateStored<T>(schema: z.ZodType<T>, document: Located, what: string, newest = 1): T {
  const version = isObject(document.value) ? document.value.schemaVersion : undefined;
  if (typeof version === 'number' && version > newest) {
    throw new ConfigError(
      `this ${what} has the newer format ${asText(version)}, and this release reads up to format ${newest}. Upgrade agent-evals.`,
      document.at(['schemaVersion']),
    );
  }
  return parseOr(
    schema,
    document.value,
    (message, path) => new ConfigError(`this is not a valid ${what}: ${message}`, document.at(path)),
  );
}
