import type { Answered } from '../../agents/open-agent.js';
import { type Question, requireUnderstood } from '../../graders/grader.js';
import { buildJudgePrompt, JUDGE_SECONDS, judgeModel, readVerdict } from '../../graders/judging.js';
import { CallError, ConfigError, errorMessage } from '../../io/errors.js';
import { withoutNulls } from '../../io/json.js';
import type { Brief } from '../../schema/case.js';
import type { Turn } from '../../schema/reply.js';
import type { ModelSettings, Suite } from '../../schema/suite.js';
import { type SimulatorFigures, totalSpend } from '../../schema/trial.js';
import type { User } from '../ask/conversation.js';
import type { TrialContext } from '../session/session.js';
import { askForMessage, askForReview } from './prompts.js';

/** How often a model is asked before an answer that cannot be used is an error. */
const TRIES = 3;

export function findSimulatorModel({ settings }: Pick<Suite, 'settings'>): ModelSettings | undefined {
  const { provider, model, baseUrl, apiKeyEnv, headers, temperature, maxTokens } = settings.simulatedUser;
  return judgeModel(
    settings.judge,
    withoutNulls({ provider, model, baseUrl, apiKeyEnv, headers, temperature, maxTokens }),
  );
}

export function requireSimulatorModel(suite: Suite): ModelSettings {
  const model = findSimulatorModel(suite);
  if (model) return model;
  throw new ConfigError(
    'a case needs a model to play its user. Add `simulatedUser: { provider: openai, model: NAME }`, or a `judge`, to the suite.',
    suite.source.at(['simulatedUser']),
  );
}

/** Plays the user in the conversations of one trial, and reviews them. None of its failures is the agent's. */
export class SimulatedUser {
  readonly figures: SimulatorFigures = {
    conversations: 0,
    reviewed: 0,
    discarded: 0,
    failed: 0,
    tokens: null,
    cost: null,
  };
  private done = false;

  constructor(
    private readonly suite: Suite,
    private readonly brief: Brief,
    private readonly opening: unknown,
    private readonly context: TrialContext,
  ) {}

  async next(turns: Turn[]): ReturnType<User['next']> {
    const last = turns.at(-1);
    if (!last) {
      this.done = false;
      this.figures.conversations++;
      if (typeof this.opening === 'string') return { message: this.opening };
    }
    if (this.done) return { endedBy: 'user' };
    if (turns.length >= (this.brief.maxTurns ?? this.suite.settings.simulatedUser.maxTurns))
      return { endedBy: 'maxTurns' };
    try {
      if (last) requireUnderstood(last, 'output');
    } catch (error) {
      throw new CallError('unusable', `the simulated user has nothing to answer: ${errorMessage(error)}`);
    }
    const { message, done } = await this.ask(askForMessage(this.brief, turns), 'the simulated user');
    this.done = done;
    return message.trim() ? { message } : { endedBy: 'user' };
  }

  /** Gives the reason if the user left the brief. */
  async review({ reply, endedBy }: Pick<Answered, 'reply' | 'endedBy'>): Promise<string | undefined> {
    if (!this.suite.settings.simulatedUser.review) return undefined;
    const question = askForReview(this.brief, reply.turns ?? [], endedBy !== 'user');
    const { faithful, reason } = await this.ask(question, 'the review of the simulated user');
    this.figures.reviewed++;
    if (faithful) return undefined;
    this.figures.discarded++;
    return reason.trim() || 'the review gave no reason.';
  }

  private async ask<Answer>(question: Question<Answer>, who: string): Promise<Answer> {
    const { model, retrier, overhead, signal } = this.context;
    const [settings, prompt] = [requireSimulatorModel(this.suite), buildJudgePrompt(question)];
    const deadline = { seconds: Math.max(JUDGE_SECONDS, this.suite.settings.timeout), signal };
    const fail = (error: unknown) => {
      signal.throwIfAborted();
      this.figures.failed++;
      // Any other kind of fault would fail the agent, or make it start again.
      const fault = error instanceof CallError && error.fault === 'fatal' ? 'fatal' : 'unusable';
      return new CallError(fault, `${who} failed: ${errorMessage(error)}`);
    };
    for (let tries = 1; ; tries++) {
      const completion = await retrier
        .call(() => model(settings, prompt, deadline))
        .catch((error: unknown) => Promise.reject(fail(error)));
      overhead.push(completion);
      Object.assign(this.figures, totalSpend([this.figures, completion.paid ?? completion]));
      try {
        return readVerdict(question, completion, ['the model', 'answer']);
      } catch (error) {
        completion.discard?.();
        if (tries === TRIES) throw fail(`after ${TRIES} tries, ${errorMessage(error)}`);
      }
    }
  }
}
