import type { IncomingHttpHeaders } from 'node:http';
import { asList } from '../io/json.js';
import { limits } from '../io/limits.js';

// The keys that a request carries, in its headers or its query.

interface Addressed {
  headers: IncomingHttpHeaders;
  /** With the query. */
  path: string;
}

const scheme = /^(Bearer|Basic)( +|$)/i;
const unset = /^(undefined|null|none|nil)?$/i;

export const isCredential = (name: string, value: unknown): boolean =>
  /(^|[-_])(auth|authorization|cookie|key|token|secret|password|signature)$|apikey/i.test(name) ||
  (typeof value === 'string' && scheme.test(value));

const listCredentials = ({ headers, path }: Addressed): [name: string, value: string][] =>
  [...Object.entries(headers), ...new URLSearchParams(path.split('?')[1])].flatMap(([name, values]) =>
    asList(values).flatMap((value): [string, string][] =>
      isCredential(name, value) ? [[name, value.replace(scheme, '')]] : [],
    ),
  );

/** They may come from a file, where the run's own redaction does not know of them. */
export const requestSecrets = (request: Addressed): string[] =>
  listCredentials(request)
    .map(([, value]) => value)
    .filter((value) => value.length >= limits.shortestSecret && !unset.test(value));

/** Whether a request has a key for its provider, and not what a language makes of a variable that is not set. */
export const hasKey = (request: Addressed): boolean =>
  listCredentials(request).some(
    ([name, value]) => /^(authorization|(.*-)?api[-_]?key|key)$/i.test(name) && !unset.test(value),
  );
