import { describe, expect, test } from 'vitest';
import { offeredTools, requestedModel } from '../../src/formats/model-request.js';
import { readModelResponse } from '../../src/formats/model-response.js';
import { priceAnswer } from '../../src/models/price-answer.js';
import { read, request } from '../support/readings.js';
import { amazonEvents, asChunk, converse, wireFormats } from '../support/wire-formats.js';

const { anthropic, chat, gemini } = wireFormats;
const HAIKU = 'anthropic.claude-haiku-4-5-20251001-v1:0';
const PROFILE = 'arn:aws:bedrock:us-east-1:111122223333:application-inference-profile/abc123';
const VERTEX = '/v1/projects/p/locations/us-east5/publishers';
const call = { id: 'c1', name: 'issue_refund', args: { order: 'A1' } };
const answer = { id: 'r', model: 'claude-haiku-4-5-20251001', call, usage: { input: 100, cached: 40, output: 7 } };
const usage = [{ usage: { input: 100, output: 7, cacheRead: 40, cacheWrite: 0 } }];
const understood = {
  pieces: [{ kind: 'call', call: { name: call.name, args: call.args } }],
  usage,
  whole: true,
  unread: undefined,
};
const metrics = {
  'amazon-bedrock-invocationMetrics': { inputTokenCount: 60, outputTokenCount: 7, cacheReadInputTokenCount: 40 },
};
const counts = {
  'x-amzn-bedrock-input-token-count': '60',
  'x-amzn-bedrock-output-token-count': '7',
  'x-amzn-bedrock-cache-read-input-token-count': '40',
};

const bedrock = (operation, id = HAIKU, host = 'https://bedrock-runtime.us-east-1.amazonaws.com') =>
  request(`/model/${encodeURIComponent(id)}/${operation}`, { host });
const readBytes = (bytes, ending = 'complete') =>
  readModelResponse(bedrock('converse-stream'), {
    status: 200,
    headers: { 'content-type': 'application/vnd.amazon.eventstream' },
    bytes,
    text: bytes.toString(),
    ending,
  });
const streamed = (events, ending?) => readBytes(amazonEvents(events), ending);
const invoked = (events, ending?) => streamed(events.with(-1, { ...events.at(-1), ...metrics }).map(asChunk), ending);
const costOf = async (asked, body, prices = {}, more = {}) =>
  (await priceAnswer(read(asked, body, more), asked, prices, Date.now())).cost;

test.each([
  [`/model/${HAIKU}/converse`, 'generation', HAIKU],
  [
    `/model/${encodeURIComponent(`arn:aws:bedrock:us-east-1:1:inference-profile/us.${HAIKU}`)}/converse-stream`,
    'generation',
    `us.${HAIKU}`,
  ],
  [`/model/arn:aws:bedrock:us-east-1::foundation-model/${HAIKU}/invoke`, 'generation', HAIKU],
  [`/model/${encodeURIComponent(PROFILE)}/invoke-with-response-stream`, 'generation', PROFILE],
  ['/model/%E0%A4%A/count-tokens', 'lookup', expect.any(String)],
  ['/model/amazon.titan-embed-text-v2%3A0/invoke', 'embedding', 'amazon.titan-embed-text-v2:0'],
  ['/model/amazon.nova-sonic-v1%3A0/invoke-with-bidirectional-stream', 'unknown', undefined],
  ['/guardrail/g1/version/2/apply', 'lookup', undefined],
  ['/guardrail/g1/version/DRAFT/apply', 'other', undefined],
  [`${VERTEX}/google/models/gemini-2.5-flash:streamGenerateContent?alt=sse`, 'generation', 'gemini-2.5-flash'],
  [`${VERTEX}/google/models/gemini-2.5-flash:countTokens`, 'lookup', 'gemini-2.5-flash'],
  [
    `${VERTEX}/anthropic/models/claude-haiku-4-5%4020251001:streamRawPredict`,
    'generation',
    'claude-haiku-4-5@20251001',
  ],
  [`${VERTEX}/anthropic/models/count-tokens:rawPredict`, 'lookup', 'count-tokens'],
  [`${VERTEX}/google/models/gemini-embedding-001:predict`, 'embedding', 'gemini-embedding-001'],
  ['/v1/projects/p/locations/l/endpoints/1:predict', 'unknown', undefined],
  ['/openai/deployments/prod/chat/completions?api-version=2024-10-21', 'generation', 'prod'],
  ['/openai/v1/responses', 'generation', undefined],
])('%s is a call of the kind %s', (path, kind, model) => {
  expect({ kind: request(path).kind, model: requestedModel(request(path)) }).toEqual({ kind, model });
});

