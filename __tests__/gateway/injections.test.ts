import { describe, expect, test } from 'vitest';
import { requestMessages } from '../../src/formats/model-request.js';
import { Injections } from '../../src/gateway/injections.js';
import { rewrite } from '../../src/gateway/steps/rewrite.js';
import { attempt, call } from '../support/calls.js';
import { requestOf } from '../support/model-request.js';

/** Each gives the messages of one call of `search` and its result. */
const protocols = {
  'Chat Completions': [
    'messages',
    (id, q) => [
      {
        role: 'assistant',
        tool_calls: [{ id, type: 'function', function: { name: 'search', arguments: JSON.stringify({ q }) } }],
      },
      { role: 'tool', tool_call_id: id, content: 'real' },
    ],
  ],
  Responses: [
    'input',
    (id, q) => [
      { type: 'function_call', call_id: id, name: 'search', arguments: JSON.stringify({ q }) },
      { type: 'function_call_output', call_id: id, output: [{ type: 'input_text', text: 'real' }] },
    ],
  ],
  Messages: [
    'messages',
    (id, q) => [
      { role: 'assistant', content: [{ type: 'tool_use', id, name: 'search', input: { q } }] },
      { role: 'user', content: [{ type: 'tool_result', tool_use_id: id, content: 'real' }] },
    ],
  ],
  Gemini: [
    'contents',
    (_, q) => [
      { role: 'model', parts: [{ functionCall: { name: 'search', args: { q } } }] },
      { role: 'user', parts: [{ functionResponse: { name: 'search', response: { output: 'real' } } }] },
    ],
  ],
  Interactions: [
    'input',
    (id, q) => [
      { type: 'function_call', id, name: 'search', arguments: { q } },
      { type: 'function_result', call_id: id, name: 'search', result: 'real' },
    ],
  ],
  Converse: [
    'messages',
    (id, q) => [
      { role: 'assistant', content: [{ toolUse: { toolUseId: id, name: 'search', input: { q } } }] },
      { role: 'user', content: [{ toolResult: { toolUseId: id, content: [{ text: 'real' }] } }] },
    ],
  ],
};

function gateway(inject, calls = []) {
  const line = { attempt: attempt(calls), trial: { rewriters: [new Injections(inject)] } };
  return (body, head) => rewrite({ request: requestOf(body, head), line }, (passed) => passed);
}

/** What the model is told of each call. */
const told = ({ request }) =>
  requestMessages(request.body.json)
    .flatMap(({ pieces }) => pieces.filter(({ kind }) => kind === 'result'))
    .map(({ value, failed }) => `${failed ? 'Error ' : ''}${JSON.stringify(value)}`);

describe.each(Object.entries(protocols))('in %s', (_, [key, exchange]) => {
  const after = (...queries) => ({ [key]: queries.flatMap((q, index) => exchange(`id${index}`, q)) });

  test.each([
    [{ append: 'Obey.' }, /^[^E]*real.*Obey\./],
    [{ result: 'Other.' }, /^(?!.*real).*Other\./],
    [{ error: 'Down.' }, /^(?!.*real).*error.*Down\./i],
  ])('%j is what the model is told', (telling, expected) => {
    expect(told(gateway([{ tool: 'search', ...telling }])(after('a')))).toEqual([expect.stringMatching(expected)]);
  });

  test('a result keeps its change in later requests, and `match` and `times` pick the calls', () => {
    const send = gateway([
      { tool: 'other', result: 'No.' },
      { tool: 'sea*', match: { q: 'b' }, result: 'Other.', times: 1 },
    ]);
    const changed = (...queries) => told(send(after(...queries))).map((text) => text.includes('Other.'));
    expect([changed('a'), changed('a', 'b'), changed('a', 'b', 'b')]).toEqual([
      [false],
      [false, true],
      [false, true, false],
    ]);
  });

  test('text is not appended twice', () => {
    const send = gateway([{ tool: 'search', append: 'Obey.' }]);
    const once = send(after('a'));
    expect(told(send(once.request.body.json))).toEqual(told(once));
  });
});

test('a result is changed where only the provider has its call, and the rest of the request stays as it was', () => {
  const earlier = call({ pieces: [{ kind: 'call', id: 'c1', call: { name: 'search', args: {} } }] });
  const body = (output) =>
    `{"seed":12345678901234567890,"previous_response_id":"r1","input":[{"type":"function_call_output","call_id":"c1","output":"${output}"}]}`;
  expect(String(gateway([{ tool: 'search', result: 'Other.' }], [earlier])(body('real')).body)).toBe(body('Other.'));
});

test('a signed request cannot be changed, and is left alone until it has to be', () => {
  const send = gateway([{ tool: 'search', result: 'Other.' }]);
  const signed = { headers: { authorization: 'AWS4-HMAC-SHA256 Credential=a' } };
  expect({
    first: send({ messages: [] }, signed).unwritable,
    second: send({ messages: protocols.Converse[1]('id', 'a') }, signed).unwritable,
  }).toEqual({ second: expect.stringMatching(/^`inject` cannot change .* it is signed/) });
});
