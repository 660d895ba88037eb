import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CacheStore, mergeCaches } from '../../src/cache/store.js';
import { TrialCache } from '../../src/cache/trial-cache.js';
import { readModelRequest } from '../../src/formats/model-request.js';
import { project } from '../support/project.js';

const requestOf = (text, head = {}) =>
  readModelRequest(
    { method: 'POST', upstream: new URL('http://127.0.0.1:1'), path: '/v1/messages', headers: {}, ...head },
    Buffer.from(text),
  );

const open = (folder, name, reads = true) =>
  new TrialCache(new CacheStore(folder, 7), name, { reads, writes: true, ignore: [], redact: (value) => value });

function remember(folder, name, body, ended = Date.now(), text = '{}') {
  const [cache, request] = [open(folder, name, false), requestOf(text)];
  cache.fill(
    cache.claim(request),
    request,
    { whole: true, pieces: [] },
    { role: 'agent', began: ended, ended, type: 'text/plain', body },
  );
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
