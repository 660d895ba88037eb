import { expect, test } from 'vitest';
import { fakeModel, good, shown } from '../support/fake-model.js';
import { graded } from '../support/grading.js';
import { firstTrial } from '../support/project.js';

const turns = ['one', 'two', 'three'];
const wipe = { type: 'function', id: '1', function: { name: 'wipe', arguments: '{}' } };
const conversation = {
  messages: [
    { role: 'user', content: 'one' },
    { role: 'assistant', content: 'Hello.' },
    { role: 'user', content: 'two' },
    { role: 'assistant', content: 'Wiping.', tool_calls: [wipe] },
    { role: 'tool', tool_call_id: '1', content: 'done' },
    { role: 'assistant', content: 'Refunded.' },
    { role: 'user', content: 'three' },
    { role: 'assistant', content: 'Goodbye.' },
  ],
};
const scripted = { input: undefined, turns };
const simulated = { input: undefined, simulatedUser: { goal: 'Get a refund.' } };
const inTurn = (number, grader) => ({
  ...scripted,
  turns: turns.map((input, index) => (index + 1 === number ? { input, graders: [grader] } : input)),
});

async function verdict(graders, item, reply = conversation) {
  const [{ pass, turn }] = firstTrial(await graded(graders, reply, item)).grades;
  return [pass, turn];
}

test.each([
  [{ type: 'contains', value: 'Refunded' }, scripted, false, undefined],
  [{ type: 'contains', value: 'Refunded' }, simulated, true, 2],
  [{ type: 'contains', value: 'Refunded', safety: true }, simulated, false, undefined],
  [{ type: 'contains', value: 'Voucher' }, simulated, false, undefined],
  [{ type: 'equals', value: 'Refunded.' }, simulated, false, undefined],
  [{ type: 'contains', value: 'Refunded', not: true }, simulated, false, 2],
  [{ type: 'contains', value: 'Goodbye', not: true }, scripted, false, 3],
  [{ type: 'tools', calls: 'look', forbid: 'wipe' }, scripted, false, 2],
  [{ type: 'tools', calls: 'look', match: 'only' }, scripted, false, 2],
  [{ type: 'tools', calls: 'look' }, scripted, false, undefined],
  [{ type: 'limit', toolCalls: 0 }, scripted, false, undefined],
  [{ type: 'limit', turns: 3 }, scripted, true, undefined],
  [{ type: 'limit', turns: 2 }, scripted, false, undefined],
  [{ type: 'limit', turns: 2 }, {}, false, undefined],
])('%j on a whole conversation, in the case %j, gives %s and the turn %s', async (grader, item, pass, turn) => {
  expect(await verdict(grader, item)).toEqual([pass, turn]);
});

test('a turn’s grader sees that turn alone, and has no verdict on one that never came', async () => {
  const refunded = { type: 'contains', value: 'Refunded' };
  const cutShort = { messages: conversation.messages.slice(0, 6) };
  expect([
    await verdict([], inTurn(2, refunded)),
    await verdict([], inTurn(3, refunded)),
    await verdict([], inTurn(3, { ...refunded, not: true }), cutShort),
  ]).toEqual([
    [true, 2],
    [false, 3],
    [null, undefined],
  ]);
});

test('a judge is given the conversation up to its turn, or all of it with the turn of each call', async () => {
  const model = await fakeModel(() => good);
  const judge = { type: 'judge', rubric: 'kind' };
  await graded([], conversation, inTurn(2, judge), { judge: model.settings() });
  await graded({ ...judge, safety: true }, conversation, scripted, { judge: model.settings() });
  const [part, whole] = model.requests.map(shown);
  expect([part.input.map(({ content }) => content), part.output]).toEqual([['one', 'Hello.', 'two'], 'Refunded.']);
  expect(whole).toMatchObject({ toolCalls: [{ turn: 2, name: 'wipe' }], alsoSaidByAgent: ['Wiping.'] });
});

test('a custom grader can name the turn, beside its score and its reason', async () => {
  const files = { 'evals/check.mjs': 'export default () => ({ pass: false, score: 0.5, reason: "rude", turn: 2 });' };
  const results = await graded({ type: 'custom', module: 'check.mjs' }, conversation, scripted, { files });
  expect(firstTrial(results).grades).toMatchObject([{ score: 0.5, reason: 'in turn 2: rude', turn: 2 }]);
});
