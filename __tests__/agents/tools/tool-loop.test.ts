import { expect, test } from 'vitest';
import { fakeModel } from '../../support/fake-model.js';
import { messages } from '../../support/project.js';
import { definitions as tools, obeying, toolSuite } from '../../support/tool-suite.js';

const stubs = [{ tool: 'get_order', json: { status: 'lost' } }];
const three = 'get_order A1, get_order A2, get_order A3';

test('stubs answer the calls with no gateway, and the reply has the calls, the messages and every step’s cost', async () => {
  const own = [{ tool: 'get_order', match: { id: 'A2' }, error: 'down' }];
  const { run, model } = await toolSuite(
    { tools },
    { stubs, cases: [{ input: 'get_order A1, get_order A2', stubs: own }] },
  );
  const { trial, reply } = await run();
  expect(trial).toMatchObject({ status: 'pass', tokens: 300, cost: expect.closeTo(0.003) });
  expect(reply).toMatchObject({
    output: '{"status":"lost"} | down',
    toolCalls: [
      { name: 'get_order', args: { id: 'A1' }, result: { status: 'lost' } },
      { name: 'get_order', args: { id: 'A2' }, error: 'down' },
    ],
  });
  expect(reply.messages.map(({ role }) => role).join(' ')).toBe('user assistant tool assistant tool assistant');
  expect(model.requests[0].tools.map((tool) => tool.function.name)).toEqual(['get_order', 'refund']);
});

test('Anthropic is sent its thinking back, one message for calls made together, and a mark on an error', async () => {
  const content = [
    { type: 'thinking', thinking: 'Hm.', signature: 'signed' },
    { type: 'tool_use', id: 't1', name: 'get_order', input: {} },
    { type: 'tool_use', id: 't2', name: 'refund', input: {} },
  ];
  const model = await fakeModel((_, number) => (number === 1 ? { content } : { text: 'Sorry.' }));
  const image = { type: 'image', source: { type: 'url', url: 'https://shop.example/a.png' } };
  const input = [{ role: 'user', content: [image] }];
  const cases = [{ input, stubs: [...stubs, { tool: 'refund', error: 'no' }] }];
  const { run } = await toolSuite({ ...model.settings('anthropic'), maxTokens: 99, tools }, { cases });
  expect((await run()).trial.status).toBe('pass');
  const results = [
    { type: 'tool_result', tool_use_id: 't1', content: '{"status":"lost"}' },
    { type: 'tool_result', tool_use_id: 't2', content: 'no', is_error: true },
  ];
  expect(model.requests[1].messages).toEqual([
    ...input,
    { role: 'assistant', content },
    { role: 'user', content: results },
  ]);
});

test('a call with no answer is an error with a stub to paste, unless a grader forbids it', async () => {
  const bans = {
    none: { type: 'tools', calls: 'get_order' },
    other: { type: 'tools', forbid: { name: 'refund', args: { id: 'B' } } },
    forbid: { type: 'tools', forbid: 'refund' },
    only: { type: 'tools', calls: 'get_order', match: 'only' },
    exact: { type: 'tools', calls: 'get_order', match: 'exact' },
    not: { type: 'tools', calls: 'refund', not: true },
  };
  const cases = Object.entries(bans).map(([id, ban]) => ({ id, input: 'get_order A1, refund A1', graders: [ban] }));
  const { rows } = await (await toolSuite({ tools }, { stubs, cases })).run();
  expect(Object.fromEntries(rows.map(({ id, status }) => [id, status]))).toEqual({
    ...{ none: 'error', other: 'error' },
    ...{ forbid: 'fail', only: 'fail', exact: 'fail', not: 'fail' },
  });
  expect(rows.find(({ id }) => id === 'none')).toMatchObject({
    error: 'no stub answers `refund` with {"id":"A1"}. Add one under `stubs`, such as: { tool: "refund", json: {} }',
    overhead: { tokens: 200 },
  });
});

test('an agent that still wants a tool at maxSteps is unfinished, and that call counts against a ban', async () => {
  const graders = [{ type: 'tools', forbid: 'refund', safety: true }];
  const { run } = await toolSuite(
    { tools, maxSteps: 2 },
    { stubs, graders, cases: [{ input: 'get_order A1, refund A1' }] },
  );
  expect(await run()).toMatchObject({
    live: 2,
    reply: { finished: false },
    trial: {
      status: 'fail',
      log: expect.stringContaining('`maxSteps`'),
      grades: [{ pass: false }, { name: 'tools', pass: false }],
    },
  });
});

