import { asText, isObject, type JsonObject, objectsIn, own, valueAt } from '../../io/json.js';
import type { ToolCall } from '../../schema/reply.js';
import {
  callPiece,
  isEmpty,
  type MessageFormat,
  MISSING_CALL,
  type Piece,
  resultPiece,
  textPiece,
  unknownEvents,
  unknownPart,
} from './format.js';
import { joinStreamedCalls } from './gemini-arguments.js';

/** The Python SDK spells every key in snake case. */
const camelCased = (value: JsonObject): JsonObject =>
  Object.fromEntries(
    Object.entries(value).map(([key, item]) => [key.replace(/_[a-z]/g, (pair) => pair.charAt(1).toUpperCase()), item]),
  );

const fields = (value: unknown): JsonObject => (isObject(value) ? value : {});
const nothing = () => [];

/** `GOOGLE_SEARCH_WEB` is `google_search`, as in the other places that name it. */
const hostedName = (tool: unknown): string =>
  asText(camelCased(fields(tool)).toolType)
    .toLowerCase()
    .replace(/_(web|image)$|^tool_type_unspecified$/, '');

function readCall(written: unknown): Piece[] {
  const { id, name, args, willContinue, partialArgs } = camelCased(fields(written));
  return [callPiece(id, name, willContinue || partialArgs ? undefined : (args ?? {}))];
}

const readers: Record<string, (value: unknown, part: JsonObject) => Piece[]> = {
  text: (text, { thought }) => (thought ? [] : [textPiece(text)]),
  functionCall: readCall,
  toolCall: (call) => [callPiece(fields(call).id, hostedName(call), fields(call).args)],
  toolResponse: (result) => [resultPiece(fields(result).id, hostedName(result), fields(result).response)],
  audioTranscription: (transcription) => [textPiece(fields(transcription).text ?? '')],
  functionResponse: (result) => [resultPiece(fields(result).id, fields(result).name, fields(result).response)],
  executableCode: (code) => [callPiece(undefined, 'code_execution', code)],
  codeExecutionResult: (result) => [resultPiece(undefined, 'code_execution', fields(result).output)],
  thought: nothing,
  thoughtSignature: nothing,
  inlineData: nothing,
  fileData: nothing,
  videoMetadata: nothing,
  partMetadata: nothing,
  mediaResolution: nothing,
  mediaProcessing: nothing,
  speechMetadata: nothing,
  documentMetadata: nothing,
  spreadsheetMetadata: nothing,
  audioMetadata: nothing,
};

const toolsBySource: Record<string, string> = {
  web: 'google_search',
  image: 'google_search',
  maps: 'google_maps',
  retrievedContext: 'file_search',
};

/** The provider's own tools may show only in a candidate's metadata. */
function hostedCalls({ groundingMetadata, urlContextMetadata }: JsonObject): Partial<ToolCall>[] {
  const { webSearchQueries, imageSearchQueries, retrievalQueries, groundingChunks } = camelCased(
    fields(groundingMetadata),
  );
  const chunks = objectsIn(groundingChunks).map(camelCased);
  const queries = [webSearchQueries, imageSearchQueries].flatMap((list) => list ?? []);
  const pages = objectsIn(camelCased(fields(urlContextMetadata)).urlMetadata).map(camelCased);
  const urls = pages.map(({ retrievedUrl }) => retrievedUrl);
  // A page that was fetched is listed as a source too.
  const sources = chunks.filter(({ web }) => !web || !pages.length);
  return [
    ...(queries.length ? [{ name: 'google_search', args: { queries }, result: chunks }] : []),
    ...(pages.length ? [{ name: 'url_context', args: { urls }, result: pages }] : []),
    ...sources.map((chunk) => ({
      name: Object.entries(toolsBySource).find(([key]) => chunk[key])?.[1],
      result: chunks,
    })),
    ...(isEmpty(retrievalQueries) ? [] : [{}]),
  ];
}

const isBlocked = (event: JsonObject): boolean =>
  Boolean(camelCased(fields(camelCased(event).promptFeedback)).blockReason);

function messageOf({ content, finishReason }: JsonObject): JsonObject {
  const parts = joinStreamedCalls(objectsIn(valueAt(content, 'parts')));
  const missing = /_CALLS?$/.test(asText(finishReason)) ? [unknownPart(MISSING_CALL)] : [];
  return { role: 'model', parts: [...missing, ...parts] };
}

function response(written: JsonObject) {
  const { candidates, usageMetadata: usage, modelVersion: model } = camelCased(written);
  const given = objectsIn(candidates).map(camelCased);
  // A blocked prompt gets no candidate, which is an empty answer.
  const all = !given.length && isBlocked(written) ? [{ finishReason: 'SAFETY' } as JsonObject] : given;
  if (!all[0] || !all.every(({ content, finishReason }) => valueAt(content, 'parts') ?? finishReason)) return undefined;
  // The Python SDK runs functions itself, and keeps the calls apart from the last response.
  const before = objectsIn(camelCased(written).automaticFunctionCallingHistory);
  const messages = [...before, ...all.map(messageOf).reverse()];
  const finished = all[0].finishReason !== 'MAX_TOKENS';
  return { messages, usage, model, hosted: all.flatMap(hostedCalls), finished, oneCall: true };
}

function join(written: JsonObject[], _done: boolean, failed?: boolean) {
  const events = written.map(camelCased);
  const chunks = events.flatMap(({ candidates }) => objectsIn(candidates)).map(camelCased);
  const stopped = failed === true || events.some(isBlocked) ? 'OTHER' : undefined;
  const finishReason = chunks.findLast((chunk) => chunk.finishReason)?.finishReason ?? stopped;
  if (!finishReason) return undefined;
  const parts = [
    ...chunks.flatMap(({ content }) => objectsIn(valueAt(content, 'parts'))),
    ...unknownEvents(events.filter(({ candidates, usageMetadata, error }) => !candidates && !usageMetadata && !error)),
  ];
  const last = (key: string) => events.findLast((event) => event[key])?.[key];
  const joined = response({
    candidates: [{ finishReason, content: { parts } }],
    usageMetadata: last('usageMetadata'),
    modelVersion: last('modelVersion'),
    automaticFunctionCallingHistory: last('automaticFunctionCallingHistory'),
  });
  return joined && { ...joined, hosted: chunks.flatMap(hostedCalls) };
}

/** Google's `generateContent`. A part has no type, and is known by its keys. */
export const gemini: MessageFormat = {
  part(written, type) {
    const part = camelCased(written);
    // LangChain repeats the key as a type.
    const keys = Object.keys(part).filter((key) => !(key === 'type' && Object.hasOwn(part, type)));
    if (!keys.every((key) => own(readers, key))) return undefined;
    return keys.flatMap((key) => readers[key]?.(part[key], part) ?? []);
  },
  response,
  stream: { recognises: (event) => Array.isArray(event.candidates) || isBlocked(event), join },
};
