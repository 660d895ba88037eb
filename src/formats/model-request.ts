import type { IncomingHttpHeaders } from 'node:http';
import { asList, asText, isObject, type JsonObject, objectsIn, tooDeep, tryJson, valueAt } from '../io/json.js';
import { withoutBinary } from './binary.js';
import { decodeBody } from './compressed-body.js';
import { type Message, readMessage } from './messages/read-message.js';
import { findBedrockModel, findKind, findModelInPath } from './model-paths.js';

/** A request on its way to a model, or to a `service` that the suite names. */
export interface ModelRequest {
  method: string;
  upstream: URL;
  /** With the query. */
  path: string;
  headers: IncomingHttpHeaders;
  /** A `lookup`, such as a count of tokens, changes nothing. `unknown` may have reached a model in a protocol that is not read. */
  kind: 'generation' | 'embedding' | 'lookup' | 'service' | 'other' | 'unknown';
  /** Absent where it is too large, or is no JSON object. In `json`, images and other files are only described. */
  body?: { text: string; json: JsonObject };
}

/** Whether it fetches or cancels a response that an earlier request began. It counts as a generation, and has no body to be cached by. */
export const isFollowUp = ({ method, path }: Pick<ModelRequest, 'method' | 'path'>): boolean =>
  /^(GET [^?]*\/(responses|interactions)\/[^/?]+|POST [^?]*\/(responses|interactions)\/[^/?]+\/cancel)(\?|$)/.test(
    `${method} ${path}`,
  );

export function readModelRequest(head: Omit<ModelRequest, 'kind' | 'body'>, bytes: Buffer | undefined): ModelRequest {
  if (isFollowUp(head)) return { ...head, kind: 'generation' };
  const [path = ''] = head.path.split('?');
  const known = head.method === 'POST' ? findKind(path) : 'other';
  const text = bytes && known !== 'other' ? decodeBody(bytes, head.headers['content-encoding']) : undefined;
  const json = tryJson(text ?? '');
  // OpenAI's conversations only store items. Mistral's have the same path and run a model, on `inputs`.
  const stores =
    known === 'unknown' &&
    /\/conversations(\/[^/]+(\/items)?)?$/.test(path) &&
    (bytes?.length === 0 ||
      (isObject(json) && Object.keys(json).every((key) => key === 'items' || key === 'metadata')));
  if (stores) return { ...head, kind: 'other' };
  return {
    ...head,
    kind: known,
    body: text && isObject(json) && !tooDeep(json) ? { text, json: withoutBinary(json) } : undefined,
  };
}

export const requestedModel = ({ body, path }: ModelRequest): string | undefined =>
  findBedrockModel(path) ?? (typeof body?.json.model === 'string' ? body.json.model : findModelInPath(path));

/** Gemini takes the user's content with no role. */
function asMessage(item: unknown): unknown {
  if (isObject(item) && 'parts' in item) return { role: 'user', ...item };
  const isContent =
    typeof item === 'string' || /^(text|image|audio|video|document)$/.test(asText(valueAt(item, 'type')));
  return isContent && !valueAt(item, 'role') ? { role: 'user', content: item } : item;
}

/** The conversation in a request, in any of the formats. */
export const requestMessages = ({ messages, input, contents }: JsonObject): Message[] =>
  asList(messages ?? input ?? contents).map((item) => readMessage(asMessage(item)));

/** Bedrock has them under `toolConfig`, and passes on those of the model's own API. A cache point is no tool. */
export const listTools = ({ tools, toolConfig, additionalModelRequestFields: own }: JsonObject): JsonObject[] =>
  objectsIn([tools, valueAt(toolConfig, 'tools'), valueAt(own, 'tools')].flat()).filter((tool) => !tool.cachePoint);

/** Each tool that a request offers, with its definition. A tool of the provider's own has only a type or a key. */
export const offeredTools = (json: JsonObject): [name: string, definition: JsonObject][] =>
  objectsIn([listTools(json), json.functions].flat()).flatMap(function read(tool): [string, JsonObject][] {
    const inner = objectsIn(tool.functionDeclarations ?? tool.function_declarations ?? tool.tools);
    if (inner.length) return inner.flatMap(read);
    const wrapped = tool.function ?? tool.custom ?? tool.toolSpec ?? tool.systemTool;
    const name = valueAt(wrapped, 'name') ?? tool.name ?? tool.type ?? Object.keys(tool)[0];
    return [[asText(name), tool]];
  });
