import { randomUUID } from 'node:crypto';
import type { Answered, OpenAgent } from '../../agents/open-agent.js';
import type { Attempt } from '../../calls/record.js';
import type { Case } from '../../schema/case.js';
import type { AgentRequest, ToolCall } from '../../schema/reply.js';
import { makeAttempt } from './attempt.js';
import { Conversation, type TurnRequest, type User } from './conversation.js';
import type { TrialContext } from '../session/session.js';
import { watchAgent } from './watch-agent.js';
import type { Workspace } from './workspace.js';

export interface Asking {
  trial: number;
  seconds: number;
  workspace?: Workspace;
  replay?: ToolCall[];
  /** Set where the case is a conversation that takes place now. */
  user?: User;
  afterTurn?: (soFar: Answered) => Promise<void>;
}

/**
 * Puts one trial's request, or its conversation, to the agent. After an outage it starts again from the beginning, as
 * an agent that keeps state may already have acted on the message that failed. `attempts` are those that gave the reply.
 */
export function askAgent(
  agent: OpenAgent,
  item: Case,
  { trial, seconds, workspace, replay, user, afterTurn = () => Promise.resolve() }: Asking,
  context: TrialContext,
): Promise<Answered & { attempts: Attempt[] }> {
  const { id, category, bank, stubs, input = null, environment = null } = item;
  const { retrier, partial } = context;
  const request = { id, category, input, environment, trial, workspace: workspace?.folder ?? null, replay };
  let first = 0;
  return retrier.repeat(async (tries) => {
    if (tries) await workspace?.reset();
    context.gateway?.startAgain(tries ? context.attempts.slice(first) : []);
    first = context.attempts.length;
    const attempts: Attempt[] = [];
    const call = (asked: AgentRequest, turn: Pick<TurnRequest, 'seconds' | 'before'>) =>
      retrier.once(() =>
        makeAttempt('agent', context, (attempt, line) => {
          attempts.push(attempt);
          return watchAgent(
            (watching) => agent.ask(asked, { ...watching, stubs, holdout: bank === 'holdout' }, turn.before, item),
            turn.seconds,
            attempt,
            line,
            context,
          );
        }),
      );
    if (!user) return { ...(await call(request, { seconds, before: Array.isArray(input) ? [input] : [] })), attempts };
    const talk = new Conversation();
    const conversation = randomUUID();
    const ask = (turn: TurnRequest) =>
      call({ ...request, input: turn.input, conversation, previous: turn.previous }, turn);
    try {
      return { ...(await talk.run(user, seconds, ask, afterTurn)), attempts };
    } catch (error) {
      if (talk.soFar) partial.push(talk.soFar);
      throw error;
    } finally {
      agent.endConversation?.(conversation);
    }
  });
}
