import { systemFields } from '../formats/request-fields.js';
import type { Edit, JsonPath } from '../formats/tool-results.js';
import { asList, asText, isObject, type JsonObject, valueAt } from '../io/json.js';

// Where each protocol keeps its system text, and how to put other text there.

export type Protocol = 'chat' | 'responses' | 'anthropic' | 'gemini' | 'interactions' | 'converse';

const protocols: [RegExp, Protocol][] = [
  [/\/responses(\/compact)?$/, 'responses'],
  [/\/interactions$/, 'interactions'],
  [/enerateContent$/, 'gemini'],
  [/\/converse(-stream)?$/, 'converse'],
  [/\/messages$|awPredict$|\/invoke[\w-]*$/, 'anthropic'],
];

export const findProtocol = (path: string): Protocol =>
  protocols.find(([pattern]) => pattern.test(path.replace(/\?.*/s, '')))?.[1] ?? 'chat';

interface Block {
  path: JsonPath;
  text: string;
}

function blocksIn(value: unknown, path: JsonPath): Block[] {
  if (typeof value === 'string') return value ? [{ path, text: value }] : [];
  if (Array.isArray(value)) return value.flatMap((item, index) => blocksIn(item, [...path, index]));
  return isObject(value) ? ['content', 'parts', 'text'].flatMap((key) => blocksIn(value[key], [...path, key])) : [];
}

const isSystemMessage = (message: unknown): boolean =>
  ['system', 'developer'].includes(asText(valueAt(message, 'role')));

export const findSystemText = (json: JsonObject): Block[] => [
  ...systemFields.flatMap((name) => blocksIn(json[name], [name])),
  ...['messages', 'input'].flatMap((name) =>
    asList(json[name]).flatMap((message, index) => (isSystemMessage(message) ? blocksIn(message, [name, index]) : [])),
  ),
];

function addSystemText(json: JsonObject, protocol: Protocol, text: string): Edit {
  const [name, value] = (
    {
      chat: ['messages', [{ role: 'system', content: text }, ...asList(json.messages)]],
      responses: ['instructions', text],
      anthropic: ['system', text],
      gemini: ['system_instruction' in json ? 'system_instruction' : 'systemInstruction', { parts: [{ text }] }],
      interactions: ['system_instruction', text],
      converse: ['system', [{ text }]],
    } as const
  )[protocol];
  return { path: [name], value };
}

/** Providers refuse empty text, so a block that has lost all of it goes, and so does a message that has lost all its blocks. */
export function writeSystemText(json: JsonObject, protocol: Protocol, texts: string[]): Edit[] {
  const blocks = findSystemText(json).map((block, index) => ({ ...block, value: texts[index] ?? '' }));
  if (!blocks.length) return texts[0] ? [addSystemText(json, protocol, texts[0])] : [];
  const under = (path: JsonPath) => blocks.filter((block) => path.every((key, index) => block.path[index] === key));
  const isEmptied = (path: JsonPath) => under(path).length > 0 && under(path).every(({ value }) => !value);

  function prune(value: unknown, path: JsonPath): unknown {
    if (!under(path).length) return value;
    if (Array.isArray(value))
      return value.flatMap((item, index) => (isEmptied([...path, index]) ? [] : [prune(item, [...path, index])]));
    if (!isObject(value)) return under(path)[0]?.value;
    return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, prune(item, [...path, key])]));
  }

  return Object.keys(json).flatMap((name): Edit[] => {
    const inside = under([name]);
    if (inside.every(({ value }) => value))
      return inside.filter(({ text, value }) => text !== value).map(({ path, value }) => ({ path, value }));
    const isGone = systemFields.includes(name) && isEmptied([name]);
    return [{ path: [name], value: isGone ? undefined : prune(json[name], [name]) }];
  });
}
