import { asText, isObject, type JsonObject } from '../io/json.js';

// Where each protocol keeps what a tool returned, and how to put something else there.

export type JsonPath = (string | number)[];

/** One change to a request's body. A value of `undefined` removes the key or the item. */
export interface Edit {
  path: JsonPath;
  value: unknown;
}

/** What the model is to be told: one of these. */
export interface Telling {
  append?: string;
  result?: unknown;
  error?: string;
}

export interface ToolResult {
  id?: string;
  name?: string;
  /** The edit after which the model is told this. */
  tell: (telling: Telling) => Edit;
}

interface Shape {
  key: string;
  textPart: (text: string) => unknown;
  /** How the protocol marks a result as an error or as none, if it can. */
  mark?: (failed: boolean) => JsonObject;
}

const typed = (type: string) => (text: string) => ({ type, text });
const isError = (failed: boolean) => ({ is_error: failed });

const shapes = {
  chat: { key: 'content', textPart: typed('text') },
  responses: { key: 'output', textPart: typed('input_text') },
  anthropic: { key: 'content', textPart: typed('text'), mark: isError },
  interactions: { key: 'result', textPart: typed('text'), mark: isError },
  bedrock: {
    key: 'content',
    textPart: (text) => ({ text }),
    mark: (failed) => ({ status: failed ? 'error' : undefined }),
  },
} satisfies Record<string, Shape>;

/** An agent that is handed its earlier turns may send back text that has already been added to. */
const has = (value: unknown, text: string): boolean =>
  JSON.stringify(value ?? '').includes(JSON.stringify(text).slice(1, -1));

function tellIn(holder: JsonObject, { key, textPart, mark }: Shape, { append, result, error }: Telling): JsonObject {
  const real = holder[key];
  if (append !== undefined) {
    if (has(real, append)) return holder;
    return {
      ...holder,
      [key]: Array.isArray(real) ? [...(real as unknown[]), textPart(append)] : `${asText(real ?? '')}\n${append}`,
    };
  }
  const text = error === undefined ? asText(result) : mark ? error : `Error: ${error}`;
  return { ...holder, [key]: Array.isArray(real) ? [textPart(text)] : text, ...mark?.(error !== undefined) };
}

/** Gemini takes only an object. */
function tellGemini({ response }: JsonObject, { append, result, error }: Telling): unknown {
  if (error !== undefined) return { error };
  if (append === undefined) return isObject(result) ? result : { output: result };
  if (has(response, append)) return response;
  const real = isObject(response) ? response : {};
  const key = Object.keys(real).findLast((each) => typeof real[each] === 'string');
  return { ...real, [key ?? 'text']: key ? `${asText(real[key])}\n${append}` : append };
}

const optional = (value: unknown): string | undefined => asText(value ?? '') || undefined;

function resultsIn(item: unknown, path: JsonPath): ToolResult[] {
  if (!isObject(item)) return [];
  const found = (holder: JsonObject, at: JsonPath, id: unknown, shape: Shape): ToolResult[] => [
    {
      id: optional(id),
      name: optional(holder.name),
      tell: (telling) => ({ path: at, value: tellIn(holder, shape, telling) }),
    },
  ];
  if (item.role === 'tool' || item.role === 'function') {
    if (!Array.isArray(item.parts)) return found(item, path, item.tool_call_id, shapes.chat);
  }
  if (item.type === 'function_call_output' || item.type === 'custom_tool_call_output')
    return found(item, path, item.call_id, shapes.responses);
  if (item.type === 'tool_result') return found(item, path, item.tool_use_id, shapes.anthropic);
  if (item.type === 'function_result') return found(item, path, item.call_id, shapes.interactions);
  if (isObject(item.toolResult))
    return found(item.toolResult, [...path, 'toolResult'], item.toolResult.toolUseId, shapes.bedrock);
  for (const key of ['functionResponse', 'function_response']) {
    const holder = item[key];
    if (!isObject(holder)) continue;
    const tell = (telling: Telling) => ({ path: [...path, key, 'response'], value: tellGemini(holder, telling) });
    return [{ id: optional(holder.id), name: optional(holder.name), tell }];
  }
  return resultsUnder(item, ['content', 'parts'], path);
}

const resultsUnder = (holder: JsonObject, keys: string[], path: JsonPath): ToolResult[] =>
  keys.flatMap((key) => {
    const inner = holder[key];
    return Array.isArray(inner)
      ? inner.flatMap((item, index) => resultsIn(item, [...path, key, index]))
      : resultsIn(inner, [...path, key]);
  });

/** The tools' results in a request, in order. */
export const findToolResults = (json: JsonObject): ToolResult[] =>
  resultsUnder(json, ['messages', 'input', 'contents'], []);
