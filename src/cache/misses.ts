import { MODEL, NEW_PROMPT, SYSTEM_PROMPT, TOOL_ORDER } from '../changes/change.js';
import { compareText } from '../changes/compare-text.js';
import { splitSentences } from '../changes/sentences.js';
import { clipQuote, listChangedWords, quoteChangedWords } from '../changes/words.js';
import { type ModelRequest, offeredTools, requestedModel, requestMessages } from '../formats/model-request.js';
import { isSeenField, systemFields } from '../formats/request-fields.js';
import { asText, distinct, groupBy, isObject, type JsonObject, shortHash } from '../io/json.js';
import type { CacheMiss } from '../schema/trial.js';
import { seenHeaders } from './key.js';
import { describeServiceRequest } from './service-key.js';

// Says how a request differs from one that was stored with its answer. changes/ compares with the default branch's.

/** A named piece of a request, such as `system prompt`, with its text. */
export type RequestPart = [where: string, text: string];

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

/** A difference with only its changed words. A header's value is a hash, which says nothing. */
export function quoteDifference({ where, before, after, moved }: CacheMiss): CacheMiss {
  if (where.startsWith('header')) return { where, before: '', after: '' };
  if (!moved) return { where, ...quoteChangedWords({ before, after }) };
  return { where, before: clipQuote(before), after: clipQuote(after), moved };
}

/** Whether it is in the system text, the tools, the model or a setting, and not in the conversation or the transport. */
export const isInSetup = ({ where }: CacheMiss): boolean =>
  [SYSTEM_PROMPT, MODEL, TOOL_ORDER, NEW_PROMPT].includes(where) || /^(definition of|setting) /.test(where);

/** Pairs the parts of two requests by name, and by position among those of one name. All system text is one part. */
function byPlace(parts: RequestPart[]): Map<string, RequestPart> {
  return new Map(
    [...groupBy(parts, ([where]) => where)].flatMap(([where, some]) => {
      const texts = some.map(([, text]) => text);
      const placed = where === SYSTEM_PROMPT ? [texts.join('\n')] : texts;
      return placed.map((text, index): [string, RequestPart] => [`${index} ${where}`, [where, text]]);
    }),
  );
}

/** Every difference between two requests, in the order of their parts, but for what the `ignore` patterns cover. */
function listDifferences(stored: RequestPart[], parts: RequestPart[], ignore: RegExp[]): CacheMiss[] {
  const old = byPlace(stored);
  const asked = byPlace(parts);
  return distinct([...asked.keys(), ...old.keys()]).flatMap((place) => {
    const [where = ''] = asked.get(place) ?? old.get(place) ?? [];
    const [before = '', after = ''] = [old, asked].map((side) => side.get(place)?.[1]);
    if (before === after) return [];
    if (where !== SYSTEM_PROMPT) return [{ where, before, after }];
    const { differences } = compareText(splitSentences([before], ignore), splitSentences([after], ignore));
    return differences.map((each) => ({ where, before: each.before, after: each.after, moved: each.moved }));
  });
}

/** Of stored requests, the newest first, the one that differs in the fewest places, and then in the fewest characters. */
function findNearest<T extends { differences: CacheMiss[] }>(candidates: T[]): T | undefined {
  const fewest = Math.min(...candidates.map(({ differences }) => differences.length));
  const nearest = candidates.filter(({ differences }) => differences.length === fewest);
  if (nearest.length < 2) return nearest[0];
  return nearest
    .map((candidate) => ({ candidate, size: candidate.differences.flatMap(listChangedWords).join('').length }))
    .sort((a, b) => a.size - b.size)[0]?.candidate;
}

/** The first difference from the stored request that is most like this one. `stored` has the newest first. */
export function explainMiss(parts: RequestPart[], stored: RequestPart[][], ignore: RegExp[]): CacheMiss | undefined {
  const nearest = findNearest(stored.map((old) => ({ differences: listDifferences(old, parts, ignore) })));
  if (!nearest) return undefined;
  const [first] = nearest.differences;
  return first ? quoteDifference(first) : { where: 'rest of the request', before: '', after: '' };
}

/** Once the model has answered differently, the rest of the conversation proves nothing. */
function withoutConsequences(differences: CacheMiss[]): CacheMiss[] {
  const parted = differences.findIndex(({ where }) => modelsOwnPart.test(where));
  return differences.filter(
    ({ where }, index) => !modelsOwnPart.test(where) && !(parted >= 0 && index > parted && answeringPart.test(where)),
  );
}

/** The passing request whose setup is most like a failing one's, and all that the failing one was told differently. */
export function explainFailure<T extends { parts: RequestPart[] }>(
  parts: RequestPart[],
  passing: T[],
  ignore: RegExp[],
): { request: T; differences: CacheMiss[] } | undefined {
  const nearest = findNearest(
    passing.map((request) => {
      const all = listDifferences(request.parts, parts, ignore);
      return { request, all, differences: all.filter(isInSetup) };
    }),
  );
  return nearest && { request: nearest.request, differences: withoutConsequences(nearest.all) };
}
