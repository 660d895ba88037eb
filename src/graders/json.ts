import { decoded, tooDeep, tryJson } from '../records/json.js';
import { limits } from '../records/limits.js';
import { strict } from '../records/validate.js';
import { anyValue, defineGrader, evidence, type Outcome, quoted, type Subject } from './grader.js';
import { mismatch } from './includes.js';

/** Grades the output as JSON. One that is not JSON fails. */
export function onJson({ reply }: Subject, grade: (value: unknown) => Outcome): Outcome {
  const output = evidence(reply.output, 'output');
  const value = typeof output === 'string' ? tryJson(output) : output;
  if (tooDeep(value))
    throw new Error(`the output is nested more than ${limits.nesting} levels deep, which is the limit.`);
  return value === undefined ? { pass: false, reason: `the output is not JSON: ${quoted(output)}` } : grade(value);
}

export function including(actual: unknown, value: unknown, name: string): Outcome {
  // From a CSV cell the wanted value comes as text.
  const problem = actual === value ? undefined : mismatch(actual, decoded(value), name);
  return { pass: !problem, reason: problem ?? `the ${name} includes ${quoted(value)}` };
}

export const json = defineGrader({
  options: strict({ value: anyValue }),
  defaultsToExpected: true,
  grade: ({ value }, subject) => onJson(subject, (output) => including(output, value, 'output')),
});