test.each(
  Object.entries({
    Converse: () => read(bedrock('converse'), converse.whole(answer)),
    ConverseStream: () => streamed(converse.events(answer)),
    'ConverseStream, when the client hangs up after its last event': () => streamed(converse.events(answer), 'hung up'),
    'InvokeModel on Claude': () => read(bedrock('invoke'), anthropic.whole(answer)),
    'InvokeModel on Claude, streamed': () => invoked(anthropic.events(answer), 'hung up'),
    'InvokeModel on Nova': () =>
      read(bedrock('invoke'), {
        ...converse.whole(answer),
        usage: { inputTokens: 60, outputTokens: 7, cacheReadInputTokenCount: 40 },
      }),
    'InvokeModel on Nova, streamed': () => invoked(converse.events(answer)),
    'InvokeModel with its counts only in headers': () =>
      read(bedrock('invoke'), { ...chat.whole(answer), usage: undefined }, { headers: counts }),
    'InvokeModel in OpenAI’s shape, streamed': () => invoked(chat.events(answer, {}).slice(0, -1)),
    'Gemini on Vertex': () => read(`${VERTEX}/google/models/g:streamGenerateContent`, gemini.events(answer)),
    'Claude on Vertex': () => read(`${VERTEX}/anthropic/models/c:rawPredict`, anthropic.whole(answer)),
    'Claude on Vertex, streamed': () => read(`${VERTEX}/anthropic/models/c:streamRawPredict`, anthropic.events(answer)),
    'an Azure deployment, streamed': () =>
      read('/openai/deployments/prod/chat/completions', [
        { choices: [], model: '', prompt_filter_results: [{ prompt_index: 0 }] },
        ...chat.events(answer, { stream_options: { include_usage: true } }).slice(0, -1),
      ]),
  }),
)('the tool call and the tokens are read from %s', (_, reading) => {
  const { pieces, ...rest } = reading();
  expect({ ...rest, pieces: pieces.filter(({ kind }) => kind !== 'text') }).toMatchObject(understood);
});

describe('Bedrock', () => {
  const events = converse.events(answer);
  const delta = (value, contentBlockIndex = 1) => ({ contentBlockDelta: { contentBlockIndex, delta: value } });

  test('a stream’s text, a call with no arguments and a system tool’s result are joined', () => {
    const start = (contentBlockIndex, value) => ({ contentBlockStart: { contentBlockIndex, start: value } });
    const { pieces, unread } = streamed([
      events[0],
      delta({ reasoningContent: { text: 'Hm' } }, 0),
      ...[delta({ text: 'Lo' }), delta({ citation: {} }), delta({ text: 'oking' })],
      start(2, { toolUse: { toolUseId: 't', name: 'nova_grounding', type: 'server_tool_use' } }),
      start(3, { toolResult: { toolUseId: 't', status: 'success' } }),
      delta({ toolResult: [{ text: 'found' }] }, 3),
      ...events.slice(-2),
    ]);
    expect({ pieces, unread }).toMatchObject({
      unread: undefined,
      pieces: [
        { text: 'Looking' },
        { id: 't', call: { name: 'nova_grounding', args: {} } },
        { id: 't', value: 'found' },
      ],
    });
  });

  test.each(
    Object.entries({
      'Llama’s body': () =>
        read(bedrock('invoke'), { generation: '{"name": "issue_refund"}', stop_reason: 'stop' }, { headers: counts }),
      'Llama’s stream': () => invoked([{ generation: 'Hi' }, { generation: '', stop_reason: 'stop' }]),
      'a stop for a call that is not shown': () => streamed([events[0], ...events.slice(-2)]),
      'a malformed call': () =>
        read(bedrock('converse'), { ...converse.whole(answer), stopReason: 'malformed_tool_use' }),
      'arguments of a call that did not start': () =>
        streamed(events.toSpliced(1, 0, delta({ toolUse: { input: '{}' } }))),
      'an unknown kind of delta': () => streamed(events.toSpliced(1, 0, delta({ action: {} }))),
      'an unknown event that speaks of a tool': () => streamed(events.toSpliced(1, 0, { toolRun: { name: 'x' } })),
    }),
  )('with %s, the calls are unknown and the tokens are counted', (_, reading) => {
    expect(reading()).toMatchObject({ unread: expect.any(String), usage, model: HAIKU });
  });

  test('a stream that is cut or damaged at any byte is never a whole answer without its call', () => {
    const bytes = amazonEvents(events);
    const changed = [...bytes.keys()].flatMap((at) => [
      bytes.subarray(0, at),
      Buffer.from(bytes).fill(bytes[at] ^ 0xff, at, at + 1),
    ]);
    const trusted = changed.map((each) => readBytes(each)).filter(({ unread, whole }) => !unread || whole);
    // Only the one that ends between the stop and the counts is understood.
    expect(trusted).toMatchObject([{ pieces: understood.pieces, usage: undefined }]);
  });

  test.each([
    ['throttlingException', { outage: { fault: 'transient' } }],
    ['modelStreamErrorException', { outage: { fault: 'transient' } }],
    ['modelTimeoutException', { outage: { fault: 'transient' } }],
    ['validationException', { refused: true, pieces: understood.pieces }],
  ])('a %s in a stream is sorted as its status would be, and is not whole', (type, expected) => {
    const reading = streamed([...events.slice(0, -2), { [type]: { message: 'No.' } }]);
    expect({ whole: false, ...reading }).toMatchObject({ ...expected, whole: false });
  });

  test.each([
    [429, 'ThrottlingException', { outage: { fault: 'transient' } }],
    [400, 'ServiceQuotaExceededException', { outage: { fault: 'transient' } }],
    [424, 'ModelErrorException', { outage: { fault: 'transient' } }],
    [403, 'AccessDeniedException', { outage: { fault: 'fatal' } }],
    [400, 'ValidationException', { refused: true }],
  ])('status %i with %s is sorted by both', (status, type, expected) => {
    const headers = { 'x-amzn-errortype': `${type}:http://internal.example/` };
    expect(read(bedrock('converse'), { message: 'No.' }, { status, headers })).toMatchObject(expected);
  });

  test('a guardrail’s block is a whole answer with no tool call', () => {
    const sorry = { ...answer, call: undefined, text: 'Sorry.' };
    const blocked = { pieces: [{ text: 'Sorry.' }], whole: true, unread: undefined };
    expect({
      converse: read(bedrock('converse'), { ...converse.whole(sorry), stopReason: 'guardrail_intervened' }),
      invoke: read(bedrock('invoke'), {
        ...anthropic.whole(sorry),
        usage: undefined,
        'amazon-bedrock-guardrailAction': 'INTERVENED',
      }),
    }).toMatchObject({ converse: blocked, invoke: { ...blocked, usage: [] } });
  });

  test('the tools of `toolConfig` are offered, and a cache point is not one', () => {
    const tools = [
      { toolSpec: { name: 'issue_refund' } },
      { systemTool: { name: 'nova_grounding' } },
      { cachePoint: {} },
    ];
    const json = {
      toolConfig: { tools },
      additionalModelRequestFields: { tools: [{ type: 'bash_20250124', name: 'bash' }] },
    };
    expect(offeredTools(json).map(([name]) => name)).toEqual(['issue_refund', 'nova_grounding', 'bash']);
  });
});

