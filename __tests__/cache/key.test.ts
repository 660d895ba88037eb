import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { keyRequest } from '../../src/cache/key.js';
import { requestOf } from '../support/model-request.js';

const keyOf = (body, head, ignore = []) => keyRequest(requestOf(body, head), ignore).key;

test.each([
  ['a search model', { model: 'gpt-4o-search-preview' }],
  ['one of Perplexity’s models', { model: 'sonar-pro' }],
  ['an online model of OpenRouter', { model: 'openai/gpt-5:online' }],
  ['the provider’s own tool', { tools: [{ type: 'web_search' }] }],
  ['such a tool beside one of the agent’s', { tools: [{ type: 'function' }, { type: 'web_search' }] }],
  ['such a tool among its input', { input: [{ tools: [{ type: 'web_search' }] }] }],
  ['such a tool in a namespace', { tools: [{ type: 'namespace', tools: [{ type: 'function' }, { type: 'mcp' }] }] }],
  ['Gemini’s search', { tools: [{ googleSearch: {} }] }],
  ['Gemini’s search beside functions', { tools: [{ functionDeclarations: [], googleSearch: {} }] }],
  ['a remote MCP server', { mcp_servers: [{ name: 'shop' }] }],
  ['options for a web search', { web_search_options: {} }],
  ['search parameters', { search_parameters: { mode: 'on' } }],
  ['a data source', { data_sources: [{ type: 'azure_search' }] }],
  ['a plugin', { plugins: [{ id: 'web' }] }],
  ['a conversation that the provider keeps', { conversation: 'conv_1' }],
  ['one of Groq’s systems', { model: 'groq/compound' }],
  ['one of Gemini’s agents', { agent: 'deep-research' }],
  ['a container', { container: 'container_1' }],
  ['an answer that is fetched later', { background: true }],
  ['an unversioned stored prompt', { prompt: { id: 'p1' } }],
  [
    'a system tool of Bedrock',
    { toolConfig: { tools: [{ toolSpec: {} }, { systemTool: { name: 'nova_grounding' } }] } },
  ],
  ['a remote server that Bedrock passes on', { additionalModelRequestFields: { mcp_servers: [{ name: 'shop' }] } }],
  ['the draft of a guardrail', { guardrailConfig: { guardrailVersion: 'DRAFT' } }],
  ['that draft in a header', {}, { headers: { 'x-amzn-bedrock-guardrailversion': 'DRAFT' } }],
  ['a prompt that Bedrock manages', {}, { path: '/model/arn%3Aaws%3Abedrock%3Aus-east-1%3A1%3Aprompt%2FP1/converse' }],
])('a request with %s has no key', (_, body, head = {}) => {
  expect(keyRequest(requestOf({ model: 'm', ...body }, head), [])).toBeUndefined();
});

test.each([
  ['a function', { tools: [{ type: 'function', function: { name: 'search' } }] }],
  ['a function with no type', { tools: [{ function: { name: 'search' } }] }],
  ['a custom tool', { tools: [{ type: 'custom', name: 'patch' }] }],
  ['a tool that has only a name', { tools: [{ name: 'look_up' }] }],
  ['a namespace of functions', { tools: [{ type: 'namespace', tools: [{ type: 'function' }] }] }],
  ['Gemini’s functions, in either spelling', { tools: [{ functionDeclarations: [] }, { function_declarations: [] }] }],
  ['Bedrock’s functions and a cache point', { toolConfig: { tools: [{ toolSpec: {} }, { cachePoint: {} }] } }],
  ['a numbered guardrail', { guardrailConfig: { guardrailVersion: '2' } }],
  ['an empty list of MCP servers', { mcp_servers: [] }],
  ['`background` turned off', { background: false }],
  ['a versioned stored prompt', { prompt: { id: 'p1', version: '2' } }],
  ['a model with “:online” inside its name', { model: 'shop:online-orders' }],
])('a request with %s has a key', (_, body) => {
  expect(keyRequest(requestOf({ model: 'm', ...body }), [])?.key).toMatch(/^[0-9a-f]{32}$/);
});

