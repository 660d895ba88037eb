import * as z from 'zod';
import { type Grader, publicCase } from '../records/case.js';
import { targetOf } from '../records/suite.js';
import { strict } from '../records/validate.js';
import type { Functions } from './functions.js';
import { defineGrader, quoted, requireUnderstood, unreadKeys } from './grader.js';

const text = z.string().min(1).optional();
const options = strict({ module: text, python: text, interpreter: text }).refine(
  ({ module, python }) => !module !== !python,
  'give one of `module` and `python`',
);

const returned = z.union([
  z.boolean().transform((pass) => ({ pass, score: null, reason: null })),
  z.object({ pass: z.boolean(), score: z.number().nullish(), reason: z.string().nullish() }),
]);

function poolOf(written: z.infer<typeof options>, functions: Functions, { file }: Grader) {
  const target = targetOf(written);
  if (!target) throw new Error('give one of `module` and `python`');
  return functions.poolOf(target, file, written.interpreter);
}

export const custom = defineGrader({
  options,
  check: (written, { functions, signal }, grader) => poolOf(written, functions, grader).check(signal),
  async grade(written, subject, context, grader) {
    const unread = unreadKeys(subject.reply);
    const { value, thrown, used } = await poolOf(written, context.functions, grader).call(
      { case: publicCase(subject.case), reply: subject.reply },
      context.cwd,
      context,
      unread.length ? unread : undefined,
    );
    if (thrown) throw new Error(`the function threw ${thrown.message}`);
    const { data } = returned.safeParse(value);
    if (!data)
      throw new Error(`the function must return true, false or { pass, score, reason }, and returned ${quoted(value)}`);
    if (data.pass !== grader.not) requireUnderstood(subject.reply, ...unread.filter((key) => used?.includes(key)));
    return {
      pass: data.pass,
      score: data.score ?? undefined,
      reason: data.reason ?? `the function returned ${data.pass}`,
    };
  },
});
