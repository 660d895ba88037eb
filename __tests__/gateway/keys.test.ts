import fc from 'fast-check';
import { expect, test } from 'vitest';
import { keyRequest } from '../../src/cache/key.js';
import { CacheStore, mergeCaches } from '../../src/cache/store.js';
import { TrialCache } from '../../src/cache/trial-cache.js';
import { readModelRequest } from '../../src/formats/model-request.js';
import { project } from '../support/project.js';

const requestOf = (text, head = {}) =>
  readModelRequest(
    { method: 'POST', upstream: new URL('http://127.0.0.1:1'), path: '/v1/messages', headers: {}, ...head },
    Buffer.from(text),
  );
const keyOf = (body, head, ignore = []) =>
  keyRequest(requestOf(typeof body === 'string' ? body : JSON.stringify(body), head), ignore).key;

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

const open = (folder, name, reads = true) =>
  new TrialCache(new CacheStore(folder, 7), name, { reads, writes: true, ignore: [], redact: (value) => value });

function remember(folder, name, body, ended = Date.now(), text = '{}') {
  const [cache, request] = [open(folder, name, false), requestOf(text)];
  cache.fill(cache.claim(request), request, { began: ended, ended, type: 'text/plain', body });
  cache.commit(true);
}
const recall = (folder, name, text = '{}') => open(folder, name).claim(requestOf(text)).stored?.body;

test('no two trials share an answer', () => {
  const name = fc.record({ id: fc.constantFrom('a', 'a 1', 'a1', 'A', '../a'), trial: fc.constantFrom(1, 2, 11) });
  fc.assert(
    fc.property(fc.uniqueArray(name, { selector: JSON.stringify, minLength: 2 }), ([absent, ...names]) => {
      const { root } = project();
      names.forEach((each, index) => remember(root, each, String(index)));
      expect([absent, ...names].map((each) => recall(root, each))).toEqual([
        undefined,
        ...names.map((_, index) => String(index)),
      ]);
    }),
    { numRuns: 30 },
  );
});

test('merged folders have the entries of both, and the newest of each', () => {
  const [from, into, name] = [project().root, project().root, { id: 'a', trial: 1 }];
  remember(from, name, 'older', Date.now() - 1000);
  remember(from, name, 'other', Date.now(), '{"a":1}');
  remember(into, name, 'newer');
  mergeCaches(from, into);
  expect([recall(into, name), recall(into, name, '{"a":1}')]).toEqual(['newer', 'other']);
});
