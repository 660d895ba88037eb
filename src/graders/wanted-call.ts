import * as z from 'zod';
import { hasErred, hasSucceeded } from '../formats/tool-call.js';
import { findUnread } from '../formats/unread.js';
import { decoded } from '../io/exact-json.js';
import { isObject } from '../io/json.js';
import { escapePattern } from '../io/text.js';
import { strict } from '../io/validate.js';
import type { ToolCall } from '../schema/reply.js';
import { quoted } from './grader.js';
import { mismatch } from './includes.js';
import { loadValidator } from './validator.js';

// One entry of the `tools` grader's `calls` or `forbid`, and how a call is compared with it.

const name = z
  .string()
  .min(1)
  .refine(
    (text) => !/[[\]{},;"]/.test(text),
    'is not one tool’s name. Write several as a list, such as ["a", "b"]; `*` and `?` are wildcards',
  );

const inFull = strict({
  name,
  args: z.unknown().optional(),
  schema: z.record(z.string(), z.unknown()).optional().describe('A JSON Schema that the arguments are valid against.'),
  error: z.boolean().optional().describe('Whether the call ended in an error.'),
  result: z.unknown().optional().describe('What the tool returned. An object may have more keys.'),
});
export type Written = z.infer<typeof inFull>;

export const wantedCall = z.union([
  name.transform((tool): Written => ({ name: tool, args: undefined, schema: undefined })),
  inFull,
]);

/** Neither is set where the call is as wanted. */
interface Comparison {
  difference?: string;
  /** Why it cannot be told. */
  doubt?: string;
}

export type Wanted = Written & {
  hasName: (call: ToolCall) => boolean;
  /** For a call of the right tool. */
  compare: (call: ToolCall) => Comparison;
};

export const toolPattern = (glob: string): RegExp =>
  new RegExp(
    `^${escapePattern(glob)
      .replace(/(\\\*)+/g, '.*')
      .replaceAll('\\?', '.')}$`,
    's',
  );

export function isCallOf(glob: string): (call: ToolCall) => boolean {
  const pattern = toolPattern(glob);
  return (call) => pattern.test(call.name) || pattern.test(call.item ?? call.name);
}

type Validate = Awaited<ReturnType<typeof loadValidator>>;

function compareArguments({ name: tool, args }: ToolCall, wanted: Written, validate?: Validate): Comparison {
  if (wanted.args === undefined && !wanted.schema) return {};
  const wantsObject = wanted.schema ? (wanted.schema.type ?? 'object') === 'object' : isObject(wanted.args);
  if (args === undefined || (wantsObject && !isObject(args)) || findUnread(args))
    return {
      doubt: `the arguments of \`${tool}\` were not understood (${quoted(args)}). Return them under \`args\`, as an object or as JSON.`,
    };
  return {
    difference:
      (wanted.args === undefined ? undefined : mismatch(args, wanted.args, 'args')) ?? validate?.(args, 'args'),
  };
}

const gaveError = ({ error }: ToolCall): Comparison => ({ difference: `it gave the error ${quoted(error)}` });

function compareError(call: ToolCall, { error }: Written): Comparison {
  if (error === undefined) return {};
  if (hasErred(call)) return error ? {} : gaveError(call);
  if (hasSucceeded(call)) return error ? { difference: 'it gave no error' } : {};
  const why = call.unmarked ? 'its message format has no mark for an error' : 'the reply has no result for it';
  return {
    doubt: `whether \`${call.name}\` gave an error cannot be told, because ${why}. Return \`toolCalls\` with a \`result\` or an \`error\` on each.`,
  };
}

function compareResult(call: ToolCall, { result: wanted }: Written): Comparison {
  if (wanted === undefined) return {};
  if (call.result === undefined && hasErred(call)) return gaveError(call);
  // Most formats carry a result as text.
  const result = typeof wanted === 'string' ? call.result : decoded(call.result);
  const isOtherNotation = typeof wanted === 'object' && typeof result === 'string' && /^\s*[[{]/.test(result);
  if (result === undefined || isOtherNotation || findUnread(result))
    return {
      doubt: `the result of \`${call.name}\` was not understood (${quoted(result)}). Return it under \`result\`, as a value or as JSON.`,
    };
  return { difference: mismatch(result, wanted, 'result') };
}

export async function prepare(written: Written): Promise<Wanted> {
  const validate = written.schema && (await loadValidator(written.schema));
  return {
    ...written,
    hasName: isCallOf(written.name),
    compare(call) {
      const parts = [
        compareArguments(call, written, validate),
        compareError(call, written),
        compareResult(call, written),
      ];
      return parts.find(({ difference }) => difference) ?? parts.find(({ doubt }) => doubt) ?? {};
    },
  };
}
