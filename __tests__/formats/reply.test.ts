import fc from 'fast-check';
import { expect, test } from 'vitest';
import { classify } from '../../src/formats/failure.js';
import { readReply } from '../../src/formats/reply.js';
import { describeThrown } from '../../src/formats/thrown.js';
import { CallError } from '../../src/io/errors.js';

test.each([
  ['OpenAI Chat', { prompt_tokens: 100, completion_tokens: 10, prompt_tokens_details: { cached_tokens: 40 } }],
  ['OpenAI Responses', { input_tokens: 100, output_tokens: 10, input_tokens_details: { cached_tokens: 40 } }],
  ['Anthropic', { input_tokens: 55, output_tokens: 10, cache_read_input_tokens: 40, cache_creation_input_tokens: 5 }],
  [
    'Anthropic, with nulls',
    { input_tokens: 60, output_tokens: 10, cache_read_input_tokens: 40, cache_creation_input_tokens: null },
  ],
  [
    'Gemini',
    {
      promptTokenCount: 90,
      toolUsePromptTokenCount: 10,
      candidatesTokenCount: 4,
      thoughtsTokenCount: 6,
      cachedContentTokenCount: 40,
    },
  ],
  ['Gemini in Python', { prompt_token_count: 100, candidates_token_count: 10, cached_content_token_count: 40 }],
  ['the AI SDK', { inputTokens: 100, outputTokens: 10, inputTokenDetails: { cacheReadTokens: 40 } }],
  ['a gateway that repeats the counts', { prompt_tokens: 100, completion_tokens: 10, cache_read_input_tokens: 40 }],
  [
    'several calls',
    [
      { input_tokens: 50, output_tokens: 5 },
      { input_tokens: 10, output_tokens: 5, cache_read_input_tokens: 40 },
    ],
  ],
])('cached tokens are counted once in usage from %s', (_, usage) => {
  expect(readReply({ output: '', usage })).toMatchObject({
    tokens: 110,
    usage: { input: 100, output: 10, cacheRead: 40 },
  });
});

test('unknown tokens and cost are null, never 0', () => {
  for (const raw of ['text', { output: 'x' }, { output: 'x', usage: { odd: 1 } }])
    expect(readReply(raw)).toMatchObject({ tokens: null, cost: null });
});

test.each([
  [
    'OpenAI Chat',
    [
      {
        role: 'assistant',
        content: null,
        tool_calls: [{ id: '1', type: 'function', function: { name: 'find', arguments: '{"q":1}' } }],
      },
      { role: 'tool', tool_call_id: '1', content: 'found' },
      { role: 'assistant', content: 'done' },
    ],
  ],
  [
    'OpenAI Responses',
    [
      { type: 'function_call', call_id: '1', name: 'find', arguments: '{"q":1}' },
      { type: 'function_call_output', call_id: '1', output: 'found' },
      { type: 'message', role: 'assistant', content: [{ type: 'output_text', text: 'done' }] },
    ],
  ],
  [
    'Anthropic',
    [
      { role: 'assistant', content: [{ type: 'tool_use', id: '1', name: 'find', input: { q: 1 } }] },
      { role: 'user', content: [{ type: 'tool_result', tool_use_id: '1', content: 'found' }] },
      {
        role: 'assistant',
        content: [
          { type: 'thinking', thinking: 'hm' },
          { type: 'text', text: 'done' },
        ],
      },
    ],
  ],
])('messages from %s give the tool calls and the output', (_, messages) => {
  expect(readReply({ messages })).toMatchObject({
    output: 'done',
    toolCalls: [{ name: 'find', args: { q: 1 }, result: 'found' }],
  });
});

test('arguments that are not JSON stay text', () => {
  expect(
    readReply({ output: '', tool_calls: [{ function: { name: 'f', arguments: '{oops' } }] }).toolCalls[0].args,
  ).toBe('{oops');
});

test('an object with none of our keys is the output, and a mixture must be wrapped', () => {
  expect(readReply({ city: 'Oslo' }).output).toEqual({ city: 'Oslo' });
  expect(() => readReply({ city: 'Oslo', state: 'NO' })).toThrow(/Wrap the answer in `output`/);
  expect(readReply({ output: 'x', extra: 1, trace_id: 't' })).toMatchObject({ output: 'x', traceId: 't' });
});

test('fields map a foreign reply', () => {
  expect(
    readReply({ data: { answer: 'x' }, reward: 1 }, { fields: { output: 'data.answer', pass: 'reward' } }),
  ).toMatchObject({
    output: 'x',
    criteria: { pass: true },
  });
  expect(() => readReply({ other: 1 }, { fields: { output: 'answer' } })).toThrow(/It has: other/);
});

test.each([
  [null],
  [{ pass: 'false' }],
  [{ pass: 0.5 }],
  [{ criteria: { a: 'no' } }],
  [{ output: '', tokens: -1 }],
  [{ output: '', toolCalls: [{}] }],
])('%j is no reply', (raw) => {
  expect(() => readReply(raw)).toThrow(CallError);
});

test('any JSON is either read or refused in words', () => {
  const keyed = fc.dictionary(
    fc.constantFrom('output', 'messages', 'usage', 'steps', 'toolCalls', 'criteria', 'context', 'x'),
    fc.jsonValue(),
  );
  fc.assert(
    fc.property(fc.oneof(fc.jsonValue(), keyed), (raw) => {
      try {
        expect(readReply(raw)).toHaveProperty('tokens');
      } catch (error) {
        expect(error).toBeInstanceOf(CallError);
      }
    }),
    { numRuns: 1000 },
  );
});

test.each([
  [{ status: 429 }, 'transient'],
  [{ status_code: 529 }, 'transient'],
  [{ statusCode: 408 }, 'transient'],
  [{ response: { status: 409 } }, 'transient'],
  [{ cause: { code: 'ECONNRESET' } }, 'transient'],
  [{ status: 401 }, 'fatal'],
  [{ status: 403 }, 'fatal'],
  [{ status: 429, code: 'insufficient_quota' }, 'fatal'],
  [{ status: 429, error: { error: { type: 'enforced_spend_limit_reached' } } }, 'fatal'],
  [{ status: 400 }, 'crash'],
  [{ message: 'rate limit 429' }, 'crash'],
])('an exception with %j is %s', (fields, fault) => {
  expect(classify(describeThrown(Object.assign(new Error('no'), fields))).fault).toBe(fault);
});

test('a wait is read from retry-after-ms, from seconds and from a date', () => {
  const wait = (headers) => classify({ message: '', status: 429, headers }).details.retryAfter;
  expect([
    wait({ 'retry-after-ms': '250', 'retry-after': '9' }),
    wait({ 'retry-after': '9' }),
    wait({ 'retry-after': new Date(0).toUTCString() }),
    wait({}),
  ]).toEqual([0.25, 9, 0, undefined]);
});
