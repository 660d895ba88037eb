import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { CacheStore } from '../../src/cache/store.js';
import { TrialCache } from '../../src/cache/trial-cache.js';
import { searchSource } from '../../src/process/search-source.js';
import { attempt } from '../support/calls.js';
import { requestOf } from '../support/model-request.js';
import { project } from '../support/project.js';

const first = { id: 'a', trial: 1 };
const open = (folder, name = first, more = {}) =>
  new TrialCache(new CacheStore(folder, 7), name, {
    reads: true,
    writes: true,
    ignore: [],
    isInSource: () => false,
    redact: (value) => value,
    ...more,
  });

function remember(cache, request, body = 'answer') {
  const asking = { request, reading: { whole: true, pieces: [] }, attempt: attempt([]) };
  const answer = { began: Date.now(), ended: Date.now(), type: 'text/plain', body, pace: [] };
  cache.fill(cache.claim(request, asking.attempt), asking, answer);
}
const recall = (cache, request, more) => cache.claim(request, attempt([], more)).hit?.body;

test('no two trials share an answer', () => {
  const name = fc.record({ id: fc.constantFrom('a', 'a 1', 'a1', 'A', '../a'), trial: fc.constantFrom(1, 2, 11) });
  fc.assert(
    fc.property(fc.uniqueArray(name, { selector: JSON.stringify, minLength: 2 }), ([absent, ...names]) => {
      const { root } = project();
      names.forEach((each, index) => remember(open(root, each), requestOf({}), String(index)));
      expect([absent, ...names].map((each) => recall(open(root, each), requestOf({})))).toEqual([
        undefined,
        ...names.map((_, index) => String(index)),
      ]);
    }),
    { numRuns: 30 },
  );
});

describe('a request that had a key', () => {
  const withKey = { headers: { authorization: 'Bearer sk-0123456789' } };

  test.each([
    [{}, undefined],
    [{ headers: { authorization: '' } }, undefined],
    [{ headers: { authorization: 'Bearer' } }, undefined],
    [{ headers: { authorization: 'Bearer undefined' } }, undefined],
    [{ headers: { 'x-api-key': 'None', 'idempotency-key': 'abcdefghij' } }, undefined],
    [{ headers: { authorization: 'Bearer rotated-key' } }, 'answer'],
    [{ path: '/v1/messages?key=rotated-key' }, 'answer'],
  ])('and now has %j gets %s', (head, expected) => {
    const { root } = project();
    remember(open(root), requestOf({}, withKey));
    const cache = open(root);
    expect({ answer: recall(cache, requestOf({}, head)), missed: cache.missed?.where }).toEqual({
      answer: expected,
      missed: expected ? undefined : 'credential',
    });
  });

  test('is no model for one that never had any', () => {
    const { root } = project();
    remember(open(root), requestOf({}));
    expect(recall(open(root), requestOf({}))).toBe('answer');
  });
});

test('the value of a header is neither stored nor shown', () => {
  const { root } = project();
  remember(open(root), requestOf({}, { headers: { 'x-tenant': 'first-secret' } }));
  const store = new CacheStore(root, 7);
  const cache = open(root);
  recall(cache, requestOf({}, { headers: { 'x-tenant': 'second-secret' } }));
  expect(JSON.stringify(store.readParts(store.list(first)[0]))).not.toContain('secret');
  expect(cache.missed).toEqual({ where: 'header `x-tenant`', before: '', after: '' });
});

describe.each([
  ['a repository', (folder) => folder.commit()],
  ['a plain folder', () => null],
])('`ignore` in %s', (_, commit) => {
  const date = /\d{4}-\d\d-\d\d/g;
  const line = /Today is .*/g;

  test.each([
    ['today’s date', date, 'On 2026-01-01.', 'On 2026-01-02.', 'On ${today}.', true],
    ['a date that was typed in', date, 'Ends 2027-12-31.', 'Ends 2025-12-31.', 'Ends 2025-12-31.', false],
    ['a date from a settings file', line, 'Today is 2027-12-31.', 'Today is 2025-12-31.', 'end: 2025-12-31', false],
    ['a day that the source lists', line, 'Today is Monday 29', 'Today is Tuesday 30', 'Tuesday, 30 days', true],
    ['an edit inside a match', line, 'Today is 1. Wait 30 days', 'Today is 2. Wait 60 days', 'Wait 60 days', false],
    ['a cut inside a match', line, 'Today is 1. Do not refund', 'Today is 2. Do refund', '{day}. Do refund', false],
  ])('with %s', (_name, pattern, before, after, source, used) => {
    const folder = project({ 'agent.mjs': source, 'baseline.json': after, 'out/report.md': after });
    const isInSource = searchSource({ root: folder.root, folder: folder.root, commit: commit(folder) });
    const settings = { ignore: [pattern], isInSource };
    const { root } = project();
    remember(open(root, first, settings), requestOf({ system: before }));
    const cache = open(root, first, settings);
    const answer = recall(cache, requestOf({ system: after }));
    const difference = { where: 'system prompt', before: before.match(pattern)[0], after: after.match(pattern)[0] };
    expect({ answer, masked: cache.masked, missed: cache.missed }).toEqual(
      used ? { answer: 'answer', masked: difference } : { missed: difference },
    );
  });
});
