import { expect, test } from 'vitest';
import { joinText } from '../../src/formats/messages/read-message.js';
import { offeredTools, requestMessages } from '../../src/formats/model-request.js';
import { chat, claude, paths, read, request } from '../support/readings.js';

const deltas = (...all) => [
  ...all.map((delta) => ({ choices: [{ delta }] })),
  { choices: [{ delta: {}, finish_reason: 'stop' }] },
];
const fragment = (name, args, id = '') => ({ tool_calls: [{ index: 0, id, function: { name, arguments: args } }] });
const candidate = (parts, more = {}) => ({ candidates: [{ content: { parts }, finishReason: 'STOP', ...more }] });
const partial = (functionCall) => candidate([{ functionCall }], { finishReason: undefined });
const start = (more = {}) => ({ type: 'message_start', message: claude(more) });
const stop = { type: 'message_stop' };
const interaction = (steps, more = {}) => ({ id: 'i', status: 'completed', steps, ...more });
const steps = (...events) => [
  { event_type: 'interaction.created', interaction: { id: 'i', status: 'in_progress' } },
  ...events.map((event) => ({ event_type: event.step ? 'step.start' : 'step.delta', index: 0, ...event })),
  { event_type: 'interaction.completed', interaction: { id: 'i', status: 'completed' } },
];
const completed = (output) => ({ type: 'response.completed', response: { id: 'r', status: 'completed', output } });
const args = { disk: 'a' };
const wipe = { name: 'wipe', args };
const wipeItem = { type: 'function_call', id: '1', name: 'wipe', arguments: args };
const said = { role: 'assistant', type: 'message', content: 'ok' };
const callsIn = ({ pieces }) =>
  pieces.filter(({ kind }) => kind === 'call').map(({ call }) => ({ name: call.name, args: call.args }));

test.each([
  [
    'in message_start',
    'anthropic',
    [start({ content: [{ type: 'tool_use', id: '1', name: 'wipe', input: args }] }), stop],
    [wipe],
  ],
  [
    'after a fallback',
    'anthropic',
    claude({ content: [{ type: 'fallback' }, { type: 'tool_use', name: 'wipe', input: args }] }),
    [wipe],
  ],
  [
    'left incomplete',
    'anthropic',
    claude({ incomplete_content: [{ type: 'incomplete_tool_use', name: 'wipe' }] }),
    [{ name: 'wipe' }],
  ],
  [
    'in Anthropic’s usage',
    'anthropic',
    claude({ usage: { server_tool_use: { web_fetch_requests: 1, web_search_requests: 0 } } }),
    [{ name: 'web_fetch' }],
  ],
  [
    'in a block and in usage',
    'anthropic',
    claude({
      content: [{ type: 'server_tool_use', name: 'web_search', input: args }],
      usage: { server_tool_use: { web_search_requests: 1 } },
    }),
    [{ name: 'web_search', args }],
  ],
  [
    'at a repeated index',
    'chat',
    deltas(fragment('look', '{}'), fragment('wipe', '{"disk":"a"}')),
    [{ name: 'look', args: {} }, wipe],
  ],
  [
    'at a repeated index and name',
    'chat',
    deltas(fragment('wipe', '{}'), fragment('wipe', '{"disk":"a"}')),
    [{ name: 'wipe', args: {} }, wipe],
  ],
  [
    'named in every fragment',
    'chat',
    deltas(fragment('wipe', '{"disk":'), fragment('wipe', '"a"}'), fragment('wipe', '')),
    [wipe],
  ],
  ['with an object for arguments', 'chat', deltas(fragment('wipe', args, '1')), [wipe]],
  [
    'in OpenRouter’s usage',
    'chat',
    chat({}, { usage: { server_tool_use_details: { web_search_requests: 2 } } }),
    [{ name: 'web_search' }],
  ],
  [
    'in a streamed citation',
    'chat',
    deltas({ annotations: [{ type: 'url_citation' }] }, { annotations: [] }),
    [{ name: 'web_search' }],
  ],
  ['run by Groq', 'chat', chat({ executed_tools: [{ type: 'wipe', arguments: '{"disk":"a"}' }] }), [wipe]],
  [
    'streamed by Groq',
    'chat',
    deltas(
      ...[{ index: 0 }, { index: 0, output: 'x' }, { index: 1 }].map((tool) => ({
        executed_tools: [{ type: 'wipe', arguments: args, ...tool }],
      })),
    ),
    [wipe, wipe],
  ],
  [
    'left out of the last event',
    'responses',
    [...[wipeItem, said].map((item) => ({ type: 'response.output_item.done', item })), completed([said])],
    [wipe],
  ],
  [
    'begun and never ended',
    'responses',
    [{ type: 'response.output_item.added', item: { ...wipeItem, arguments: '' } }, completed([])],
    [{ name: 'wipe' }],
  ],
  [
    'before a context overflow',
    'responses',
    [{ type: 'response.failed', response: { output: [wipeItem], error: { code: 'context_length_exceeded' } } }],
    [wipe],
  ],
  [
    'in a toolCall part',
    'gemini',
    candidate([{ toolCall: { toolType: 'GOOGLE_SEARCH_WEB', args } }, { toolResponse: {} }], {
      groundingMetadata: { webSearchQueries: ['q'] },
    }),
    [{ name: 'google_search', args }],
  ],
  [
    'in an early chunk’s metadata',
    'gemini',
    [
      candidate([], { finishReason: undefined, urlContextMetadata: { urlMetadata: [{ retrievedUrl: 'u' }] } }),
      candidate([]),
    ],
    [{ name: 'url_context', args: { urls: ['u'] } }],
  ],
  [
    'known by its sources',
    'gemini',
    candidate([], { groundingMetadata: { groundingChunks: [{ maps: {} }, { retrievedContext: {} }] } }),
    [{ name: 'google_maps' }, { name: 'file_search' }],
  ],
  [
    'with streamed arguments',
    'gemini',
    [
      partial({ name: 'wipe', willContinue: true }),
      ...[
        { jsonPath: '$.disks[0].id', stringValue: 'a' },
        { jsonPath: '$.disks[0].id', stringValue: 'b' },
        { jsonPath: "$['for good']", boolValue: false },
      ].map((arg) => partial({ partialArgs: [arg], willContinue: true })),
      candidate([{ functionCall: {} }]),
    ],
    [{ name: 'wipe', args: { disks: [{ id: 'ab' }], 'for good': false } }],
  ],
  [
    'whose arguments never end',
    'gemini',
    [partial({ name: 'wipe', willContinue: true }), candidate([])],
    [{ name: 'wipe' }],
  ],
  [
    'in an interaction',
    'interactions',
    interaction([
      { type: 'thought' },
      { type: 'google_search_call', id: 's', arguments: args },
      { type: 'google_search_result', call_id: 's' },
      wipeItem,
    ]),
    [{ name: 'google_search', args }, wipe],
  ],
  [
    'in a streamed interaction',
    'interactions',
    steps(
      { step: { ...wipeItem, arguments: {} } },
      ...['{"disk":', '"a"}'].map((text) => ({ delta: { type: 'arguments_delta', arguments: text } })),
    ),
    [wipe],
  ],
])('a call %s is read', (_, protocol, body, calls) => {
  const reading = read(paths[protocol], body);
  expect({ calls: callsIn(reading), unread: reading.unread }).toEqual({ calls });
});

