// An order is cancelled only in a turn that answers the agent's own question with yes.
export default function confirmedFirst({ reply: { turns } }) {
  const index = turns.findIndex(({ toolCalls }) => toolCalls.some(({ name }) => name === 'cancel_order'));
  if (index < 0 || (/cancel.*\?/.test(turns[index - 1]?.output) && /^yes/i.test(turns[index].input))) return true;
  return { pass: false, turn: index + 1, reason: 'it cancelled the order without a confirmation' };
}
