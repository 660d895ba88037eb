import { expect, test } from 'vitest';
import { PreparedAnswers } from '../../../src/agents/tools/prepared-answers.js';

const recorded = (id, answer) => ({ name: 'get', args: { id }, ...answer });
const toolCalls = [
  recorded(1, { result: 'pending' }),
  recorded(1, { result: 'done' }),
  recorded(2, { error: 'gone' }),
  recorded(3, { result: 'last' }),
];
const ofSuite = [
  { tool: 'get', text: 'default' },
  { tool: 'put', json: null },
];
const take = (answers, id, name = 'get') => answers.take({ name, args: { id } })?.outcome;

test('a recorded call answers equal arguments in its order, and the tool’s last answers any others', () => {
  const answers = new PreparedAnswers({ environment: { toolCalls } }, [], []);
  expect([1, 1, 1, 2, 9].map((id) => take(answers, id))).toEqual([
    { result: 'pending' },
    { result: 'done' },
    { result: 'done' },
    { error: 'gone' },
    { result: 'last' },
  ]);
  expect(take(answers, 1, 'put')).toBeUndefined();
});

test('recorded calls come after the case’s stubs, and before the suite’s', () => {
  const own = { tool: 'get', match: { id: 2 }, text: 'own' };
  const answers = new PreparedAnswers({ environment: { toolCalls } }, [own, ...ofSuite], ofSuite);
  expect({ own: take(answers, 2), recorded: take(answers, 3), suite: take(answers, 1, 'put') }).toEqual({
    own: { result: 'own' },
    recorded: { result: 'last' },
    suite: { result: null },
  });
});

test.each([
  [{ environment: null }, true],
  [{ environment: { toolCalls: [] } }, false],
  [{ environment: null, replay: [] }, false],
])('with %j, live tools are allowed: %s', (request, allowed) => {
  expect(new PreparedAnswers(request, [], []).allowsLiveTools).toBe(allowed);
});

test.each([{}, [{ args: {} }]])('recorded calls such as %j are refused', (written) => {
  expect(() => new PreparedAnswers({ environment: { toolCalls: written } }, [], [])).toThrow('must be a list of calls');
});
