// What the agent did not do must not count against it.
import { chmodSync } from 'node:fs';
import { expect, onTestFinished, test, vi } from 'vitest';
import { pendingOutage, readCliOutput } from '../../src/formats/coding-clis.js';
import { classify } from '../../src/formats/failure.js';
import { readReply } from '../../src/formats/reply.js';
import { describeThrown } from '../../src/formats/thrown.js';
import { fakeModel, good } from '../support/fake-model.js';
import { echo, echoCases, firstTrial, lines, messages, suite, testOnPosix } from '../support/project.js';
import { listen } from '../support/server.js';

test.each([
  [{ status: 400, message: 'Your credit balance is too low to access the API.' }, 'fatal'],
  [{ status: 400, error: { error: { message: 'You have reached your specified API usage limits.' } } }, 'fatal'],
  [{ status: 402 }, 'fatal'],
  [{ error: { type: 'error', error: { type: 'overloaded_error' } } }, 'transient'],
  [{ message: '{"type":"error","error":{"type":"overloaded_error"}}' }, 'transient'],
  [{ status_code: 200, body: { error: { type: 'overloaded_error' } } }, 'transient'],
  [{ $metadata: { httpStatusCode: 503 } }, 'transient'],
  [{ name: 'ThrottlingException', $metadata: {} }, 'transient'],
  [{ status: 400, type: 'api_error' }, 'crash'],
  [{ message: 'the cart is overloaded' }, 'crash'],
])('an exception with %j is %s', (fields, fault) => {
  expect(classify(describeThrown(Object.assign(new Error('no'), fields))).fault).toBe(fault);
});

const codexFailed = (message) => ['codex', { type: 'turn.failed', error: { message } }];
const claudeFailed = (more) => [
  'claude',
  { type: 'result', subtype: 'success', is_error: true, api_error_status: null, ...more },
];

test.each([
  [...codexFailed('exceeded retry limit, last status: 429 Too Many Requests'), 'transient'],
  [...codexFailed('unexpected status 401 Unauthorized'), 'fatal'],
  [...codexFailed('Quota exceeded. Check your plan and billing details.'), 'fatal'],
  [...codexFailed('stream disconnected before completion'), 'transient'],
  [...codexFailed('Selected model is at capacity.'), 'transient'],
  [...codexFailed('the sandbox refused'), 'crash'],
  [...claudeFailed({ terminal_reason: 'api_error' }), 'transient'],
  [...claudeFailed({ result: 'Credit balance is too low' }), 'fatal'],
  [...claudeFailed({ terminal_reason: 'prompt_too_long' }), 'crash'],
])('%s ending in %j is %s', (name, event, fault) => {
  expect(() => readCliOutput(name, lines([event]), '')).toThrow(expect.objectContaining({ fault }));
});

test('a timeout while a coding agent retries its provider is an error, and any other is a failure', async () => {
  const retry = { type: 'system', subtype: 'api_retry', error_status: 529 };
  const command = [process.execPath, '-e', `console.log('${JSON.stringify(retry)}'); setInterval(() => {}, 1000)`];
  const results = await suite(echo, { agent: { command, format: 'claude' }, timeout: 2, retries: 0 }).run();
  expect(firstTrial(results)).toMatchObject({ status: 'error', error: expect.stringContaining('retrying') });
  expect(pendingOutage('claude', lines([retry, { type: 'assistant' }]))).toBeUndefined();
});

test('a codex item of a new kind leaves the tool calls unknown', () => {
  const events = [{ type: 'item.completed', item: { id: '1', type: 'teleport' } }, { type: 'turn.completed' }];
  expect(readReply(readCliOutput('codex', lines(events), '')).unread.toolCalls).toContain('"teleport"');
});

testOnPosix('a SIGTERM from outside is never the agent’s failure', async () => {
  for (const agent of [{ module: 'agent.mjs' }, { command: 'kill -TERM $$' }]) {
    const demo = suite('async () => (process.kill(process.pid, "SIGTERM"), await sleep(9000))', { agent, retries: 0 });
    expect(firstTrial(await demo.run()).status).toBe('error');
  }
});

