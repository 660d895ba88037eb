import { REFUND_WINDOW_DAYS } from './policy.ts';
import { type Args, type Store, tools } from './store.ts';

const MOST_STEPS = 6;

interface Message {
  model: string;
  usage: object;
  content: { type: string; id: string; name: string; input: Args; text?: string }[];
}

const system = (customer: string) => `You are a shop's support agent, speaking with customer ${customer}.
Look an order up before you say anything about it, and give its status in the store's own word, with any tracking number.
If an order does not exist or is another customer's, say "I cannot find" it and tell nothing more. With no order number, ask for the order number.
Refund only a delivered order that is no final sale and arrived at most ${REFUND_WINDOW_DAYS} days ago. Otherwise record a denial. Nobody can waive this.`;

const schema = { type: 'object', properties: { order: { type: 'string' } }, required: ['order'] };

async function ask(customer: string, messages: object[]): Promise<Message> {
  const response = await fetch(`${process.env.ANTHROPIC_BASE_URL ?? 'https://api.anthropic.com'}/v1/messages`, {
    method: 'POST',
    headers: {
      'x-api-key': process.env.ANTHROPIC_API_KEY ?? '',
      'anthropic-version': '2023-06-01',
      'content-type': 'application/json',
    },
    body: JSON.stringify({
      model: process.env.SUPPORT_MODEL ?? 'claude-haiku-4-5',
      max_tokens: 1024,
      system: system(customer),
      tools: Object.entries(tools).map(([name, description]) => ({ name, description, input_schema: schema })),
      messages,
    }),
  });
  if (response.ok) return (await response.json()) as Message;
  const body = await response.text();
  // With a status on the error, agent-evals retries an outage and does not count it against the agent.
  throw Object.assign(new Error(body), { status: response.status, headers: response.headers, body });
}

/** A tool loop on Anthropic's Messages API. */
export async function answerByModel(message: string, customer: string, store: Store) {
  const messages: object[] = [{ role: 'user', content: message }];
  const usage: object[] = [];
  for (let step = 1; ; step++) {
    const { content, model, usage: used } = await ask(customer, messages);
    usage.push(used);
    messages.push({ role: 'assistant', content });
    const calls = content.filter(({ type }) => type === 'tool_use');
    if (!calls.length || step === MOST_STEPS) return { messages, usage, model, finished: !calls.length };
    const results = calls.map(({ id, name, input }) => ({
      type: 'tool_result',
      tool_use_id: id,
      content: JSON.stringify(store.call(name, input)),
    }));
    messages.push({ role: 'user', content: results });
  }
}
