import * as z from 'zod';
import { type ModelRequest, offeredTools } from '../formats/model-request.js';
import { isSeenField, systemFields } from '../formats/request-fields.js';
import { asText, isObject, type JsonObject, objectsIn, valueAt } from '../io/json.js';
import { freeName } from '../io/text.js';
import { MODEL } from './change.js';
import { findProtocol, findSystemText } from './system-text.js';

const fieldSchema = z.object({
  where: z.string(),
  /** Its value as JSON, or a model's name. */
  text: z.string(),
  /** The keys that lead to it, or to the list that a tool is in. */
  path: z.array(z.string()),
  /** For a tool in a group, the key of the group's list and then the group's JSON without it. */
  group: z.tuple([z.string(), z.string()]).optional(),
});
export type Field = z.infer<typeof fieldSchema>;

/** All that a request asks of a model apart from the conversation. Every value in it is text. */
export const setupSchema = z.object({
  host: z.string(),
  protocol: z.string(),
  system: z.array(z.string()),
  tools: z.array(fieldSchema),
  /** The model is one of them. Its path is empty if the request's address names it. */
  settings: z.array(fieldSchema),
});
export type Setup = z.infer<typeof setupSchema>;

export const modelInPath =
  /(?<=\/models\/)[^/:?]+(?=:)|(?<=\/deployments\/)[^/?]+|(?<=\/model\/)[^?]+(?=\/(converse|invoke))/;

const toolLists = [['tools'], ['functions'], ['toolConfig', 'tools'], ['additionalModelRequestFields', 'tools']];
const groupKeys = ['functionDeclarations', 'function_declarations', 'tools'];

/** The conversation, what refers to it, and how the answer is sent. */
const notSettings = [
  ...['messages', 'input', 'contents', ...systemFields],
  ...['previous_response_id', 'previous_interaction_id', 'conversation', 'container'],
  ...['stream', 'stream_options'],
];
const holdsSettings = /^(generation_?config|inferenceConfig|tool_?config|additionalModelRequestFields)$/i;

function readTools(json: JsonObject): Field[] {
  const taken = new Set<string>();
  const describe = (tool: JsonObject, path: string[], group?: Field['group']): Field[] =>
    offeredTools({ tools: [tool] })
      .slice(0, 1)
      .map(([name]) => ({
        where: `definition of \`${freeName(name, taken)}\``,
        // Anthropic's clients put this mark on whichever tool comes last.
        text: asText({ ...tool, cache_control: undefined }),
        path,
        group,
      }));
  return toolLists.flatMap((path) =>
    objectsIn(valueAt(json, path.join('.'))).flatMap((item) => {
      const key = groupKeys.find((each) => objectsIn(item[each]).length);
      if (!key) return item.cachePoint ? [] : describe(item, path);
      return objectsIn(item[key]).flatMap((tool) => describe(tool, path, [key, asText({ ...item, [key]: undefined })]));
    }),
  );
}

function readSettings(json: JsonObject, address: string): Field[] {
  const inAddress = modelInPath.exec(address)?.[0];
  const model = inAddress ? { text: inAddress, path: [] } : { text: asText(json.model), path: [MODEL] };
  const settings = Object.entries(json)
    .filter(([name]) => isSeenField(name) && name !== MODEL && !notSettings.includes(name))
    .flatMap(([name, value]) =>
      holdsSettings.test(name) && isObject(value)
        ? Object.entries(value).map(([key, item]) => ({ path: [name, key], value: item }))
        : [{ path: [name], value }],
    )
    .filter(({ path }) => !toolLists.some((list) => list.join() === path.join()))
    .map(({ path, value }) => ({ where: `setting \`${path.join('.')}\``, text: JSON.stringify(value), path }));
  return model.text ? [{ where: MODEL, ...model }, ...settings] : settings;
}

export const readSetup = (json: JsonObject, { path, upstream }: Pick<ModelRequest, 'path' | 'upstream'>): Setup => ({
  host: upstream.hostname,
  protocol: findProtocol(path),
  system: findSystemText(json).map(({ text }) => text),
  tools: readTools(json),
  settings: readSettings(json, path),
});