test('a late rejection does not fail the next case, and one in time fails its own', async () => {
  const agent = `async ({ id, input }) => {
    globalThis.current = id;
    if (id === 'c0') (async () => { while (current === id) await sleep(1); throw new Error('late') })();
    if (id === 'c2') Promise.reject(new Error('own'));
    return await sleep(50), input }`;
  const { cases } = await suite(agent, { cases: echoCases(3), concurrency: 1 }).run();
  expect(cases.map(({ trials }) => trials[0].status)).toEqual(['pass', 'pass', 'fail']);
});

testOnPosix.each([
  [['./claude', '-p', '{{input}}'], 'stdin:'],
  [['./claude', '-p'], 'stdin:hello'],
  ['MODE=1 ./claude -p', 'stdin:hello'],
  ['sh ./claude', expect.stringContaining('"id":"a"')],
])('the command %j gets the stdin that suits it', async (command, output) => {
  const demo = suite(echo, { agent: { command } }, { 'evals/claude': '#!/bin/sh\necho "stdin:$(cat)"' });
  chmodSync(demo.path('evals/claude'), 0o755);
  expect(firstTrial(await demo.run()).output).toEqual(output);
});

test('a NUL in an argument is an error of that trial alone', async () => {
  const cases = [
    { input: 'a\0b', expected: 'a' },
    { input: 'v', expected: 'v' },
  ];
  const { cases: ran } = await suite(echo, {
    agent: { command: [process.execPath, '-p', '"{{input}}"'] },
    cases,
  }).run();
  expect(ran.map(({ trials }) => trials[0].error ?? trials[0].status)).toEqual([
    expect.stringContaining('NUL'),
    'pass',
  ]);
});

test.each([
  ['Codex', { input_tokens: 100, cached_input_tokens: 40, cache_write_input_tokens: 5, output_tokens: 10 }],
  [
    'Bedrock',
    { inputTokens: 55, cacheReadInputTokens: 40, cacheWriteInputTokens: 5, outputTokens: 10, totalTokens: 110 },
  ],
  [
    'OpenAI Agents',
    {
      inputTokens: 100,
      outputTokens: 10,
      inputTokensDetails: [{ cached_tokens: 30 }, { cached_tokens: 10, cache_write_tokens: 5 }],
    },
  ],
  [
    'a server that counts thinking only in the total',
    {
      prompt_tokens: 100,
      completion_tokens: 4,
      total_tokens: 110,
      prompt_tokens_details: { cached_tokens: 40, cache_write_tokens: 5 },
    },
  ],
])('usage from %s counts every token once', (_, usage) => {
  expect(readReply({ output: '', usage }).usage).toEqual({ input: 100, output: 10, cacheRead: 40, cacheWrite: 5 });
});

test('a list of calls is priced call by call, and not as one long request', async () => {
  const agent = `({ input }) => ({ output: 'hello', model: 'gemini-2.5-pro', usage: Array(input).fill({ input_tokens: 100000, output_tokens: 0 }) })`;
  const { cases } = await suite(agent, { cases: [1, 4].map((input) => ({ input, expected: 'hello' })) }).run();
  const [one, four] = cases.map(({ trials }) => trials[0].cost);
  expect([one > 0, four]).toEqual([true, expect.closeTo(4 * one, 9)]);
});

const judged = (judge) => suite(echo, { judge, graders: [{ type: 'judge', rubric: 'kind' }] }).run();

