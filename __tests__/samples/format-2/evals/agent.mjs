export default ({ id, input, trial }) => ({
  output: id === 'flaky' && trial === 3 ? '' : (input.at(-1).content ?? input),
  toolCalls: [{ name: 'look', args: { id } }],
  criteria: { own: true },
  tokens: id === 'flaky' ? 5 : 10,
});
