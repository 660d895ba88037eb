import pLimit from 'p-limit';
import { checkGraders } from '../graders/check-graders.js';
import { decideStatus } from '../graders/grade-reply.js';
import { gradeTrial } from '../run/grade/grade-trial.js';
import { safeGrade } from '../run/journal/stored-trial.js';
import { redactor } from '../run/secrets/redact.js';
import { openSession } from '../run/session/session.js';
import type { Suite } from '../schema/suite.js';
import type { LabelledAnswer } from './join-labels.js';

/** `judge` is absent where the judge gave no verdict. */
export type JudgedAnswer = LabelledAnswer & { judge?: boolean; reason: string };

/** Puts each answer to its judges as they are now. It passes if all of them pass it. */
export async function askJudges(suite: Suite, answers: LabelledAnswer[], signal: AbortSignal): Promise<JudgedAnswer[]> {
  const session = openSession(suite, signal, suite.settings.budget);
  const redact = redactor(suite);
  const ask = async (answer: LabelledAnswer): Promise<JudgedAnswer> => {
    const { item, reply, diff } = answer.first;
    if (session.stopper.stopped)
      return { ...answer, reason: redact(session.stopper.findings(true).at(-1)?.message ?? 'not graded') };
    // Only the judges count here, and not whether the agent finished or passed its own checks.
    const stored = { reply: { ...reply, finished: undefined, criteria: undefined }, diff };
    const grades = await gradeTrial(suite, item, stored, session.createContext());
    const { status } = decideStatus(grades, []);
    const reason = grades.map((grade) => safeGrade(grade, redact).reason).join(' ');
    return { ...answer, judge: status === 'error' ? undefined : status === 'pass', reason };
  };
  try {
    const graders = answers.flatMap(({ first }) => first.item.graders);
    await checkGraders(graders, suite, session.createContext());
    return await pLimit(suite.settings.concurrency).map(answers, ask);
  } finally {
    session.close();
  }
}
