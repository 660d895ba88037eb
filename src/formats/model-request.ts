import type { IncomingHttpHeaders } from 'node:http';
import { asList, asText, isObject, type JsonObject, objectsIn, tooDeep, tryJson, valueAt } from '../io/json.js';
import { limits } from '../io/limits.js';
import { decodeBody } from './compressed-body.js';
import { type Message, readMessage } from './messages/read-message.js';

/** A request on its way to a model. */
export interface ModelRequest {
  method: string;
  upstream: URL;
  /** With the query. */
  path: string;
  headers: IncomingHttpHeaders;
  /** `unknown` may have reached a model in a protocol that is not read. */
  kind: 'generation' | 'embedding' | 'other' | 'unknown';
  /** Absent where it is too large, or is no JSON object. */
  body?: { text: string; json: JsonObject };
}

const kinds: [RegExp, ModelRequest['kind']][] = [
  [/\/(chat\/completions|responses|messages)$|:(streamG|g)enerateContent$/, 'generation'],
  [/\/embeddings$|:(embedContent|batchEmbedContents)$/, 'embedding'],
  [
    /[/:](count_?tokens|input_tokens|moderations|files|uploads|rerank|tokenize)$|\/(audio|images|vector_stores|traces|event_logging)\//i,
    'other',
  ],
];

export function readModelRequest(head: Omit<ModelRequest, 'kind' | 'body'>, bytes: Buffer | undefined): ModelRequest {
  const [path = ''] = head.path.split('?');
  const kind = head.method === 'POST' ? (kinds.find(([pattern]) => pattern.test(path))?.[1] ?? 'unknown') : 'other';
  const text = bytes && kind !== 'other' ? decodeBody(bytes, head.headers['content-encoding']) : undefined;
  const json = tryJson(text ?? '');
  return { ...head, kind, body: text && isObject(json) && !tooDeep(json) ? { text, json } : undefined };
}

export const requestedModel = ({ body, path }: ModelRequest): string | undefined =>
  typeof body?.json.model === 'string' ? body.json.model : /\/models\/([^/:?]+)/.exec(path)?.[1];

/** The conversation in a request, in any of the four formats. */
export const requestMessages = ({ messages, input, contents }: JsonObject): Message[] =>
  asList(messages ?? input ?? contents).map((item) =>
    readMessage(
      typeof item === 'string'
        ? { role: 'user', content: item }
        : isObject(item) && 'parts' in item
          ? { role: 'user', ...item }
          : item,
    ),
  );

/** Each tool that a request offers, with its definition. A tool of the provider's own has only a type or a key. */
export const offeredTools = ({ tools, functions }: JsonObject): [name: string, definition: JsonObject][] =>
  objectsIn([tools, functions].flat()).flatMap(function read(tool): [string, JsonObject][] {
    const inner = objectsIn(tool.functionDeclarations ?? tool.function_declarations ?? tool.tools);
    if (inner.length) return inner.flatMap(read);
    const name = valueAt(tool.function ?? tool.custom, 'name') ?? tool.name ?? tool.type ?? Object.keys(tool)[0];
    return [[asText(name), tool]];
  });

export const isCredential = (name: string): boolean =>
  /(^|[-_])(authorization|cookie|key|token|secret|password)$|apikey/i.test(name);

/** The keys that a request carries. They may come from a file, where the run's own redaction does not know of them. */
export const requestSecrets = ({ headers, path }: ModelRequest): string[] =>
  [...Object.entries(headers), ...new URLSearchParams(path.split('?')[1])]
    .flatMap(([name, value]) => (isCredential(name) ? asList(value) : []))
    .map((value) => value.replace(/^(Bearer|Basic) +/i, ''))
    .filter(({ length }) => length >= limits.shortestSecret);
