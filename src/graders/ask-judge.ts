import * as z from 'zod';
import type { JsonObject } from '../io/json.js';
import type { Grader } from '../schema/case.js';
import type { Context, ModelChoice, Question, Subject } from './grader.js';
import { NOT_SHOWN, separateFiles } from './judged-files.js';

const UNSEEN = `You cannot see a file that the data gives only as "${NOT_SHOWN}", or only by a description in brackets, such as its type and size. Never guess \
what it holds. Set "needsUnseenFile" to true if your verdict depends on that, and to false if not.`;

interface JudgeQuestion<Verdict> extends Question<Verdict> {
  verdict: z.ZodType<Verdict> & Pick<z.ZodObject, 'shape'>;
  /** Cuts long texts, once the files have been taken out of them. */
  shorten?: (data: JsonObject) => JsonObject;
}

/** Asks a grader's judge, and shows it the files. One that needs a file which cannot be shown gives no verdict. */
export async function askJudge<Verdict>(
  { instructions, data: written, verdict, shorten = (data) => data }: JudgeQuestion<Verdict>,
  subject: Subject,
  context: Context,
  { options, turn }: Grader,
): Promise<Verdict> {
  const { data, files, incomplete } = separateFiles(written, subject, turn);
  const model = options.model as ModelChoice;
  const question = { instructions, data: shorten(data), verdict, files };
  if (!incomplete) return context.judge(question, model);
  const { needsUnseenFile, ...answer } = await context.judge(
    {
      ...question,
      instructions: `${instructions}\n${UNSEEN}`,
      verdict: z.object({ ...verdict.shape, needsUnseenFile: z.boolean() }),
    },
    model,
  );
  if (needsUnseenFile)
    throw new Error(
      'the judge needs a file that it could not be shown, such as one of which the gateway kept only a description. Return that file in the reply’s `output` or `context`.',
    );
  return verdict.parse(answer);
}
