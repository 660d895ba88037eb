import { type ModelRequest, offeredTools, requestedModel, requestMessages } from '../formats/model-request.js';
import { isSeenField, systemFields } from '../formats/request-fields.js';
import { asText, distinct, groupBy, isObject, type JsonObject, shortHash } from '../io/json.js';
import { clip } from '../io/text.js';
import type { CacheMiss } from '../schema/trial.js';
import { seenHeaders } from './key.js';
import { describeServiceRequest } from './service-key.js';

// Says what a model saw differently from the request that was stored.

/** A named piece of a request, such as `system prompt`, with its text. */
export type RequestPart = [where: string, text: string];

const SHOWN_CHARACTERS = 120;
const conversationFields = ['messages', 'input', 'contents', 'tools', 'functions', ...systemFields];
const modelsOwnPart = /^(call of|earlier answer)/;
const answeringPart = /^(result of|user message)/;

const textIn = (value: unknown): string =>
  Array.isArray(value)
    ? value.map(textIn).join('\n')
    : isObject(value)
      ? textIn(value.text ?? value.parts ?? '')
      : asText(value);

function conversationParts(json: JsonObject): RequestPart[] {
  const names = new Map<string | undefined, string>();
  return requestMessages(json).flatMap(({ role, pieces }) =>
    pieces.flatMap((piece): RequestPart[] => {
      if (piece.kind === 'text')
        return [
          [
            { system: 'system prompt', assistant: 'earlier answer', user: 'user message', tool: 'user message' }[role],
            piece.text,
          ],
        ];
      if (piece.kind === 'call') {
        names.set(piece.id, piece.call.name);
        return [[`call of \`${piece.call.name}\``, asText(piece.call.args)]];
      }
      if (piece.kind !== 'result') return [];
      const name = piece.name ?? names.get(piece.id);
      return [[name ? `result of \`${name}\`` : 'result of a tool', asText(piece.value)]];
    }),
  );
}

/** The pieces of a request, the likeliest causes of a miss first. */
export function describeRequest(request: ModelRequest): RequestPart[] {
  if (request.kind === 'service') {
    const { address, content } = describeServiceRequest(request);
    return [[`request to ${request.upstream.host}`, `${address} ${content}`]];
  }
  const json = request.body?.json ?? {};
  // Bedrock's tools are described one by one, and the rest of this is a setting.
  const toolConfig = isObject(json.toolConfig) && { toolConfig: { ...json.toolConfig, tools: undefined } };
  const settings = Object.entries({ ...json, ...toolConfig }).filter(
    ([name]) => isSeenField(name) && name !== 'model' && !conversationFields.includes(name),
  );
  return [
    ['model', requestedModel(request) ?? ''],
    ...systemFields.flatMap((name): RequestPart[] => (json[name] ? [['system prompt', textIn(json[name])]] : [])),
    ...offeredTools(json).map(([name, tool]): RequestPart => [`definition of \`${name}\``, asText(tool)]),
    ...conversationParts(json),
    ...settings.map(([name, value]): RequestPart => [`setting \`${name}\``, asText(value)]),
    // A header of any name may hold a key.
    ...seenHeaders(request).map(([name, value]): RequestPart => [`header \`${name}\``, shortHash(value)]),
    ['address', request.upstream.origin + request.path.replace(/\?.*/s, '')],
  ];
}

/** The words that differ, with the word after them. */
function changedWords({ where, before, after }: CacheMiss): CacheMiss {
  if (where.startsWith('header')) return { where, before: '', after: '' };
  const words = (text: string) => text.match(/[\p{L}\p{N}_]+(?:[-.:/][\p{L}\p{N}]+)*|\s+|./gsu) ?? [];
  const [old, now] = [words(before), words(after)];
  let [start, end] = [0, 0];
  while (start < old.length && old[start] === now[start]) start++;
  while (end < Math.min(old.length, now.length) - start && old.at(-1 - end) === now.at(-1 - end)) end++;
  const following = /^ [\p{L}\p{N}]+/u.exec(old.slice(old.length - end, old.length - end + 2).join(''))?.[0] ?? '';
  const shown = (list: string[]) =>
    clip((list.slice(start, list.length - end).join('') + following).trim(), SHOWN_CHARACTERS);
  return { where, before: shown(old), after: shown(now) };
}

/** Pairs the parts of two requests by name, and by position among those of one name. */
function byPlace(parts: RequestPart[]): Map<string, RequestPart> {
  return new Map(
    [...groupBy(parts, ([where]) => where).values()].flatMap((some) =>
      some.map((part, index) => [`${index} ${part[0]}`, part] as const),
    ),
  );
}

/** What the model was told differently, in full. Its own earlier answers and calls are consequences, and are left out. */
export function listDifferences(stored: RequestPart[], parts: RequestPart[]): CacheMiss[] {
  const [old, now] = [byPlace(stored), byPlace(parts)];
  return distinct([...now.keys(), ...old.keys()]).flatMap((place) => {
    const [where = ''] = now.get(place) ?? old.get(place) ?? [];
    const [before = '', after = ''] = [old.get(place)?.[1], now.get(place)?.[1]];
    const followsFromAnswer =
      modelsOwnPart.test(where) || (answeringPart.test(where) && !(old.has(place) && now.has(place)));
    return before === after || followsFromAnswer ? [] : { where, before, after };
  });
}

/** How much text lies between the first and the last difference. An older edit that was undone makes it longer. */
export function measureChanges(changes: CacheMiss[]): number {
  let total = 0;
  for (const { before, after } of changes) {
    const shorter = Math.min(before.length, after.length);
    let [start, end] = [0, 0];
    while (start < shorter && before[start] === after[start]) start++;
    while (end < shorter - start && before.at(-1 - end) === after.at(-1 - end)) end++;
    total += before.length + after.length - 2 * (start + end);
  }
  return total;
}

/** Every difference between two requests, in the order of their parts, but for what the `ignore` patterns cover. */
function listChanges(stored: RequestPart[], parts: RequestPart[], ignore: RegExp[]): CacheMiss[] {
  const [old, asked] = [byPlace(stored), byPlace(parts)];
  const mask = (text: string) => ignore.reduce((all, pattern) => all.replace(pattern, '…'), text);
  return distinct([...asked.keys(), ...old.keys()]).flatMap((place) => {
    const [where = ''] = asked.get(place) ?? old.get(place) ?? [];
    const [before = '', after = ''] = [old, asked]
      .map((side) => side.get(place)?.[1] ?? '')
      .map((text) => (where === 'system prompt' ? mask(text) : text));
    return before === after ? [] : [{ where, before, after }];
  });
}

/** The first difference from the stored request that is most like this one. `stored` has the newest first. */
export function explainMiss(parts: RequestPart[], stored: RequestPart[][], ignore: RegExp[]): CacheMiss | undefined {
  const [nearest] = stored
    .map((old) => listChanges(old, parts, ignore))
    .sort((a, b) => a.length - b.length || measureChanges(a) - measureChanges(b));
  if (!nearest) return undefined;
  const [first] = nearest;
  return first ? changedWords(first) : { where: 'rest of the request', before: '', after: '' };
}

/** What a failing trial was first told that a passing one was not. Once the model has answered differently, the rest of the conversation proves nothing. */
export function explainFailure(parts: RequestPart[], passing: RequestPart[], ignore: RegExp[]): CacheMiss | undefined {
  let parted = false;
  for (const change of listChanges(passing, parts, ignore)) {
    if (modelsOwnPart.test(change.where)) parted = true;
    else if (!parted || !answeringPart.test(change.where)) return changedWords(change);
  }
  return undefined;
}