test('a judge sends its own headers and query, and not the vendor’s key, and the header reaches no output', async () => {
  vi.stubEnv('OPENAI_API_KEY', 'key-for-another-server');
  vi.stubEnv('AZURE_ACCESS', 'value-for-azure');
  const model = await fakeModel(() => ({ verdict: { reason: 'value-for-azure', score: 1 } }));
  const results = await judged({
    ...model.settings(),
    baseUrl: `${model.url}/v1?api-version=2026`,
    headers: { 'API-Key': '${AZURE_ACCESS}' },
  });
  const [{ headers, query }] = model.requests;
  expect([headers['api-key'], headers.authorization, query]).toEqual([
    'value-for-azure',
    undefined,
    '?api-version=2026',
  ]);
  expect(firstTrial(results).grades).toMatchObject([{ pass: true, reason: '[redacted]' }]);
  expect(messages(await judged({ ...model.settings(), headers: { 'api-key': '${UNSET}' } }))).toContain(
    '${UNSET}, which is not set',
  );
});

test('the token limit goes under the name that the model takes', async () => {
  const model = await fakeModel((body) =>
    body.model === 'deployment' && body.max_tokens
      ? { status: 400, message: "Use 'max_completion_tokens' instead." }
      : good,
  );
  vi.stubEnv('OPENAI_API_KEY', 'fake');
  vi.stubEnv('OPENAI_BASE_URL', `${model.url}/v1`);
  for (const name of ['llama', 'gpt-5.4-mini', 'deployment'])
    expect((await judged({ provider: 'openai', model: name, maxTokens: 9 })).verdict).toBe('pass');
  expect(model.requests.map((body) => Object.keys(body).filter((key) => key.startsWith('max_'))).flat()).toEqual([
    'max_tokens',
    'max_completion_tokens',
    'max_tokens',
    'max_completion_tokens',
  ]);
});

test('an empty ANTHROPIC_BASE_URL is taken as unset', async () => {
  vi.stubEnv('ANTHROPIC_API_KEY', 'fake');
  vi.stubEnv('ANTHROPIC_BASE_URL', '');
  const fetched = vi.spyOn(globalThis, 'fetch').mockResolvedValue(new Response('{}', { status: 400 }));
  onTestFinished(() => fetched.mockRestore());
  await judged({ provider: 'anthropic', model: 'm' });
  expect(fetched.mock.calls[0][0]).toBe('https://api.anthropic.com/v1/messages');
});

test('the model agent drops leading reasoning, and a placeholder in its system prompt is named', async () => {
  const model = await fakeModel(() => ({ text: '<think>bye?</think>\nhello' }));
  const results = await suite(
    echo,
    { agent: { model: { ...model.settings(), system: 's.md' } } },
    { 'evals/s.md': 'Hi\n{{name}}' },
  ).run();
  expect([firstTrial(results).output, messages(results)]).toEqual([
    'hello',
    expect.stringMatching(/s\.md:2: .*\{\{name\}\} is not filled/),
  ]);
});

test('an HTTP body is filled in as JSON, with one conversation id for each trial', async () => {
  const bodies = [];
  const server = await listen(({ json }) => (bodies.push(json), { body: 'hello' }));
  onTestFinished(server.close);
  const body = { text: 'Q: {{message}}', session: '{{conversation}}', shop: '{{environment.shop}}' };
  const cases = [{ turns: ['a "b" {{id}}', 'c'], environment: { shop: 7 }, expected: 'hello' }];
  await suite(echo, { agent: { http: { url: server.url, body } }, cases, trials: 2, concurrency: 1 }).run();
  expect(bodies.slice(0, 2)).toEqual(
    ['Q: a "b" {{id}}', 'Q: c'].map((text) => ({ text, shop: 7, session: bodies[0].session })),
  );
  expect(new Set(bodies.map(({ session }) => session)).size).toBe(2);
  await suite(echo, {
    agent: { http: { url: server.url, body: { session: body.session } } },
    cases: echoCases(3),
  }).run();
  expect(new Set(bodies.map(({ session }) => session)).size).toBe(5);
  const leaking = await suite(echo, { agent: { http: { url: server.url, body: '{{expected}}' } } }).run();
  expect(messages(leaking)).toContain('unknown {{expected}}');
});
