import { createContext, Script } from 'node:vm';
import * as z from 'zod';
import { CallError, errorMessage } from '../io/errors.js';
import { limits } from '../io/limits.js';

export const patternOptions = {
  pattern: z.union([z.string().min(1), z.number().transform(String)]),
  flags: z
    .string()
    .regex(/^[gimsuv]*$/, 'use only the flags i, m, s, u and v')
    .optional(),
};

export const compile = ({ pattern, flags = '' }: { pattern: string; flags?: string }): RegExp =>
  new RegExp(pattern, flags.replace('g', ''));

/** Syntax of other languages that JavaScript takes for plain letters, so that the pattern never matches what was meant. */
function foreignSyntax({ pattern, flags = '' }: { pattern: string; flags?: string }): string | undefined {
  if (/[uv]/.test(flags)) return undefined;
  for (const [escape, letter = ''] of pattern.matchAll(/\\(u\{|.)/gs)) {
    if (/^([pP]|u\{)$/.test(letter)) return `${escape} needs \`flags: u\``;
    if (/^[AZz]$/.test(letter)) return `JavaScript has no ${escape}. Write ${letter === 'A' ? '^' : '$'}`;
    if (/^(?![bBcdDfknrsStuvwWx])[a-zA-Z]$/.test(letter))
      return `JavaScript has no ${escape}, and would match the letter ${letter}`;
  }
  return /\[:[a-z]+:\]/.test(pattern)
    ? 'JavaScript has no classes such as [:digit:]. Write \\d, \\s or a range'
    : undefined;
}

export function compiles(options: { pattern: string; flags?: string }, context: z.RefinementCtx): void {
  const foreign = foreignSyntax(options);
  if (foreign) context.addIssue({ code: 'custom', path: ['pattern'], message: `${foreign}.` });
  try {
    compile(options);
  } catch (error) {
    context.addIssue({
      code: 'custom',
      path: ['pattern'],
      message: `${errorMessage(error)}. It is JavaScript's syntax: options such as (?i) go in \`flags\`.`,
    });
  }
}

const script = new Script('work()');
let sandbox: { work?: () => unknown } | undefined;

/** Runs users' patterns under a time limit. One that runs away would do so on every trial, so it stops the run. */
export function bounded<T>(what: string, work: () => T): T {
  sandbox ??= createContext({});
  sandbox.work = work;
  try {
    return script.runInContext(sandbox, { timeout: limits.patternSeconds * 1000 }) as T;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error;
    throw new CallError(
      'fatal',
      `${what} ran for over ${limits.patternSeconds} s on one output, which is the limit. Rewrite it without nested repetition.`,
    );
  }
}
