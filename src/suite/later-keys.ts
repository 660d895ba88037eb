import { asText, isObject, own, tryJson } from '../io/json.js';

// These keys came after the first release, when people's files may already have had a column of the same name. Such a
// column stays metadata unless its value has the key's shape.

const marks: Record<string, string[]> = { stubs: ['request', 'tool'], inject: ['tool'] };

export const isLaterKey = (key: string): boolean => own(marks, key.toLowerCase()) !== undefined;

/** The value of a later key, from a cell or from JSON. Gives nothing if it does not have the key's shape. */
export function readLaterKey(key: string, written: unknown): unknown[] | undefined {
  const value = typeof written === 'string' ? tryJson(written) : written;
  const fits = (item: unknown) => isObject(item) && own(marks, key.toLowerCase())?.some((mark) => mark in item);
  return Array.isArray(value) && value.every(fits) ? value : undefined;
}

export const describeKeptColumn = (key: string): string =>
  `\`${key}\` is kept as metadata, because it is not a list of objects with ${asText(
    own(marks, key.toLowerCase())
      ?.map((mark) => `\`${mark}\``)
      .join(' or '),
  )}. To say that it is meant so, map it: \`fields: { metadata.${key}: ${key} }\`.`;
