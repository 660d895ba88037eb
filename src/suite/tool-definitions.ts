import { resolve } from 'node:path';
import * as z from 'zod';
import { ConfigError } from '../io/errors.js';
import { isObject, valueAt } from '../io/json.js';
import { inside, type Located, strict, validate } from '../io/validate.js';
import type { AgentSettings } from '../schema/suite.js';
import type { ToolDefinition } from '../schema/tools.js';
import { listItems, readDocument } from './documents.js';

const object = z.record(z.string(), z.unknown());
const parameters = object
  .refine(({ type = 'object' }) => type === 'object', 'must be the JSON Schema of an object')
  .nullish();

/** These tell a client, and not the model, something about a tool. */
const ignored = [
  'title',
  'annotations',
  'icons',
  'execution',
  '_meta',
  'outputSchema',
  'output_schema',
  'cache_control',
];

/** Unknown keys are refused, as a misspelt `parameters` would leave a tool with none. */
const definitionSchema = strict({
  ...Object.fromEntries(ignored.map((key) => [key, z.unknown().optional()])),
  name: z.string().min(1),
  type: z.string().nullish(),
  description: z.string().nullish(),
  parameters,
  input_schema: parameters,
  inputSchema: parameters,
  strict: z.boolean().nullish(),
  input_examples: z.array(object).optional(),
});

function readDefinition(item: Located): ToolDefinition {
  const type = valueAt(item.value, 'type') ?? 'function';
  if (type !== 'function' && type !== 'custom')
    throw new ConfigError(
      `type: ${JSON.stringify(type)} is not "function". The \`model\` agent cannot use a tool that is built into a provider, so take such a one out.`,
      item.at(['type']),
    );
  // Chat Completions has the definition under `function`.
  const inner = valueAt(item.value, 'function');
  const written = validate(definitionSchema, isObject(inner) ? inside(item, ['function'], inner) : item);
  return {
    name: written.name,
    description: written.description ?? undefined,
    parameters: written.parameters ?? written.input_schema ?? written.inputSchema ?? { type: 'object', properties: {} },
    strict: written.strict ?? undefined,
    examples: written.input_examples,
  };
}

/** Reads the `model` agent's `tools`, as OpenAI, Anthropic or MCP write them. */
export function readToolDefinitions(
  { model }: AgentSettings,
  source: Located,
  folder: string,
): ToolDefinition[] | undefined {
  if (model?.tools === undefined) return undefined;
  const document =
    typeof model.tools === 'string'
      ? readDocument(resolve(folder, model.tools))
      : inside(source, ['agent', 'model', 'tools'], model.tools);
  // A request's body, or a server's answer to `tools/list`, has the list under `tools`.
  const nested = isObject(document.value) ? document.value.tools : undefined;
  const items = listItems(nested ? inside(document, ['tools'], nested) : document);
  if (!items.length)
    throw new ConfigError('the list of tools is empty. Define one, or take `tools` out.', document.at());
  const names = new Set<string>();
  return items.map((item) => {
    const tool = readDefinition(item);
    if (names.has(tool.name)) throw new ConfigError(`the tool "${tool.name}" is defined twice. Keep one.`, item.at());
    names.add(tool.name);
    return tool;
  });
}
