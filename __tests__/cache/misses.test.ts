import { describe, expect, test } from 'vitest';
import { describeRequest, explainFailure, explainMiss } from '../../src/cache/misses.js';
import { requestOf } from '../support/model-request.js';

const system = (text) => ['system prompt', text];
const user = (text) => ['user message', text];
const answer = (text) => ['earlier answer', text];
const call = (text) => ['call of `find`', text];
const result = (text) => ['result of `find`', text];
const setting = (text) => ['setting `seed`', text];
const change = ([where], before, after) => ({ where, before, after });
const dates = [/\d{4}-\d\d-\d\d/g];

describe('the parts of a request', () => {
  test('Bedrock’s tools are parts of their own, and the choice of one is a setting', () => {
    const body = {
      system: [{ text: 'Be kind.' }],
      toolConfig: { tools: [{ toolSpec: { name: 'find' } }], toolChoice: { any: {} } },
    };
    expect(describeRequest(requestOf(body, { path: '/model/nova/converse' })).slice(0, -1)).toEqual([
      ['model', 'nova'],
      system('Be kind.'),
      ['definition of `find`', '{"toolSpec":{"name":"find"}}'],
      ['setting `toolConfig`', '{"toolChoice":{"any":{}}}'],
    ]);
  });

  test('have the likeliest causes of a miss first, and nothing that no model sees', () => {
    const body = {
      seed: 1,
      user: 'someone',
      model: 'm',
      tools: [{ name: 'find' }],
      messages: [
        { role: 'system', content: 'Be kind.' },
        { role: 'user', content: 'Hi' },
        {
          role: 'assistant',
          content: 'Wait.',
          tool_calls: [{ id: '1', function: { name: 'find', arguments: '{"a":1}' } }],
        },
        { role: 'tool', tool_call_id: '1', content: 'found' },
        { role: 'tool', tool_call_id: '2', content: 'stray' },
      ],
    };
    const headers = { 'anthropic-beta': 'b', 'x-auth': 'hidden', authorization: 'hidden', host: 'h' };
    expect(describeRequest(requestOf(body, { headers, path: '/v1/messages?key=hidden' }))).toEqual([
      ['model', 'm'],
      ['definition of `find`', '{"name":"find"}'],
      system('Be kind.'),
      user('Hi'),
      answer('Wait.'),
      call('{"a":1}'),
      result('found'),
      ['result of a tool', 'stray'],
      setting('1'),
      ['header `anthropic-beta`', expect.stringMatching(/^[0-9a-f]{12}$/)],
      ['address', 'http://127.0.0.1:1/v1/messages'],
    ]);
  });

  test('leave out the value of a header that is named like a secret', () => {
    expect(describeRequest(requestOf({}, { headers: { 'x-credentials': 'hidden' } })).join()).not.toContain('hidden');
  });

  test.each([
    ['text', { system: 'a\nb' }],
    ['blocks', { system: [{ text: 'a' }, { text: 'b' }] }],
    ['Gemini’s parts', { systemInstruction: { parts: [{ text: 'a' }, { text: 'b' }] } }],
  ])('have a system prompt that was given as %s', (_, body) => {
    expect(describeRequest(requestOf(body)).slice(0, -1)).toEqual([['model', ''], system('a\nb')]);
  });
});

