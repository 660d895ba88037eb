import * as z from 'zod';
import { isObject, withoutNulls } from '../io/json.js';
import { strict } from '../io/validate.js';
import { type Grader, publicCase } from '../schema/case.js';
import { placeSchema } from '../schema/place.js';
import { parseTarget } from '../schema/suite.js';
import { defineGrader, quoted, requireUnderstood, unreadKeys } from './grader.js';
import type { GraderWorkers } from './workers.js';

const text = z.string().min(1).optional();
const options = strict({ module: text, python: text, interpreter: text }).refine(
  ({ module, python }) => !module !== !python,
  'give one of `module` and `python`',
);

const returned = z.union([
  z.boolean().transform((pass) => ({ pass, score: null, reason: null, turn: null, at: null })),
  z.object({
    pass: z.boolean(),
    score: z.number().nullish(),
    reason: z.string().nullish(),
    turn: z.int().positive().nullish().catch(null),
    // A verdict is worth more than its place, so a place that cannot be read does not cost it.
    at: z.preprocess((at) => (isObject(at) ? withoutNulls(at) : at), placeSchema.nullish()).catch(null),
  }),
]);

function findPool(written: z.infer<typeof options>, workers: GraderWorkers, { file }: Grader, holdout = false) {
  const target = parseTarget(written);
  if (!target) throw new Error('give one of `module` and `python`');
  return workers.findPool(target, file, written.interpreter, holdout);
}

export const custom = defineGrader({
  options,
  runsCode: true,
  check: (written, { workers, signal }, grader) => findPool(written, workers, grader).check(signal),
  async grade(written, subject, context, grader) {
    const unread = unreadKeys(subject.reply);
    const pool = findPool(written, context.workers, grader, subject.case.bank === 'holdout');
    const { value, thrown, used } = await pool.call(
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
      turn: subject.reply.turns && (data.turn ?? undefined),
      at: data.at ?? undefined,
    };
  },
});
