import type { Answered } from '../../agents/open-agent.js';
import { paid } from '../../calls/cost.js';
import { type Question, requireUnderstood } from '../../graders/grader.js';
import { judgeModel } from '../../graders/judging.js';
import { CallError, ConfigError, errorMessage } from '../../io/errors.js';
import { withoutNulls } from '../../io/json.js';
import type { Brief } from '../../schema/case.js';
import type { Turn } from '../../schema/reply.js';
import type { ModelSettings, Suite } from '../../schema/suite.js';
import { countConversations, type SimulatorFigures, totalSpend } from '../../schema/trial.js';
import { askQuestion } from '../ask/ask-question.js';
import type { User } from '../ask/conversation.js';
import type { TrialContext } from '../session/session.js';
import { askForMessage, askForReview } from './prompts.js';

/** How often a model is asked before an answer that cannot be used is an error. */
const TRIES = 3;

const speakers = { 'simulated user': 'the simulated user', review: 'the review of the simulated user' };

export function findSimulatorModel({ settings }: Pick<Suite, 'settings'>): ModelSettings | undefined {
  const { provider, model, baseUrl, apiKeyEnv, headers, temperature, maxTokens, output } = settings.simulatedUser;
  return judgeModel(
    settings.judge,
    withoutNulls({ provider, model, baseUrl, apiKeyEnv, headers, temperature, maxTokens, output }),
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
  private readonly counts = { conversations: 0, reviewed: 0, discarded: 0, failed: 0 };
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
      this.counts.conversations++;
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
    const { message, done } = await this.ask(askForMessage(this.brief, turns), 'simulated user');
    this.done = done;
    return message.trim() ? { message } : { endedBy: 'user' };
  }

  /** Gives the reason if the user left the brief. */
  async review({ reply, endedBy }: Pick<Answered, 'reply' | 'endedBy'>): Promise<string | undefined> {
    if (!this.suite.settings.simulatedUser.review) return undefined;
    const question = askForReview(this.brief, reply.turns ?? [], endedBy !== 'user');
    const { faithful, reason } = await this.ask(question, 'review');
    this.counts.reviewed++;
    if (faithful) return undefined;
    this.counts.discarded++;
    return reason.trim() || 'the review gave no reason.';
  }

  /** What it has done and cost, added to the figures of the stored trial that it went on from, if there is one. */
  sumUp(earlier?: SimulatorFigures): SimulatorFigures {
    const answers = this.context.attempts.filter(({ role, reported }) => reported && role in speakers);
    const now = { ...this.counts, ...totalSpend(answers.map(paid)) };
    return earlier ? countConversations([{ simulator: { ...earlier, failed: 0 } }, { simulator: now }]) : now;
  }

  private async ask<Answer>(question: Question<Answer>, role: keyof typeof speakers): Promise<Answer> {
    const { suite, context } = this;
    const settings = requireSimulatorModel(suite);
    for (let tries = 1; ; tries++) {
      try {
        return await askQuestion(role, question, settings, suite, context);
      } catch (error) {
        context.signal.throwIfAborted();
        const answered = !(error instanceof CallError);
        if (answered && tries < TRIES) continue;
        this.counts.failed++;
        // Any other kind of fault would fail the agent, or make it start again.
        const fault = !answered && error.fault === 'fatal' ? 'fatal' : 'unusable';
        const problem = `${answered ? `after ${TRIES} tries, ` : ''}${errorMessage(error)}`;
        throw new CallError(fault, `${speakers[role]} failed: ${problem}`);
      }
    }
  }
}
