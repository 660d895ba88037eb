import { isObject, type JsonObject, objectsIn, own, valueAt } from '../../io/json.js';
import { callPiece, type MessageFormat, type Piece, resultPiece, textPiece } from './format.js';

/** The Python SDK spells every key in snake case. */
const camelCased = (value: JsonObject): JsonObject =>
  Object.fromEntries(
    Object.entries(value).map(([key, item]) => [key.replace(/_[a-z]/g, (pair) => pair.charAt(1).toUpperCase()), item]),
  );

const fields = (value: unknown): JsonObject => (isObject(value) ? value : {});
const nothing = () => [];

const readers: Record<string, (value: unknown, part: JsonObject) => Piece[]> = {
  text: (text, { thought }) => (thought ? [] : [textPiece(text)]),
  functionCall: (call) => [callPiece(fields(call).id, fields(call).name, fields(call).args ?? {})],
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
};

function response(written: JsonObject) {
  const { candidates, usageMetadata: usage, modelVersion: model } = camelCased(written);
  const all = objectsIn(candidates).map(camelCased);
  if (!all[0] || !all.every(({ content, finishReason }) => valueAt(content, 'parts') ?? finishReason)) return undefined;
  const messages = all.reverse().map(({ content, groundingMetadata: grounding }) => {
    // A search by the provider shows only in the candidate's metadata.
    const queries = camelCased(fields(grounding)).webSearchQueries;
    const search = queries ? [{ functionCall: { name: 'google_search', args: { queries } } }] : [];
    return { role: 'model', parts: [...search, ...objectsIn(valueAt(content, 'parts'))] };
  });
  // The Python SDK runs functions itself, and keeps the calls apart from the last response.
  const before = objectsIn(camelCased(written).automaticFunctionCallingHistory);
  const finished = all.at(-1)?.finishReason !== 'MAX_TOKENS';
  return { messages: [...before, ...messages], usage, model, finished, oneCall: true };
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
  stream: {
    recognises: ({ candidates }) => Array.isArray(candidates),
    join(events) {
      const chunks = events.flatMap(({ candidates }) => objectsIn(candidates)).map(camelCased);
      const end = chunks.findLast(({ finishReason }) => finishReason);
      const parts = chunks.flatMap(({ content }) => objectsIn(valueAt(content, 'parts')));
      return end && response({ ...events.at(-1), candidates: [{ ...end, content: { parts } }] });
    },
  },
};
