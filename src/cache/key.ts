import { type Node, parseTree } from 'jsonc-parser';
import { isCredential } from '../formats/credentials.js';
import type { ModelRequest } from '../formats/model-request.js';
import { asText, byText, sha256 } from '../io/json.js';
import { mayCacheRequest } from './keep.js';

// When two requests ask a model the same thing. Everything counts unless it is listed here, so a doubt is a miss.

const unseenFields = new Set([
  'user',
  'metadata',
  'client_metadata',
  'prompt_cache_key',
  'prompt_cache_retention',
  'safety_identifier',
]);

const unseenHeaders =
  /^(host|connection|keep-alive|expect|content-(length|encoding)|transfer-encoding|accept(-.*)?|user-agent|sec-.*|x-stainless-.*|x-goog-(api-client|user-project)|openai-(organization|project)|traceparent|tracestate|baggage|sentry-trace|x-(datadog|b3|amzn-trace)-.*|x-codex-turn-metadata|(.*[-_])?(request|session|trace|thread|window|installation|conversation)[-_]id)$/;

const stringsIn = (node: Node | undefined): Node[] =>
  node?.type === 'string' ? [node] : (node?.children ?? []).slice(node?.type === 'property' ? 1 : 0).flatMap(stringsIn);

const member = (node: Node, name: string): Node | undefined =>
  node.children?.findLast(({ children }) => children?.[0]?.value === name)?.children?.[1];

export const systemFields = ['system', 'instructions', 'systemInstruction', 'system_instruction'];

function systemStrings(name: string, value: Node): Node[] {
  if (systemFields.includes(name)) return stringsIn(value);
  if (!['messages', 'input'].includes(name) || value.type !== 'array') return [];
  return (value.children ?? [])
    .filter((message) => ['system', 'developer'].includes(asText(member(message, 'role')?.value)))
    .flatMap((message) => stringsIn(member(message, 'content')));
}

const maskSystemText = (text: string, ignore: RegExp[]): string =>
  ignore.reduce((all, pattern, index) => all.replace(pattern, `\0${index}\0`), text);

/** The body's own text is used, because parsing would reorder numeric keys and round long numbers. */
function seenFields(text: string, ignore: RegExp[]): string[] {
  const fields = (parseTree(text)?.children ?? []).flatMap(({ children: [key, value] = [] }) => {
    const name = asText(key?.value);
    if (!value || unseenFields.has(name)) return [];
    let written = '';
    let from = value.offset;
    for (const node of ignore.length ? systemStrings(name, value) : []) {
      const masked = maskSystemText(asText(node.value), ignore);
      if (masked === node.value) continue;
      written += text.slice(from, node.offset) + JSON.stringify(masked);
      from = node.offset + node.length;
    }
    return [[name, written + text.slice(from, value.offset + value.length)] as const];
  });
  return fields.sort(([a], [b]) => byText(a, b)).flat();
}

export function seenHeaders({ headers }: ModelRequest): [string, unknown][] {
  return Object.entries(headers)
    .filter(([name, value]) => !unseenHeaders.test(name) && !isCredential(name, value))
    .sort(([a], [b]) => byText(a, b));
}

/** `key` has the `ignore` patterns masked, and `exact` has not. A request that must not be cached gets neither. */
export function keyRequest(request: ModelRequest, ignore: RegExp[]): { key: string; exact: string } | undefined {
  const { body, upstream } = request;
  if (!body || !mayCacheRequest(request)) return undefined;
  const [path, query] = request.path.split('?');
  const where = [
    upstream.origin,
    path,
    [...new URLSearchParams(query)].filter(([name, value]) => !isCredential(name, value)),
    seenHeaders(request),
  ];
  const hash = (patterns: RegExp[]) => sha256(JSON.stringify([where, seenFields(body.text, patterns)])).slice(0, 32);
  const exact = hash([]);
  return { exact, key: ignore.length ? hash(ignore) : exact };
}

export const isSeenField = (name: string): boolean => !unseenFields.has(name);
