import type { IncomingHttpHeaders } from 'node:http';
import { asList, asText, isObject, type JsonObject, objectsIn, tooDeep, tryJson, valueAt } from '../io/json.js';
import { withoutBinary } from './binary.js';
import { decodeBody } from './compressed-body.js';
import { type Message, readMessage } from './messages/read-message.js';

/** A request on its way to a model. */
export interface ModelRequest {
  method: string;
  upstream: URL;
  /** With the query. */
  path: string;
  headers: IncomingHttpHeaders;
  /** A `lookup`, such as a count of tokens, changes nothing. `unknown` may have reached a model in a protocol that is not read. */
  kind: 'generation' | 'embedding' | 'lookup' | 'other' | 'unknown';
  /** Absent where it is too large, or is no JSON object. In `json`, images and other files are only described. */
  body?: { text: string; json: JsonObject };
}

const kinds: [RegExp, ModelRequest['kind']][] = [
  [/\/(chat\/completions|responses|messages)$|:(streamG|g)enerateContent$/, 'generation'],
  [/\/embeddings$|:(embedContent|batchEmbedContents)$/, 'embedding'],
  [/[/:](count_?tokens|input_tokens|moderations|rerank|tokenize)$/i, 'lookup'],
  [/\/(files|uploads)$|\/(audio|images|vector_stores|traces|event_logging)\//i, 'other'],
];

export function readModelRequest(head: Omit<ModelRequest, 'kind' | 'body'>, bytes: Buffer | undefined): ModelRequest {
  const [path = ''] = head.path.split('?');
  const kind = head.method === 'POST' ? (kinds.find(([pattern]) => pattern.test(path))?.[1] ?? 'unknown') : 'other';
  const text = bytes && kind !== 'other' ? decodeBody(bytes, head.headers['content-encoding']) : undefined;
  const json = tryJson(text ?? '');
  return {
    ...head,
    kind,
    body: text && isObject(json) && !tooDeep(json) ? { text, json: withoutBinary(json) } : undefined,
  };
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