describe('a miss', () => {
  test.each([
    ['Refund within 30 days of sale.', 'Refund within 60 days of sale.', '30 days', '60 days'],
    ['On 2026-01-01.', 'On 2026-01-02.', '2026-01-01', '2026-01-02'],
    ['Be kind.', 'Be very kind.', '', 'very'],
    ['Be brief.', 'Be brief, warm.', 'brief', 'brief, warm'],
    ['Be kind', 'Be kind Be kind', '', 'Be kind'],
    ['Say yes, then go', 'Say no, then go', 'yes', 'no'],
    ['Café ouvert', 'Cafés ouvert', 'Café ouvert', 'Cafés ouvert'],
    ['', 'New.', '', 'New.'],
  ])('from “%s” to “%s” shows the words that changed', (old, now, before, after) => {
    expect(explainMiss([system(now)], [[system(old)]], [])).toEqual(change(system(), before, after));
  });

  test('shows only the start of a long change', () => {
    expect(explainMiss([system('b'.repeat(500))], [[system('a')]], []).after.length).toBeLessThanOrEqual(121);
  });

  test.each([
    ['nothing where nothing is stored', [user('a')], [], undefined],
    [
      'the rest of the request where no part differs',
      [user('a')],
      [[user('a')]],
      change(['rest of the request'], '', ''),
    ],
    ['a part that was added', [user('a'), setting('1')], [[user('a')]], change(setting(), '', '1')],
    ['a part that was removed', [user('a')], [[user('a'), setting('1')]], change(setting(), '1', '')],
    ['the first of two parts of one name', [user('b'), user('c')], [[user('a'), user('c')]], change(user(), 'a', 'b')],
    [
      'the request with the fewest differences',
      [user('a'), setting('1')],
      [
        [user('b'), setting('2')],
        [user('longer'), setting('1')],
      ],
      change(user(), 'longer', 'a'),
    ],
    [
      'the nearest request, and not an edit that was undone',
      [system('Look it over.')],
      [[system('Speak French. Look it up.')], [system('Look it up.')]],
      change(system(), 'up', 'over'),
    ],
    ['the newest of two that are as near', [user('a')], [[user('b')], [user('c')]], change(user(), 'b', 'a')],
    [
      'no system text that `ignore` covers',
      [system('2026-01-02'), user('2026-01-02')],
      [[system('2026-01-01'), user('2026-01-01')]],
      change(user(), '2026-01-01', '2026-01-02'),
    ],
  ])('is explained by %s', (_, parts, stored, expected) => {
    expect(explainMiss(parts, stored, dates)).toEqual(expected);
  });
});

test.each([
  [
    'a changed result of the same call',
    [call('1'), result('b')],
    [call('1'), result('a')],
    [change(result(), 'a', 'b')],
  ],
  ['no result of another call', [call('2'), result('b')], [call('1'), result('a')], []],
  ['no reply to another answer', [answer('2'), user('b')], [answer('1'), user('a')], []],
  [
    'a setting, whatever the model answered',
    [call('2'), setting('b')],
    [call('1'), setting('a')],
    [change(setting(), 'a', 'b')],
  ],
  [
    'a part that was put in front, and not by the later ones',
    [system('New.'), setting('1')],
    [setting('1')],
    [change(system(), '', 'New.')],
  ],
  [
    'each line that changed',
    [system('Be brief.\nLook it up.\nRefund in 60 days.')],
    [system('Be kind.\nLook it up.\nRefund in 30 days.')],
    [change(system(), 'Be kind.', 'Be brief.'), change(system(), 'Refund in 30 days.', 'Refund in 60 days.')],
  ],
])('a failure is explained by %s', (_, failing, parts, expected) => {
  expect(explainFailure(failing, [{ parts }], []).differences).toEqual(expected);
});

test('two edits far apart are compared with the prompt that they were made to, and not with an older one', () => {
  const prompt = (first, middle, last) => ({ parts: [system([first, 'a', middle, 'b', 'c', last].join('\n'))] });
  const current = prompt('Be kind.', 'Look it up.', 'Refund in 30 days.');
  const obsolete = prompt('Be brief.', 'Guess.\nNever ask.', 'Refund in 30 days.');
  const { parts } = prompt('Be brief.', 'Look it up.', 'Refund in 60 days.');
  expect(explainFailure(parts, [obsolete, current], []).request).toBe(current);
});

test.each([
  ['a body that is not JSON', 'hello'],
  ['content of an unknown kind', { messages: [{ role: 'assistant', content: [{ type: 'of_next_year' }] }] }],
])('%s adds no part to a request', (_, body) => {
  expect(describeRequest(requestOf(body)).map(([where]) => where)).toEqual(['model', 'address']);
});
