import { type Node, parseTree } from 'jsonc-parser';
import { isCredential } from '../formats/credentials.js';
import type { ModelRequest } from '../formats/model-request.js';
import { isSeenField, systemFields } from '../formats/request-fields.js';
import { asText, byText, sha256 } from '../io/json.js';
import { member, numberCallIds, type Replacement } from './call-ids.js';
import { mayCacheRequest } from './keep.js';
import { describeServiceRequest } from './service-key.js';

// When two requests ask a model the same thing. Everything counts unless it is listed here, so a doubt is a miss.

const unseenHeaders = new RegExp(
  `^(${[
    'host|connection|keep-alive|expect|content-(length|encoding)|transfer-encoding|accept(-.*)?|user-agent|sec-.*|date',
    'x-stainless-.*|x-goog-(api-client|user-project)|openai-(organization|project)|x-codex-turn-metadata|amz-sdk-.*',
    // What tracing and logging services add differs in every request.
    '.*trace(parent|state)?|.*-trace-context|.*baggage|b3|sw8|newrelic|request-context|x-amz-(date|content-sha256|user-agent)',
    'x-(datadog|b3|amzn-trace|instana|newrelic)-.*|helicone-(session|property|user)-.*|langsmith-.*',
    '(.*[-_])?(request|session|trace|span|correlation|thread|window|installation|conversation)[-_]?id',
  ].join('|')})$`,
);

const stringsIn = (node: Node | undefined): Node[] =>
  node?.type === 'string' ? [node] : (node?.children ?? []).slice(node?.type === 'property' ? 1 : 0).flatMap(stringsIn);

function systemStrings(name: string, value: Node): Node[] {
  if (systemFields.includes(name)) return stringsIn(value);
  if (!['messages', 'input'].includes(name) || value.type !== 'array') return [];
  return (value.children ?? [])
    .filter((message) => ['system', 'developer'].includes(asText(member(message, 'role')?.value)))
    .flatMap((message) => stringsIn(member(message, 'content')));
}

/** Masks the `ignore` patterns in system text, and adds what they matched to `masked`. */
const maskSystemText = (text: string, ignore: RegExp[], masked: string[]): string =>
  ignore.reduce((all, pattern, index) => all.replace(pattern, (found) => `\0${index}\0${masked.push(found)}\0`), text);

/** The body's own text is used, because parsing would reorder numeric keys and round long numbers. */
function seenFields(text: string, ignore: RegExp[]): { fields: string[]; masked: string[] } {
  const masked: string[] = [];
  const members = (parseTree(text)?.children ?? [])
    .flatMap(({ children: [key, value] = [] }) => (value ? { name: asText(key?.value), value } : []))
    .filter(({ name }) => isSeenField(name))
    .sort((a, b) => byText(a.name, b.name));
  const fields = members.flatMap(({ name, value }) => {
    const replacements = [
      ...(ignore.length ? systemStrings(name, value) : [])
        .map((node): Replacement => [node, maskSystemText(asText(node.value), ignore, masked)])
        .filter(([node, replacement]) => replacement !== node.value),
      ...(['messages', 'input', 'contents'].includes(name) ? numberCallIds(value) : []),
    ];
    let written = '';
    let from = value.offset;
    for (const [node, replacement] of replacements.sort(([a], [b]) => a.offset - b.offset)) {
      written += text.slice(from, node.offset) + JSON.stringify(replacement);
      from = node.offset + node.length;
    }
    return [name, written + text.slice(from, value.offset + value.length)];
  });
  return { fields, masked };
}

export function seenHeaders({ headers }: ModelRequest): [string, unknown][] {
  return Object.entries(headers)
    .filter(([name, value]) => !unseenHeaders.test(name) && !isCredential(name, value))
    .sort(([a], [b]) => byText(a, b));
}

/** A request's key, and the texts in it that `ignore` masked. One that must not be cached has none. */
export function keyRequest(request: ModelRequest, ignore: RegExp[]): { key: string; masked: string[] } | undefined {
  const { body, upstream } = request;
  if (!body || !mayCacheRequest(request)) return undefined;
  const hash = (value: unknown) => sha256(JSON.stringify(value)).slice(0, 32);
  if (request.kind === 'service')
    return { key: hash([describeServiceRequest(request), seenHeaders(request), request.headers.accept]), masked: [] };
  const [path, query] = request.path.split('?');
  const where = [
    upstream.origin,
    path,
    [...new URLSearchParams(query)].filter(([name, value]) => !isCredential(name, value)),
    seenHeaders(request),
  ];
  const { fields, masked } = seenFields(body.text, ignore);
  return { key: hash([where, fields]), masked };
}
