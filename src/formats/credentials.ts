import type { IncomingHttpHeaders } from 'node:http';
import { asList, asText, type JsonObject } from '../io/json.js';
import { limits } from '../io/limits.js';

// The keys that a request carries, in its headers, its query or, for a service, its body.

interface Addressed {
  headers: IncomingHttpHeaders;
  /** With the query. */
  path: string;
  kind?: string;
  body?: { json: JsonObject };
}

const scheme = /^(Bearer|Basic)( +|$)/i;
const unset = /^(undefined|null|none|nil)?$/i;

export const isCredential = (name: string, value: unknown): boolean =>
  /(^|[-_])(auth|authorization|cookie|key|token|secret|password|signature)$|apikey/i.test(name) ||
  (typeof value === 'string' && scheme.test(value));

/** A parameter such as `page_token`, or a `key` that is looked up, says what is asked for, and is no credential. */
export const isKeyParameter = (name: string, value: unknown): value is string =>
  typeof value === 'string' &&
  (/^((x-)?api[-_]?(key|token|secret)|(access|auth|refresh|subscription)[-_]?(key|token)|client[-_]?(secret|assertion)|password|appid|x-amz-(signature|credential|security-token))$/i.test(
    name,
  ) ||
    (/^(key|token|secret)$/i.test(name) && (unset.test(value) || /^(?=.*\d)[\w-]{20,}$|^no-key-needed/.test(value))));

function listCredentials({ headers, path, kind, body }: Addressed): [name: string, value: string][] {
  const isService = kind === 'service';
  const parameters = [...new URLSearchParams(path.split('?')[1]), ...Object.entries((isService && body?.json) || {})];
  return [
    ...Object.entries(headers).flatMap(([name, values]) =>
      asList(values)
        .map((value) => [name, value] as const)
        .filter(([, value]) => isCredential(name, value)),
    ),
    ...parameters.filter(([name, value]) => (isService ? isKeyParameter : isCredential)(name, value)),
  ].map(([name, value]) => [name, String(value).replace(scheme, '')]);
}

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

/** Whether a change to its body or path would make it invalid. */
export const isSigned = ({ headers }: { headers: IncomingHttpHeaders }): boolean =>
  asText(headers.authorization ?? '').startsWith('AWS4-') ||
  ['content-md5', 'content-digest', 'digest', 'signature'].some((name) => name in headers);