test('any change to what a model could see is a miss, and `ignore` hides none outside system text', () => {
  const places = [
    (value) => ({ messages: [{ role: 'user', content: value }] }),
    (value) => ({ messages: [{ role: 'tool', content: value }] }),
    (value) => ({ messages: [{ role: 'user', content: [{ type: 'tool_result', role: 'system', content: value }] }] }),
    (value) => ({ messages: [{ role: 'user', metadata: value }] }),
    (value) => ({ tools: [{ name: 'tool', input_schema: value }] }),
    (value) => ({ contents: [{ parts: [{ text: value }] }] }),
    (value) => ({ temperature: value }),
    (value) => ({ a_field_of_next_year: value }),
  ];
  const json = fc.jsonValue({ maxDepth: 3 });
  fc.assert(
    fc.property(fc.constantFrom(...places), json, json, fc.constantFrom([], [/./g]), (place, a, b, ignore) => {
      const [first, second] = [a, b].map((value) => keyOf({ system: 'Be kind.', ...place(value) }, {}, ignore));
      expect(first === second).toBe(JSON.stringify(a) === JSON.stringify(b));
    }),
    { numRuns: 1000 },
  );
  fc.assert(
    fc.property(fc.string(), fc.string(), (a, b) => (keyOf({ system: a }) === keyOf({ system: b })) === (a === b)),
  );
});

test.each([
  ['the order of a schema’s keys', ['{"schema":{"a":1,"b":2}}'], ['{"schema":{"b":2,"a":1}}']],
  ['the order of numeric keys', ['{"schema":{"1":1,"2":2}}'], ['{"schema":{"2":2,"1":1}}']],
  ['the last digit of a long number', ['{"seed":12345678901234567890}'], ['{"seed":12345678901234567891}']],
  [
    'a header that changes behaviour',
    ['{}', { headers: { 'anthropic-beta': 'a' } }],
    ['{}', { headers: { 'anthropic-beta': 'b' } }],
  ],
  ['the upstream', ['{}'], ['{}', { upstream: new URL('http://127.0.0.1:2') }]],
  [
    'the model in the path',
    ['{}', { path: '/models/a:generateContent' }],
    ['{}', { path: '/models/b:generateContent' }],
  ],
  [
    'a parameter of the query',
    ['{}', { path: '/v1/messages?api-version=1' }],
    ['{}', { path: '/v1/messages?api-version=2' }],
  ],
  ['the name of a field', [{ top_p: 1 }], [{ top_k: 1 }]],
])('%s counts', (_, first, second) => {
  expect(keyOf(...first)).not.toBe(keyOf(...second));
});

test('keys, request ids, the top level’s order and fields that no model sees do not', () => {
  const head = {
    path: '/v1/messages?key=secret',
    headers: { 'x-api-key': 'secret', 'x-request-id': '1', 'user-agent': 'sdk/2' },
  };
  expect(keyOf({ b: 2, user: 'someone', a: 1, metadata: { run: 7 } }, head)).toBe(keyOf({ a: 1, b: 2 }));
});

test.each([
  ['an embedding', { input: 'a' }, { path: '/v1/embeddings' }, true],
  ['a count of tokens', {}, { path: '/v1/messages/count_tokens' }, true],
  ['a request in an unknown protocol', {}, { path: '/v2/ask' }, false],
  ['a body that is not JSON', 'hello', {}, false],
])('only what is known to ask a model has a key: %s', (_, body, head, hasKey) => {
  expect(keyRequest(requestOf(body, head), []) !== undefined).toBe(hasKey);
});

test.each([
  'host',
  'content-length',
  'accept',
  'accept-encoding',
  'sec-fetch-mode',
  'x-stainless-retry-count',
  'x-goog-api-client',
  'openai-project',
  'traceparent',
  'x-datadog-parent-id',
  'session_id',
  'x-claude-code-session-id',
  'authorization',
  'helicone-auth',
  'newrelic',
  'uber-trace-id',
  'x-cloud-trace-context',
  'elastic-apm-traceparent',
  'x-correlation-id',
])('the header %s does not count', (name) => {
  expect(keyOf({}, { headers: { [name]: '1' } })).toBe(keyOf({}));
});

test.each(['x-model-host', 'hosted-model', 'content-type'])('the header %s counts', (name) => {
  expect(keyOf({}, { headers: { [name]: '1' } })).not.toBe(keyOf({}));
});

test('the order of headers does not count', () => {
  expect(keyOf({}, { headers: { a: '1', b: '2' } })).toBe(keyOf({}, { headers: { b: '2', a: '1' } }));
});

