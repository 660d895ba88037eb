import { decoded, tryExactJson } from '../io/exact-json.js';
import { tooDeep } from '../io/json.js';
import { limits } from '../io/limits.js';
import { strict } from '../io/validate.js';
import type { Grader } from '../schema/case.js';
import { anyValue, defineGrader, type Outcome, quoted, readOutput, type Subject } from './grader.js';
import { mismatch } from './includes.js';

/** Grades the output as JSON. Text that is not JSON fails, and never satisfies `not`. */
export function onJson(
  { reply }: Subject,
  { not }: Grader,
  parse: (text: string) => unknown,
  grade: (value: unknown) => Outcome,
): Outcome {
  const output = readOutput(reply);
  const value = typeof output === 'string' ? parse(output) : output;
  if (tooDeep(value))
    throw new Error(`the output is nested more than ${limits.nesting} levels deep, which is the limit.`);
  if (value !== undefined) return grade(value);
  const reason = `the output is not JSON: ${quoted(output)}`;
  if (not) throw new Error(reason);
  return { pass: false, reason };
}

export function including(actual: unknown, value: unknown, name: string): Outcome {
  // From a CSV cell the wanted value comes as text.
  const problem = actual === value ? undefined : mismatch(actual, decoded(value), name);
  return { pass: !problem, reason: problem ?? `the ${name} includes ${quoted(value)}` };
}

export const json = defineGrader({
  options: strict({ value: anyValue }),
  defaultsToExpected: true,
  readsText: true,
  grade: ({ value }, subject, _context, grader) =>
    onJson(subject, grader, tryExactJson, (output) => including(output, value, 'output')),
});