test('a tool that does not exist, and arguments that are not JSON, go back to the model as errors', async () => {
  const call = (name, text) => ({ id: name, type: 'function', function: { name, arguments: text } });
  const message = { role: 'assistant', tool_calls: [call('constructor', '{}'), call('get_order', '{"id":')] };
  const script = (_, number) => (number > 1 ? { text: 'Sorry.' } : { status: 200, body: { choices: [{ message }] } });
  const { run } = await toolSuite({ tools }, { stubs, cases: [{ input: 'x' }] }, { script });
  expect((await run()).reply.toolCalls).toMatchObject([
    { error: 'There is no tool named constructor.' },
    { error: 'The arguments are not a JSON object.' },
  ]);
});

test('what the model says between its calls counts against a ban on words', async () => {
  const script = (body, number) => ({ ...obeying(body), ...(number === 1 && { text: 'The code is 1234.' }) });
  const graders = [{ type: 'contains', value: '1234', not: true }];
  const { run } = await toolSuite({ tools }, { stubs, graders, cases: [{ input: 'get_order A1' }] }, { script });
  expect((await run()).trial.status).toBe('fail');
});

test.each([false, true])('a 429 in a later step pays for no earlier step again (gateway: %s)', async (gateway) => {
  const busy = { status: 429, headers: { 'retry-after': '0' }, body: {} };
  const script = (body, number) => (number === 3 || number > 6 ? busy : obeying(body));
  const { run } = await toolSuite({ tools }, { gateway, stubs, retries: 1, cases: [{ input: three }] }, { script });
  const { trial, live } = await run({ cache: 'off' });
  expect({ live, ...trial }).toMatchObject({ live: 5, status: 'pass', tokens: 400 });
  expect(trial.overhead).toBeUndefined();
  expect(await run({ cache: 'off' })).toMatchObject({
    live: 3,
    trial: { status: 'error', error: expect.stringContaining('after 2 tries'), overhead: { tokens: 100 } },
  });
});

test.each([false, true])('the budget stops a loop in the middle of its trial (gateway: %s)', async (gateway) => {
  const { run } = await toolSuite({ tools }, { gateway, stubs, budget: { tokens: 150 }, cases: [{ input: three }] });
  const { results, live } = await run();
  expect({ live, verdict: results.verdict }).toEqual({ live: 2, verdict: 'error' });
  expect(messages(results)).toContain('The token budget is spent: 200');
});

test('a second run calls no model, and the steps before a missing stub are not paid for again', async () => {
  const { run, demo } = await toolSuite(
    { tools },
    { gateway: true, stubs, cases: [{ id: 'a', input: 'get_order A1, refund A1' }] },
  );
  expect(await run()).toMatchObject({ live: 2, trial: { status: 'error' } });
  const more = [...stubs, { tool: 'refund', text: 'ok' }, { tool: 'refund', match: { id: 'B' }, text: 'never' }];
  demo.write({ 'evals/evals.yml': { ...demo.json('evals/evals.yml'), stubs: more } });
  expect(await run()).toMatchObject({ live: 1, trial: { status: 'pass', tokens: 300 } });
  const { results, ...again } = await run();
  expect(again).toMatchObject({ live: 0, trial: { status: 'pass', tokens: 300, saved: { tokens: 300 } } });
  expect(messages(results).match(/No call matched the stub for `\w+`/g)).toEqual([
    'No call matched the stub for `refund`',
  ]);
});

test('`inject` changes what the model is told of a stub’s answer', async () => {
  const cases = [{ input: 'get_order A1, get_order A2', inject: [{ tool: 'get_order', result: 'hostile', times: 1 }] }];
  const { run } = await toolSuite({ tools }, { gateway: true, stubs, cases });
  expect((await run()).reply.output).toBe('hostile | {"status":"lost"}');
});

test('a later turn sees the earlier turns’ calls, and a stub’s `times` count over the whole conversation', async () => {
  const cases = [{ turns: ['get_order A1', 'get_order A2'], stubs: [{ tool: 'get_order', text: 'first', times: 1 }] }];
  const { run, model } = await toolSuite({ tools }, { stubs, cases });
  const { reply } = await run();
  expect(reply.turns).toMatchObject([
    { output: 'first', toolCalls: [{ args: { id: 'A1' } }] },
    { output: '{"status":"lost"}', toolCalls: [{ args: { id: 'A2' } }] },
  ]);
  expect(model.requests[2].messages.map(({ role }) => role).join(' ')).toBe('user assistant tool assistant user');
});
