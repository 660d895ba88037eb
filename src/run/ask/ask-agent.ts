import { randomUUID } from 'node:crypto';
import type { Answered, OpenAgent } from '../../agents/open-agent.js';
import { CallError } from '../../io/errors.js';
import type { Case } from '../../schema/case.js';
import type { AgentRequest, ToolCall } from '../../schema/reply.js';
import { Conversation, type TurnRequest, type User } from './conversation.js';
import type { TrialContext } from '../session/session.js';
import { watchAgent } from './watch-agent.js';
import type { Workspace } from './workspace.js';

export interface Asking {
  trial: number;
  seconds: number;
  workspace?: Workspace;
  replay?: ToolCall[];
  /** Set where the case is a conversation that is held now. */
  user?: User;
  afterTurn?: (soFar: Answered) => Promise<void>;
}

/** One try of one call of the agent, charged to the budget. */
async function callAgent(
  agent: OpenAgent,
  request: AgentRequest,
  { seconds, before }: Pick<TurnRequest, 'seconds' | 'before'>,
  context: TrialContext,
): Promise<Answered> {
  const { budget, overhead, signal, model, calls } = context;
  try {
    const call = { seconds, signal, model };
    const answered = await (calls
      ? watchAgent(calls, (watching) => agent.ask(request, { ...call, ...watching }, before), seconds, context)
      : agent.ask(request, call, before));
    if (!answered.charged) budget.charge(answered.reply);
    return answered;
  } catch (error) {
    const spent = error instanceof CallError ? error.details.spent : undefined;
    if (spent) overhead.push(spent);
    budget.add(spent);
    throw error;
  }
}

/**
 * Puts one trial's request, or its conversation, to the agent. After an outage it starts again from the beginning, as
 * an agent that keeps state may already have acted on the message that failed.
 */
export function askAgent(
  agent: OpenAgent,
  { id, category, input = null, environment = null }: Case,
  { trial, seconds, workspace, replay, user, afterTurn = () => Promise.resolve() }: Asking,
  context: TrialContext,
): Promise<Answered> {
  const { retrier, overhead, partial } = context;
  const request = { id, category, input, environment, trial, workspace: workspace?.folder ?? null, replay };
  return retrier.repeat(async (tries) => {
    if (tries) await workspace?.reset();
    if (!user) {
      const before = Array.isArray(input) ? [input] : [];
      return retrier.once(() => callAgent(agent, request, { seconds, before }, context));
    }
    const [held, conversation] = [new Conversation(), randomUUID()];
    const ask = (turn: TurnRequest) =>
      retrier.once(() =>
        callAgent(agent, { ...request, input: turn.input, conversation, previous: turn.previous }, turn, context),
      );
    try {
      return await held.hold(user, seconds, ask, afterTurn);
    } catch (error) {
      const { soFar } = held;
      if (soFar) {
        overhead.push(soFar.reply);
        partial.push(soFar);
      }
      throw error;
    } finally {
      agent.endConversation?.(conversation);
    }
  });
}