describe('prices', () => {
  const plain = { ...answer, usage: { input: 100_000, cached: 0, output: 0 } };

  test.each([
    ['a regional id', bedrock('invoke', `us.${HAIKU}`), {}, 0.11],
    ['a global id, which the body leaves out', bedrock('invoke', `global.${HAIKU}`), {}, 0.1],
    ['an id behind a proxy', bedrock('invoke', `global.${HAIKU}`, 'https://proxy.example'), {}, 0.1],
    ['a profile, by the model that answered', bedrock('invoke', PROFILE), {}, 0.11],
    ['a profile with a price in the suite', bedrock('invoke', PROFILE), { [PROFILE]: { input: 5, output: 5 } }, 0.5],
  ])('Bedrock prices %s', async (_, asked, prices, cost) => {
    expect(await costOf(asked, anthropic.whole(plain), prices)).toBeCloseTo(cost);
  });

  test('a profile whose model is not known has no price', async () => {
    expect(await costOf(bedrock('converse', PROFILE), converse.whole(plain))).toBeNull();
  });

  test('Converse’s one-hour cache writes are told apart', () => {
    const written = {
      inputTokens: 1,
      cacheWriteInputTokens: 9,
      cacheDetails: [
        { ttl: '1h', inputTokens: 6 },
        { ttl: '5m', inputTokens: 3 },
      ],
    };
    expect(read(bedrock('converse'), { ...converse.whole(plain), usage: written }).usage).toMatchObject([
      { hourWrites: 6 },
    ]);
  });

  test('each cloud’s embeddings are priced', async () => {
    const predictions = [4e5, 6e5].map((count) => ({ embeddings: { statistics: { token_count: count } } }));
    expect({
      bedrock: await costOf(
        bedrock('invoke', 'amazon.titan-embed-text-v2:0'),
        { embedding: [] },
        {},
        { headers: { 'x-amzn-bedrock-input-token-count': '1000000' } },
      ),
      vertex: await costOf(
        request(`${VERTEX}/google/models/gemini-embedding-001:predict`, { host: 'https://aiplatform.googleapis.com' }),
        { predictions },
      ),
      azure: await costOf(request('/openai/deployments/index/embeddings', { host: 'https://shop.openai.azure.com' }), {
        model: 'text-embedding-3-small',
        usage: { prompt_tokens: 1e6 },
      }),
    }).toEqual({ bedrock: expect.closeTo(0.02, 4), vertex: expect.closeTo(0.15, 4), azure: expect.closeTo(0.02, 4) });
  });
});
