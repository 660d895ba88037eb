import type { Node } from 'jsonc-parser';
import { asText } from '../io/json.js';

// Some clients make up a new id for each tool call, as pydantic-ai does on Gemini. An id only ties a call to its result.

export type Replacement = [node: Node, text: string];

export const member = (node: Node, name: string): Node | undefined =>
  node.type === 'object'
    ? node.children?.findLast(({ children }) => children?.[0]?.value === name)?.children?.[1]
    : undefined;

const itemsOf = (node: Node | undefined): Node[] => (node?.type === 'array' ? (node.children ?? []) : []);
const typeOf = (node: Node): string => asText(member(node, 'type')?.value);
const idOf = (node: Node | undefined): Node | undefined => node && member(node, 'id');

/** The ids that one message gives to its calls, and those by which it refers to calls. */
function findIds(message: Node): { given: (Node | undefined)[]; used: (Node | undefined)[] } {
  const parts = [...itemsOf(member(message, 'content')), ...itemsOf(member(message, 'parts'))];
  const inParts = (...names: string[]) => parts.flatMap((part) => names.map((name) => idOf(member(part, name))));
  const inBlocks = (name: string) =>
    parts.flatMap((part) => member(part, name) ?? []).map((block) => member(block, 'toolUseId'));
  const isCall = typeOf(message) === 'function_call';
  return {
    given: [
      ...[...itemsOf(member(message, 'tool_calls')), ...parts.filter((part) => typeOf(part) === 'tool_use')].map(idOf),
      ...inParts('functionCall', 'function_call'),
      ...inBlocks('toolUse'),
      isCall ? member(message, 'call_id') : undefined,
    ],
    used: [
      member(message, 'tool_call_id'),
      ...parts.map((part) => member(part, 'tool_use_id')),
      ...inParts('functionResponse', 'function_response'),
      ...inBlocks('toolResult'),
      isCall ? undefined : member(message, 'call_id'),
    ],
  };
}

/**
 * Replaces each id by its number in the conversation, and by its length, on which some providers insist. An id that no
 * call in the request has may be one that the provider keeps, and stays.
 */
export function numberCallIds(messages: Node): Replacement[] {
  const found = itemsOf(messages).map(findIds);
  const isText = (node: Node | undefined): node is Node => node?.type === 'string';
  const given = found.flatMap((ids) => ids.given).filter(isText);
  const numbers = new Map(given.map(({ value }, index) => [asText(value), index]));
  return [...given, ...found.flatMap((ids) => ids.used).filter(isText)].flatMap((node): Replacement[] => {
    const id = asText(node.value);
    return numbers.has(id) ? [[node, `\0${numbers.get(id) ?? 0}\0${id.length}`]] : [];
  });
}