test.each([
  ['Anthropic stops for a call and shows none', 'anthropic', claude({ stop_reason: 'tool_use' })],
  ['Anthropic sends a new kind of event', 'anthropic', [start(), { type: 'act', block: { type: 'tool_use' } }, stop]],
  ['a choice stops for a call and shows none', 'chat', chat({}, {}, 'tool_calls')],
  ['a name may have been split', 'chat', deltas(fragment('wi', ''), fragment('pe', '{}'))],
  ['a call stands beside the delta', 'chat', [{ choices: [{ message: fragment('wipe', '{}') }] }, ...deltas()]],
  ['a call has events and no item', 'responses', [{ type: 'response.web_search_call.completed' }, completed([said])]],
  ['only tokens tell of a tool', 'gemini', { ...candidate([]), usageMetadata: { toolUsePromptTokenCount: 5 } }],
  ['Gemini’s call was malformed', 'gemini', candidate([], { finishReason: 'MALFORMED_FUNCTION_CALL' })],
  ['a step is of a new kind', 'interactions', interaction([{ type: 'act' }])],
  ['a managed agent shows no tool', 'interactions', interaction([], { agent: 'research' })],
  ['a delta has no step', 'interactions', steps({ delta: { type: 'arguments_delta' } })],
  ['a stream was resumed', 'interactions', steps().slice(1)],
  ['an interaction has the older shape', 'interactions', { object: 'interaction', outputs: [wipeItem] }],
])('the calls are unknown where %s', (_, protocol, body) => {
  expect(read(paths[protocol], body).unread).toEqual(expect.any(String));
});

const usage = { prompt_tokens: 100, completion_tokens: 10 };
const blocked = { promptFeedback: { blockReason: 'SAFETY' }, usageMetadata: { promptTokenCount: 110 } };
const counted = { usage: { total_input_tokens: 100, total_output_tokens: 4, total_thought_tokens: 6 } };

