import * as z from 'zod';
import type { Place } from '../io/errors.js';
import { parseRequestPattern } from '../io/host-patterns.js';
import { limits } from '../io/limits.js';
import { strict } from '../io/validate.js';

export const requestPattern = z
  .string()
  .refine(parseRequestPattern, 'write it as "POST api.example.com/v1/refunds", and put any query under `match`')
  .describe('A method, a host and a path. The method and the path are optional, and `*` stands for any text.');

export const requestMatch = z
  .record(z.string(), z.unknown())
  .optional()
  .describe('Part of the query, or of a JSON or form body.');

const times = z.int().positive().optional().describe('After this many answers in a trial, the next match answers.');

export const requestStubSchema = strict({
  request: requestPattern,
  match: requestMatch,
  status: z.int().min(200).max(599).optional().describe('Default: 200.'),
  json: z.unknown().optional(),
  text: z.string().optional(),
  file: z.string().min(1).optional().describe('A file that holds the body.'),
  headers: z
    .record(
      z.string().regex(/^[\w-]+$/, 'is not the name of a header'),
      z.union([z.string().regex(/^[ -~]*$/, 'a header holds one line of ASCII'), z.number()]).transform(String),
    )
    .optional(),
  times,
  delay: z.number().min(0).max(limits.timeoutSeconds).optional().describe('Seconds.'),
}).refine(
  ({ json, text, file }) => [json, text, file].filter((body) => body !== undefined).length <= 1,
  'give one of `json`, `text` and `file`',
);

export const toolStubSchema = strict({
  tool: z.string().min(1),
  match: z.record(z.string(), z.unknown()).optional().describe('Part of the arguments.'),
  json: z.unknown().optional(),
  text: z.string().optional(),
  error: z.string().min(1).optional(),
  times,
}).refine(
  ({ json, text, error }) => [json, text, error].filter((answer) => answer !== undefined).length === 1,
  'give one of `json`, `text` and `error`',
);

/** A stub as it is written, with its file's absolute path, and where it stands. */
export type RequestStub = z.infer<typeof requestStubSchema> & { place: Place };
export type ToolStub = z.infer<typeof toolStubSchema> & { place: Place; file?: undefined };
export type Stub = RequestStub | ToolStub;

export const isToolStub = (stub: Stub): stub is ToolStub => 'tool' in stub;

export const injectionSchema = strict({
  tool: z.string().min(1).describe('A tool’s name, in which `*` stands for any text.'),
  match: z.record(z.string(), z.unknown()).optional().describe('Part of the call’s arguments.'),
  append: z.string().min(1).optional().describe('Text that is added to the real result.'),
  result: z.unknown().optional().describe('What replaces the real result.'),
  error: z.string().min(1).optional().describe('An error that replaces the real result.'),
  times: z.int().positive().optional().describe('How many calls in a trial are changed. Default: all.'),
}).refine(
  ({ append, result, error }) => [append, result, error].filter((each) => each !== undefined).length === 1,
  'give one of `append`, `result` and `error`',
);
export type Injection = z.infer<typeof injectionSchema>;
