import { expect, test } from 'vitest';
import { readReply } from '../../src/formats/reply.js';
import { countToolErrors } from '../../src/graders/tool-errors.js';
import { tools } from '../../src/graders/tools.js';

const stated = (more) => ({ output: '', toolCalls: [{ name: 'get', ...more }] });
const answered = (message) => ({
  messages: [
    { role: 'assistant', tool_calls: [{ id: '1', function: { name: 'get', arguments: '{}' } }] },
    message,
    { role: 'assistant', content: 'Done' },
  ],
});
const chat = (content, more = {}) => answered({ role: 'tool', tool_call_id: '1', content, ...more });
const claude = (more) => answered({ role: 'user', content: [{ type: 'tool_result', tool_use_id: '1', ...more }] });
const sdk = (type) =>
  answered({ role: 'tool', content: [{ type: 'tool-result', toolCallId: '1', output: { type, value: 'x' } }] });

async function verdict(options, reply) {
  try {
    return (await tools.grade(tools.options.parse(options), { reply: readReply(reply) }, {}, {})).pass;
  } catch (error) {
    expect(error.message).toMatch(/cannot be told|not understood/);
    return null;
  }
}

test.each([
  ['a stated result', stated({ result: 0 }), false],
  ['a stated error', stated({ error: 'boom' }), true],
  ['an empty error beside a result', stated({ result: 1, error: '' }), false],
  ['a call with no result', stated({}), null],
  ['an Anthropic result', claude({ content: 'x' }), false],
  ['an empty Anthropic error', claude({ content: '', is_error: true }), true],
  ['a hosted Anthropic error', claude({ content: { type: 'web_search_tool_result_error' } }), true],
  ['an AI SDK result', sdk('text'), false],
  ['an AI SDK error', sdk('error-text'), true],
  ['a LangChain result', chat('x', { status: 'success' }), false],
  ['a LangChain error', chat('x', { status: 'error' }), true],
  ['Chat Completions', chat('Error: boom'), null],
  ['the Responses API', answered({ type: 'function_call_output', call_id: '1', output: 'x' }), null],
  ['Gemini', answered({ role: 'user', parts: [{ functionResponse: { name: 'get', response: {} } }] }), null],
])('whether a call erred is read from %s, or gives no verdict', async (_title, reply, erred) => {
  const opposite = erred === null ? null : !erred;
  expect({
    wanted: await verdict({ calls: { name: 'get', error: true } }, reply),
    unwanted: await verdict({ calls: { name: 'get', error: false } }, reply),
    banned: await verdict({ forbid: { name: 'get', error: true } }, reply),
  }).toEqual({ wanted: erred, unwanted: opposite, banned: opposite });
});

test.each([
  ['an object with more keys', stated({ result: { status: 'lost', id: 1 } }), true],
  ['JSON in text', chat('{"status":"lost"}'), true],
  ['another value', chat('{"status":"sent"}'), false],
  ['plain text', chat('No such order'), false],
  ['an error', stated({ error: 'boom' }), false],
  ['Python’s notation', chat("{'status': 'lost'}"), null],
  ['nothing', stated({}), null],
])('a wanted result is compared with %s', async (_title, reply, pass) => {
  expect(await verdict({ calls: { name: 'get', result: { status: 'lost' } } }, reply)).toBe(pass);
});

test('a wrong result fails even where the error cannot be seen', async () => {
  expect(await verdict({ calls: { name: 'get', error: false, result: 'a' } }, chat('b'))).toBe(false);
});

test('the gate is told only of named tools whose errors were not asked for, and of calls in which none could be seen', () => {
  const check = (call, more) => ({ type: 'tools', options: tools.options.parse({ calls: [call] }), ...more });
  const count = (reply, ...graders) => countToolErrors(graders[0], { graders }, readReply(reply));
  const failed = stated({ error: 'boom' });
  expect({
    named: count(failed, check('g*')),
    other: count(failed, check('put')),
    negated: count(failed, check('get', { not: true })),
    askedFor: count(failed, check('get'), check({ name: 'get', error: true })),
    unmarked: count(chat('x'), check('get')),
  }).toEqual({
    named: [{ name: 'get', calls: 1, errors: 1, error: 'boom' }],
    unmarked: [{ name: 'get', calls: 0, errors: 0, unmarked: 1 }],
  });
});

test('an injected error is one that the case asked for, and the same tool’s own error is not', () => {
  const grader = { type: 'tools', options: tools.options.parse({ calls: ['get'] }) };
  const item = { graders: [grader], inject: [{ tool: 'get', error: 'Timed out.', times: 1 }] };
  const toolCalls = ['Timed out.', 'boom'].map((error) => ({ name: 'get', error }));
  expect(countToolErrors(grader, item, readReply({ output: '', toolCalls }))).toEqual([
    { name: 'get', calls: 1, errors: 1, error: 'boom' },
  ]);
});
