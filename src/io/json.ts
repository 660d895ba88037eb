import { hash } from 'node:crypto';
import { limits } from './limits.js';

export type JsonObject = Record<string, unknown>;

export const isObject = (value: unknown): value is JsonObject =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export const asList = <T>(value: T | T[] | undefined): T[] =>
  value === undefined ? [] : Array.isArray(value) ? value : [value];

export const objectsIn = (value: unknown): JsonObject[] => (Array.isArray(value) ? value.filter(isObject) : []);

export const asText = (value: unknown): string =>
  typeof value === 'string' ? value : value === undefined ? '' : JSON.stringify(value);

/** Looks up a name that users chose, which may well be `constructor`. */
export const own = <T>(table: Record<string, T> | undefined, name: string): T | undefined =>
  table && Object.hasOwn(table, name) ? table[name] : undefined;

export function withoutNulls(value: JsonObject): JsonObject {
  const absent = (item: unknown) => item === null || item === undefined;
  return Object.values(value).some(absent)
    ? Object.fromEntries(Object.entries(value).filter(([, item]) => !absent(item)))
    : value;
}

export function tryJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Follows a dotted path. `.` is the value itself, and a key that has dots in it wins over a nested one. */
export function valueAt(value: unknown, path: string): unknown {
  if (path === '.') return value;
  if (typeof value !== 'object' || value === null) return undefined;
  const table = value as JsonObject;
  const dot = path.indexOf('.');
  if (Object.hasOwn(table, path) || dot < 0) return own(table, path);
  return valueAt(own(table, path.slice(0, dot)), path.slice(dot + 1));
}

/** Copies a value with each string changed. `key` is the nearest object key above the string. */
export function mapStrings(value: unknown, change: (text: string, key: string) => unknown, key = ''): unknown {
  if (typeof value === 'string') return change(value, key);
  if (Array.isArray(value)) return value.map((item) => mapStrings(item, change, key));
  if (!isObject(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([name, item]) => [name, mapStrings(item, change, name)]));
}

export function tooDeep(value: unknown, room: number = limits.nesting): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return room === 0 || Object.values(value).some((item) => tooDeep(item, room - 1));
}

/** Order by code unit, which unlike `localeCompare` is the same on every machine. */
export const byText = (a: string, b: string): number => (a < b ? -1 : a > b ? 1 : 0);

/** JSON with sorted keys, so that equal values give equal text. */
export function canonical(value: unknown): string {
  if (Array.isArray(value))
    return value.some((item) => typeof item === 'object' && item !== null && (!Array.isArray(item) || item.length))
      ? `[${value.map(canonical).join(',')}]`
      : JSON.stringify(value);
  if (!isObject(value)) return value === undefined ? 'null' : JSON.stringify(value);
  let members = '';
  for (const key of Object.keys(value).sort())
    if (value[key] !== undefined) members += `,${JSON.stringify(key)}:${canonical(value[key])}`;
  return `{${members.slice(1)}}`;
}

export const sha256 = (data: string | Buffer): string => hash('sha256', data);

export const shortHash = (value: unknown): string => sha256(canonical(value)).slice(0, 12);

export function groupBy<T>(items: Iterable<T>, keyOf: (item: T) => string): Map<string, T[]> {
  const groups = new Map<string, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

export const distinct = <T>(items: Iterable<T>): T[] => [...new Set(items)];

/** A JSON object whose `cases` stand one to a line, in pieces, so that no one string has to hold it all. */
export function* caseLines({ cases, ...head }: { cases: unknown[] }): Generator<string> {
  yield '{\n';
  for (const [key, value] of Object.entries<unknown>(head)) {
    if (value !== undefined) yield `  ${JSON.stringify(key)}: ${JSON.stringify(value)},\n`;
  }
  yield '  "cases": [\n';
  for (const [index, item] of cases.entries())
    yield `    ${JSON.stringify(item)}${index < cases.length - 1 ? ',' : ''}\n`;
  yield '  ]\n}\n';
}

export const sortedGroups = <T>(items: T[], keyOf: (item: T) => string): [string, T[]][] =>
  [...groupBy(items, keyOf)].sort(([a], [b]) => byText(a, b));
