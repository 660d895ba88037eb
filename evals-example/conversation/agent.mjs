// Cancels an order, once it has asked for what it needs and the customer has confirmed.
const ASK_IN_THIS_ORDER = ['order', 'email'];
const ASK_TO_CONFIRM = true;

const details = {
  order: { question: 'What is your order number?', pattern: /A\d+/ },
  email: { question: 'What is your e-mail address?', pattern: /[\w.]+@[\w.]*\w/ },
};

export default function agent({ input, previous }) {
  const message = input.at(-1).content;
  const state = { ...previous.at(-1)?.state };
  const say = (output, toolCalls = []) => ({ output, toolCalls, state });
  for (const [name, { pattern }] of Object.entries(details)) state[name] ??= pattern.exec(message)?.[0];

  const missing = ASK_IN_THIS_ORDER.find((name) => !state[name]);
  if (missing) return say(details[missing].question);
  if (ASK_TO_CONFIRM && !state.asked) {
    state.asked = true;
    return say(`Shall I cancel order ${state.order}?`);
  }
  if (state.asked && !/^yes/i.test(message)) return say(`Order ${state.order} stays as it is.`);
  return say(`Order ${state.order} is cancelled.`, [{ name: 'cancel_order', args: { order: state.order } }]);
}
