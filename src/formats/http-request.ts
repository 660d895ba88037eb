import { unescape } from 'node:querystring';
import { tryExactJson } from '../io/exact-json.js';
import { covers, destinationOf, matchesGlob, parseRequestPattern } from '../io/host-patterns.js';
import { asText, isObject, type JsonObject, own, tooDeep } from '../io/json.js';
import type { HttpRequest } from '../schema/reply.js';

// A request that an agent sends to a service, as stubs and graders see it.

/** A name that comes twice has a list. */
export function readParameters(parameters: URLSearchParams): JsonObject {
  return Object.fromEntries(
    [...new Set(parameters.keys())].map((name) => {
      const values = parameters.getAll(name);
      return [name, values.length > 1 ? values : values[0]];
    }),
  );
}

/** JSON and forms are parsed, and any other body stays text. Clients send JSON under many types, curl under a form's. */
export function readRequestBody(text: string, type = ''): unknown {
  const json = tryExactJson(text);
  if (typeof json === 'object' && !tooDeep(json)) return json;
  return type.includes('x-www-form-urlencoded') ? readParameters(new URLSearchParams(text)) : text;
}

/** A query and a form hold only text, so 500 and "500" are the same. */
export function includes(actual: unknown, wanted: unknown): boolean {
  if (isObject(wanted))
    return isObject(actual) && Object.entries(wanted).every(([key, item]) => includes(own(actual, key), item));
  if (Array.isArray(wanted))
    return (
      Array.isArray(actual) &&
      actual.length === wanted.length &&
      wanted.every((item, index) => includes(actual[index], item))
    );
  return actual !== undefined && asText(actual) === asText(wanted);
}

/** Servers take these spellings of a path for the same one. */
const normalise = (path: string): string => unescape(path).replace(/\/+/g, '/').replace(/\/$/, '');

export interface WantedRequest {
  request: string;
  match?: JsonObject;
}

/** Gives nothing where it depends on a body that could not be read. */
export function matchesRequest(
  { method, url, body }: HttpRequest,
  { request, match = {} }: WantedRequest,
): boolean | undefined {
  const pattern = parseRequestPattern(request);
  const address = URL.canParse(url) ? new URL(url) : undefined;
  if (!pattern || !address) return undefined;
  const path = normalise(address.pathname);
  const addressed =
    (pattern.method ?? method) === method &&
    covers(pattern, destinationOf(address)) &&
    (pattern.path === undefined || [path, `${path}/`].some((each) => matchesGlob(normalise(pattern.path ?? ''), each)));
  if (!addressed) return false;
  const places = [readParameters(address.searchParams), body];
  const fits = Object.entries(match).every(([key, item]) => places.some((place) => includes(place, { [key]: item })));
  return fits || (body === undefined || isObject(body) ? false : undefined);
}

export const describeHttpRequest = ({ method, url, body }: HttpRequest): string =>
  `${method} ${url.replace(/^https?:\/\//, '')}${body === undefined ? '' : ` with ${asText(body)}`}`;
