// A tool loop on OpenAI's Chat Completions. It knows nothing of agent-evals, and returns only its text.
const system =
  'You help a shop’s customers. Look an order up first, and say its status. Cancel only an order that is packed.';
const statuses = { A100: 'packed', A200: 'shipped' };
const actions = { get_order: ({ order }) => statuses[order] ?? 'unknown', cancel_order: () => 'cancelled' };

const parameters = { type: 'object', properties: { order: { type: 'string' } }, required: ['order'] };
const tools = Object.keys(actions).map((name) => ({ type: 'function', function: { name, parameters } }));

export default async function agent({ input }) {
  const messages = [
    { role: 'system', content: system },
    { role: 'user', content: input },
  ];
  for (;;) {
    const response = await fetch(`${process.env.OPENAI_BASE_URL ?? 'https://api.openai.com/v1'}/chat/completions`, {
      method: 'POST',
      headers: { authorization: `Bearer ${process.env.OPENAI_API_KEY}`, 'content-type': 'application/json' },
      body: JSON.stringify({ model: 'gpt-5.4-mini', tools, messages }),
    });
    if (!response.ok) throw new Error(await response.text());
    const { message } = (await response.json()).choices[0];
    if (!message.tool_calls?.length) return message.content;
    messages.push(message);
    for (const { id, function: call } of message.tool_calls)
      messages.push({ role: 'tool', tool_call_id: id, content: actions[call.name](JSON.parse(call.arguments)) });
  }
}
