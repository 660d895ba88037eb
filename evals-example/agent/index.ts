import { hash } from 'node:crypto';
import type { Agent, AgentRequest } from 'agent-evals';
import { answerByModel } from './model.ts';
import { answerByRules } from './policy.ts';
import { Store } from './store.ts';

/** With FLAKY_SEED set, the policy slips on 3% of trials, as a model might. The same seed gives the same slips. */
function slips({ id, trial }: AgentRequest): boolean {
  const seed = process.env.FLAKY_SEED;
  return seed !== undefined && hash('sha256', `${seed} ${id} ${trial}`, 'buffer').readUInt16BE() < 0.03 * 2 ** 16;
}

const agent: Agent = async (request) => {
  const [message, customer, store] = [String(request.input), 'c1', new Store()];
  const reply = process.env.ANTHROPIC_API_KEY
    ? await answerByModel(message, customer, store)
    : {
        output: slips(request) ? 'Sorry, could you say that again?' : answerByRules(message, customer, store),
        model: 'none (a rule-based policy, as ANTHROPIC_API_KEY is not set)',
        // Words stand in for tokens, so that a budget can be tried.
        tokens: message.split(' ').length,
        cost: 0,
      };
  return { ...reply, toolCalls: store.calls, state: store.orders };
};

export default agent;
