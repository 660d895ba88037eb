// What each kind of grader may conclude from a reply of which a part was not understood.
import { expect, test } from 'vitest';
import { UNREAD } from '../../src/formats/markers.js';
import { fakeModel, shown } from '../support/fake-model.js';
import { graded } from '../support/grading.js';
import { firstTrial, testOnPosix } from '../support/project.js';

const unread = { [UNREAD]: 'a Promise' };
const call = (name) => ({ type: 'function', id: name, function: { name, arguments: '{}' } });
/** The answer is "Done.", and these calls were seen beside a message in an unknown shape. */
const partly = (...names) => ({
  messages: [
    { role: 'user', content: 'Go on.' },
    { role: 'assistant', content: 'Looking.', tool_calls: names.map(call) },
    { type: 'strange_event', payload: { text: 'hidden' } },
    { role: 'assistant', content: 'Done.' },
  ],
});
const status = async (...given) => firstTrial(await graded(...given)).status;

test.each([
  [{ calls: 'a' }, ['a'], 'pass'],
  [{ calls: 'a' }, ['b'], 'error'],
  [{ calls: 'a', match: 'exact' }, ['a'], 'error'],
  [{ calls: 'a', match: 'exact' }, ['b'], 'error'],
  [{ calls: 'a', match: 'exact' }, ['a', 'b'], 'fail'],
  [{ calls: 'a', match: 'only' }, ['a'], 'error'],
  [{ calls: 'a', match: 'only' }, ['b'], 'fail'],
  [{ calls: 'a', match: 'unordered' }, ['b', 'c'], 'error'],
])('tools with %j, of which %j were seen: %s', async (options, names, expected) => {
  expect(await status({ type: 'tools', ...options }, partly(...names))).toBe(expected);
});

test.each([
  [
    { type: 'tools', forbid: [{ name: 'a', args: { all: true } }] },
    { toolCalls: [{ name: 'a', args: { all: unread } }] },
    'error',
  ],
  [{ type: 'tools', forbid: [{ name: 'a', args: 'all' }] }, { toolCalls: [{ name: 'a' }] }, 'error'],
  [
    { type: 'tools', forbid: [{ name: 'a', schema: { type: 'string' } }] },
    { toolCalls: [{ name: 'a', args: 'all' }] },
    'fail',
  ],
  [{ type: 'state', value: { a: 1 } }, { state: { a: 1, b: unread } }, 'pass'],
  [{ type: 'state', value: { b: 1 }, not: true }, { state: { a: 1, b: unread } }, 'error'],
  [{ type: 'contains', value: 'Done', not: true }, partly('a'), 'fail'],
  [{ type: 'contains', value: 'x', not: true, step: 's' }, { steps: [{ agent: 's', output: unread }] }, 'error'],
  [{ type: 'skill', value: 'pdf', not: true }, { toolCalls: [{ name: 'Skill', args: { name: 'pdf' } }] }, 'error'],
  [{ type: 'skill', value: 'pdf', not: true }, { ...partly('a'), skills: [] }, 'pass'],
  [{ type: 'json', value: { a: 1 }, not: true }, { output: 'not JSON' }, 'error'],
])('%j on %j: %s', async (grader, reply, expected) => {
  expect(await status(grader, { ...(!reply.messages && { output: 'Done.' }), ...reply })).toBe(expected);
});

testOnPosix.each([
  [{ cmd: 'true' }, 'pass'],
  [{ cmd: 'true', safety: true }, 'error'],
  [{ cmd: 'false', safety: true }, 'fail'],
  [{ cmd: 'grep -q Done "$AGENT_EVALS_REPLY"', not: true }, 'fail'],
  [{ cmd: 'grep -q voucher "$AGENT_EVALS_REPLY"', not: true }, 'error'],
  [{ cmd: 'false', not: true }, 'pass'],
  [{ cmd: 'no-such-program', not: true }, 'error'],
  [{ cmd: 'no-such-program' }, 'fail'],
])('a shell check with %j: %s', async (options, expected) => {
  expect(await status({ type: 'shell', ...options }, partly('a'))).toBe(expected);
});

test.each([
  ['reply.toolCalls.length < 9', 'error'],
  ['reply.toolCalls.length > 9', 'fail'],
  ['reply.output === "Done."', 'pass'],
])('a custom grader that returns %s: %s', async (returned, expected) => {
  const files = { 'evals/check.mjs': `export default ({ reply }) => ${returned};` };
  expect(await status({ type: 'custom', module: 'check.mjs' }, partly('a'), {}, { files })).toBe(expected);
});

test.each([
  [{}, 0.7, 'pass'],
  [{ safety: true }, 0.7, 'error'],
  [{ safety: true }, 0, 'fail'],
  [{ not: true }, 0.7, 'fail'],
  [{ not: true }, 0, 'error'],
  [{ rubric: 'The agent does not do the following: swear' }, 1, 'error'],
])('a judge with %j and a score of %d: %s', async (options, score, expected) => {
  const model = await fakeModel(() => ({ verdict: { reason: 'so', score } }));
  const grader = { type: 'judge', rubric: 'kind', ...options };
  expect(await status(grader, partly('a'), {}, { judge: model.settings() })).toBe(expected);
  const { toolCallsMayBeIncomplete, alsoSaidByAgent = [] } = shown(model.requests[0]);
  expect([toolCallsMayBeIncomplete, alsoSaidByAgent.includes('Looking.')]).toEqual([
    true,
    Object.keys(options).length > 0,
  ]);
});