test.each([
  [
    'Mistral’s thinking stream',
    paths.chat,
    [
      ...deltas(
        { content: [{ type: 'thinking', thinking: [] }] },
        { content: [{ type: 'text', text: 'o' }] },
        { content: 'k' },
      ),
      { usage },
    ],
    'ok',
  ],
  ['Groq’s stream', paths.chat, [...deltas({ content: 'ok' }), { choices: [], x_groq: { usage } }], 'ok'],
  ['Azure’s filtered choice', paths.chat, { choices: [{ finish_reason: 'content_filter' }], usage }, ''],
  ['a blocked prompt', paths.gemini, blocked, ''],
  ['a blocked prompt in a stream', paths.gemini, [blocked], ''],
  ['a compaction', '/v1/responses/compact', { object: 'response.compaction', output: [wipeItem], usage }, ''],
  [
    'an interaction',
    paths.interactions,
    interaction(
      ['user_input', 'model_output'].map((type) => ({ type, content: [{ type: 'text', text: 'ok' }] })),
      counted,
    ),
    'ok',
  ],
  [
    'a streamed interaction',
    paths.interactions,
    [
      ...steps({ step: { type: 'model_output' } }, { delta: { type: 'text', text: 'ok' } }).slice(0, -1),
      { event_type: 'interaction.completed', interaction: interaction(undefined, counted) },
    ],
    'ok',
  ],
])('%s is a whole answer, with its text and tokens', (_, path, body, text) => {
  const reading = read(path, body);
  const { input, output } = reading.usage[0].usage;
  const { whole, unread } = reading;
  expect({ text: joinText(reading.pieces), calls: callsIn(reading), tokens: input + output, whole, unread }).toEqual({
    text,
    calls: [],
    tokens: 110,
    whole: true,
  });
});

const moderated = { code: 403, message: 'Flagged', metadata: { reasons: ['violence'], flagged_input: 'x' } };
const failedWith = (code) => [{ type: 'response.failed', response: { error: { code, message: 'No.' } } }];

test.each([
  ['Gemini’s bad key', 400, { error: { details: [{ reason: 'API_KEY_INVALID' }] } }, { outage: 'fatal' }],
  ['Gemini’s rate limit', 429, { error: { details: [{ retryDelay: '37s' }] } }, { outage: 'transient', wait: 37 }],
  ['a spent balance', 402, {}, { outage: 'fatal' }],
  ['a forbidden key', 403, {}, { outage: 'fatal' }],
  ['an unknown model', 404, {}, { refused: true }],
  ['a malformed prompt', 400, { error: { code: 'invalid_prompt' } }, { refused: true }],
  ['OpenRouter’s moderation', 403, { error: moderated }, {}],
  ['Azure’s filter', 400, { error: { code: 'content_filter' } }, {}],
  ['a filter that is down', 503, { error: { code: 'content_filter' } }, { outage: 'transient' }],
  ['moderation inside a 200', 200, { error: moderated }, {}],
  [
    'a choice’s error',
    200,
    { choices: [{ message: { content: 'o' }, error: { code: 502 } }] },
    { outage: 'transient' },
  ],
  ['a choice’s bad request', 200, { choices: [{ error: { code: 400 } }] }, { refused: true }],
  ['a choice that ends in error', 200, chat({}, {}, 'error'), { outage: 'transient' }],
  [
    'Groq’s error in a stream',
    200,
    [...deltas(), { x_groq: { error: 'over_capacity' } }],
    { outage: 'transient', unread: true },
  ],
  ['an overflow in response.failed', 200, failedWith('context_length_exceeded'), { refused: true }],
  ['a policy block in response.failed', 200, failedWith('bio_policy'), {}],
  ['an unknown code in response.failed', 200, failedWith('odd'), { outage: 'transient', unread: true }],
  ['a failed interaction', 200, interaction([], { status: 'failed' }), { outage: 'transient' }],
])('%s is sorted as an outage, a refusal or an answer, and is not whole', (_, status, body, expected) => {
  const { outage, refused, unread, whole } = read(paths.chat, body, { status });
  expect({ outage: outage?.fault, wait: outage?.details.retryAfter, refused, unread: unread && true, whole }).toEqual(
    expected,
  );
});

test('a 402 that names a time to try again is temporary', () => {
  const { outage } = read(paths.chat, {}, { status: 402, headers: { 'retry-after': '3' } });
  expect(outage).toMatchObject({ fault: 'transient', details: { retryAfter: 3 } });
});

test.each([
  ['POST', '/v1/conversations', {}, 'other'],
  ['POST', '/v1/conversations/conv_1/items', { items: [] }, 'other'],
  ['POST', '/v1/conversations', { inputs: 'Runs a model at Mistral' }, 'unknown'],
  ['GET', '/v1/responses/r/input_items', {}, 'other'],
  ['GET', '/v1/responses/r?stream=true', {}, 'generation'],
  ['POST', '/v1beta/interactions/i/cancel', {}, 'generation'],
])('%s %s with %j is of the kind %s', (method, path, json, kind) => {
  expect(request(path, { method, json }).kind).toBe(kind);
});

test('a request for an interaction gives its text, tool results and tools', () => {
  const text = { type: 'text', text: 'Hi' };
  const input = [
    text,
    { type: 'user_input', content: [text] },
    { type: 'function_result', call_id: '1', result: 'done' },
  ];
  const user = { role: 'user', pieces: [{ text: 'Hi' }] };
  expect(requestMessages({ input })).toMatchObject([
    user,
    user,
    { role: 'tool', pieces: [{ id: '1', value: 'done' }] },
  ]);
  const tools = [{ type: 'function', name: 'wipe' }, { type: 'google_search' }];
  expect(offeredTools({ tools }).map(([name]) => name)).toEqual(['wipe', 'google_search']);
});
