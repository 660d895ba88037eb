import * as z from 'zod';
import type { JsonObject } from '../io/json.js';
import { strict } from '../io/validate.js';
import { label } from './case.js';

const text = z.string().min(1);

export const DEFAULT_MAX_STEPS = 10;

export const mcpServerSchema = strict({
  command: z
    .union([text, z.array(label.or(z.literal(''))).min(1)])
    .optional()
    .describe('Starts a server that speaks over stdio. Text goes through the shell; a list does not.'),
  url: text.optional().describe('A server that speaks Streamable HTTP. ${VAR} reads the environment.'),
  headers: z.record(z.string(), z.string()).optional(),
})
  .refine(({ command, url }) => !command !== !url, 'give exactly one of `command` and `url`')
  .refine(({ url, headers }) => url ?? !headers, {
    error: 'only a server with a `url` has headers',
    path: ['headers'],
  });

/** A tool as the model is told of it. */
export interface ToolDefinition {
  name: string;
  description?: string;
  /** A JSON Schema. */
  parameters: JsonObject;
  strict?: boolean;
  examples?: JsonObject[];
}

export type ToolOutcome = { result: unknown } | { error: string };