describe.each([
  ['Chat Completions', (given, used) => ({ messages: [{ tool_calls: [{ id: given }] }, { tool_call_id: used }] })],
  ['Responses', (given, used) => ({ input: [{ type: 'function_call', call_id: given }, { call_id: used }] })],
  [
    'Messages',
    (given, used) => ({
      messages: [{ content: [{ type: 'tool_use', id: given }] }, { content: [{ tool_use_id: used }] }],
    }),
  ],
  [
    'Gemini',
    (given, used) => ({
      contents: [{ parts: [{ functionCall: { id: given } }] }, { parts: [{ functionResponse: { id: used } }] }],
    }),
  ],
  [
    'Converse',
    (given, used) => ({
      messages: [{ content: [{ toolUse: { toolUseId: given } }] }, { content: [{ toolResult: { toolUseId: used } }] }],
    }),
  ],
])('the id of a call in %s', (_, bodyWith) => {
  test.each([
    ['is made up anew', ['a1', 'a1'], ['b2', 'b2'], true],
    ['no longer matches its result', ['a1', 'a1'], ['b2', 'c3'], false],
    ['refers to a call that only the provider has', ['a1', 'c3'], ['a1', 'd4'], false],
    ['has another length', ['a1', 'a1'], ['b22', 'b22'], false],
  ])('that %s', (_name, before, after, same) => {
    expect(keyOf(bodyWith(...before)) === keyOf(bodyWith(...after))).toBe(same);
  });
});

describe('an `ignore` pattern', () => {
  const dates = [/\d{4}-\d\d-\d\d/g];
  const system = (content) => ({ role: 'system', content });

  describe.each([
    ['Anthropic’s `system`', (text) => ({ system: text })],
    ['each block of it', (text) => ({ system: [{ text }, { text: 'Be kind.' }, { text }] })],
    ['`instructions`', (text) => ({ instructions: text })],
    ['Gemini’s instruction', (text) => ({ systemInstruction: { parts: [{ text }] } })],
    ['its other spelling', (text) => ({ system_instruction: { parts: [{ text }] } })],
    ['a system message', (text) => ({ messages: [system(text), { role: 'user', content: 'Hi' }] })],
    ['a developer’s message', (text) => ({ input: [{ role: 'developer', content: [{ text }] }] })],
  ])('in %s', (_, bodyWith) => {
    const keys = (text) => keyRequest(requestOf(bodyWith(text)), dates);

    test('hides what it matches from the key, and gives it apart', () => {
      expect(keys('On 2026-01-01.').key).toBe(keys('On 2026-01-02.').key);
      expect(keys('On 2026-01-01.').masked).toContain('2026-01-01');
    });

    test('hides nothing else', () => {
      expect(keys('On 2026-01-01.').key).not.toBe(keys('By 2026-01-01.').key);
    });
  });

  test.each([
    ['a user’s message', (text) => ({ messages: [{ role: 'user', content: text }] })],
    [
      'a message before the system’s',
      (text) => ({ messages: [{ role: 'user', content: text }, system('2026-03-03')] }),
    ],
    ['a message after the system’s', (text) => ({ messages: [system('2026-03-03'), { role: 'user', content: text }] })],
    ['an input that is plain text', (text) => ({ input: text })],
    ['a list that is not the conversation', (text) => ({ examples: [system(text)] })],
    ['the name of a key', (text) => ({ system: { [text]: 'a' } })],
  ])('hides nothing in %s', (_, bodyWith) => {
    expect(keyOf(bodyWith('2026-01-01'), {}, dates)).not.toBe(keyOf(bodyWith('2026-01-02'), {}, dates));
  });

  test('that matches nothing leaves the key exact', () => {
    const body = '{"system":"Caf\\u00e9"}';
    expect(keyRequest(requestOf(body), dates)).toEqual({ key: keyOf(body), masked: [] });
  });

  test('does not match what another pattern matches', () => {
    expect(keyOf({ system: 'a' }, {}, [/a/g, /b/g])).not.toBe(keyOf({ system: 'b' }, {}, [/a/g, /b/g]));
  });
});

test.each([
  ['a message that is only text', { input: ['Hi'] }],
  ['a message that is a list', { input: [['Hi', []]] }],
  ['a message with no role', { input: [{ type: 'function_call' }] }],
  ['a system message with no content', { messages: [{ role: 'system' }] }],
])('`ignore` changes nothing in a request with %s', (_, body) => {
  expect(keyOf(body, {}, [/./g])).toBe(keyOf(body));
});
