import { findFailure, secondsIfLive } from '../../calls/failures.js';
import type { Role } from '../../calls/record.js';
import type { Question } from '../../graders/grader.js';
import { buildJudgePrompt, JUDGE_SECONDS, readVerdict } from '../../graders/judging.js';
import { askModel } from '../../models/ask-model.js';
import type { ModelSettings, Suite } from '../../schema/suite.js';
import type { TrialContext } from '../session/session.js';
import { makeAttempt } from './attempt.js';

/** Puts a question to a judge, a simulated user or its review. A failed call is a `CallError`, and an unusable answer is not. */
export function askQuestion<Answer>(
  role: Exclude<Role, 'agent'>,
  question: Question<Answer>,
  model: ModelSettings,
  { settings }: Suite,
  context: TrialContext,
): Promise<Answer> {
  const prompt = buildJudgePrompt(question);
  const deadline = { seconds: Math.max(JUDGE_SECONDS, settings.timeout), signal: context.signal };
  return context.retrier.call(() =>
    makeAttempt(role, context, async (attempt, line) => {
      const completion = await askModel(model, prompt, { ...deadline, send: line?.send }, settings.prices)
        .finally(() => line?.close())
        .catch((error: unknown) => {
          throw findFailure(attempt) ?? error;
        });
      secondsIfLive(attempt, completion.seconds, deadline.seconds);
      attempt.reported = { tokens: completion.tokens, cost: completion.cost };
      return readVerdict(question, completion, role === 'judge' ? undefined : ['the model', 'answer']);
    }),
  );
}
