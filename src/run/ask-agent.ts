import { randomUUID } from 'node:crypto';
import type { Answered, OpenAgent } from '../agents/open-agent.js';
import { CallError } from '../io/errors.js';
import type { Case } from '../schema/case.js';
import type { Reply, ToolCall } from '../schema/reply.js';
import { converse, type Turn } from './conversation.js';
import type { TrialContext } from './session.js';
import { watchAgent } from './watch-agent.js';
import type { Workspace } from './workspace.js';

/** Puts one trial's request, or its turns, to the agent. Each call is charged, and tried again after an outage. */
export async function askAgent(
  agent: OpenAgent,
  item: Case,
  { trial, seconds, workspace, replay }: { trial: number; seconds: number; workspace?: Workspace; replay?: ToolCall[] },
  context: TrialContext,
): Promise<Answered> {
  const { retrier, budget, overhead, signal, model, calls } = context;
  const { id, category, environment = null } = item;
  const replies: Reply[] = [];
  let conversation = '';
  const ask = ({ number, input = null, seconds: left, before }: Turn) =>
    retrier.call(async (tries) => {
      if (number === 1) conversation = randomUUID();
      if (number === 1 && tries) await workspace?.reset();
      const request = { id, category, input, environment, trial, workspace: workspace?.folder ?? null, replay };
      try {
        const call = { seconds: left, signal, conversation, model };
        const answered = await (calls
          ? watchAgent(calls, (watching) => agent.ask(request, { ...call, ...watching }, before), left, context)
          : agent.ask(request, call, before));
        replies.push(answered.reply);
        if (!answered.charged) budget.charge(answered.reply);
        return answered;
      } catch (error) {
        const spent = error instanceof CallError ? error.details.spent : undefined;
        if (spent) overhead.push(spent);
        budget.add(spent);
        throw error;
      }
    });
  try {
    return await converse(item, seconds, ask);
  } catch (error) {
    overhead.push(...replies);
    throw error;
  }
}
