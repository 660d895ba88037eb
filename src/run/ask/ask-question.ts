import { findFailure, secondsIfLive } from '../../calls/failures.js';
import type { Role } from '../../calls/record.js';
import type { Question } from '../../graders/grader.js';
import { buildJudgePrompt, JUDGE_SECONDS, readVerdict } from '../../graders/judging.js';
import { CallError, type Spend } from '../../io/errors.js';
import { askModel } from '../../models/ask-model.js';
import type { Send } from '../../models/provider.js';
import type { Deadline } from '../../process/deadline.js';
import type { ModelSettings, Suite } from '../../schema/suite.js';
import type { TrialContext } from '../session/session.js';
import { makeAttempt } from './attempt.js';

type Asker = Exclude<Role, 'agent'>;

/** A call of our own client, with its retries. It is counted before it is read, and an answer that `read` refuses is not cached. */
function callAndRead<Response extends Spend & { seconds: number }, Answer>(
  role: Asker,
  { settings }: Suite,
  context: TrialContext,
  call: (deadline: Deadline & { send?: Send }) => Promise<Response>,
  read: (response: Response) => Answer,
): Promise<Answer> {
  const deadline = { seconds: Math.max(JUDGE_SECONDS, settings.timeout), signal: context.signal };
  return context.retrier.call(() =>
    makeAttempt(role, context, async (attempt, line) => {
      const response = await call({ ...deadline, send: line?.send })
        .finally(() => line?.close())
        .catch((error: unknown) => {
          throw findFailure(attempt) ?? error;
        });
      secondsIfLive(attempt, response.seconds, deadline.seconds);
      attempt.reported = { tokens: response.tokens, cost: response.cost };
      return read(response);
    }),
  );
}

const aboutSchemas = /json[_ ]?schema|response_format|output_(format|config)|structured.output/i;

function suggestPlainJson(error: unknown, role: Asker, { output }: ModelSettings): unknown {
  if (!(error instanceof CallError) || output === 'json' || !aboutSchemas.test(error.message)) return error;
  const key = role === 'judge' ? 'judge' : 'simulatedUser';
  const message = `${error.message.replace(/\.?$/, '.')} If this provider has no JSON Schema mode, set \`${key}: { output: json }\`.`;
  return new CallError(error.fault, message, error.details);
}

/** Puts a question to a judge, a simulated user or its review. A failed call is a `CallError`, and an unusable answer is not. */
export async function askQuestion<Answer>(
  role: Asker,
  question: Question<Answer>,
  model: ModelSettings,
  suite: Suite,
  context: TrialContext,
): Promise<Answer> {
  const prompt = buildJudgePrompt(question, model);
  return callAndRead(
    role,
    suite,
    context,
    (deadline) => askModel(model, prompt, deadline, suite.settings.prices),
    (completion) => readVerdict(question, completion, role === 'judge' ? undefined : ['the model', 'answer']),
  ).catch((error: unknown) => {
    throw suggestPlainJson(error, role, model);
  });
}

/** Gives one vector for each text. It is paid for, retried and cached as a judge's verdict is. */
export async function askEmbedder(
  texts: string[],
  model: ModelSettings,
  suite: Suite,
  context: TrialContext,
): Promise<number[][]> {
  const { embedTexts, readVectors } = await import('../../models/embed.js');
  return callAndRead(
    'judge',
    suite,
    context,
    (deadline) => embedTexts(model, texts, deadline, suite.settings.prices),
    ({ answer }) => readVectors(answer, texts.length, model.model),
  );
}
