import { expect, test } from 'vitest';
import { mayKeepAnswer } from '../../src/cache/keep.js';
import { keyRequest } from '../../src/cache/key.js';
import { readServiceRequest, readServiceResponse } from '../../src/formats/service.js';

const requestOf = (path, body = '', method = 'POST') =>
  readServiceRequest(
    {
      method,
      upstream: new URL('https://search.example'),
      path,
      headers: { 'content-type': 'application/x-www-form-urlencoded' },
    },
    Buffer.from(body),
  );
const keyOf = (...request) => keyRequest(requestOf(...request), [])?.key;

test.each([
  ['the key in the query', ['/find?q=a&api_key=one'], ['/find?q=a&api_key=two'], true],
  ['the key in the body', ['/find', '{"q":"a","api_key":"one"}'], ['/find', '{"q":"a","api_key":"two"}'], true],
  ['the page', ['/find?page_token=one'], ['/find?page_token=two'], false],
  ['the key that is looked up', ['/get?key=colour'], ['/get?key=size'], false],
  ['the body', ['/find', 'q=a'], ['/find', 'q=b'], false],
  ['the method', ['/find', '', 'GET'], ['/find', '', 'DELETE'], false],
])('whether requests that differ in %s share an answer', (_, first, second, same) => {
  expect(keyOf(...first) === keyOf(...second)).toBe(same);
});

test('a request for a token is never cached', () => {
  expect(keyOf('/oauth', 'grant_type=client_credentials')).toBeUndefined();
});

test.each([
  [200, '{"results":[],"next_page_token":"abc"}', true],
  [404, 'not found', true],
  [200, '{"access_token": "abc"}', false],
  [200, 'expires=1&access_token=abc', false],
  [401, 'bad key', false],
  [429, 'slow down', false],
  [500, 'down', false],
])('whether a %d with %s is stored', (status, body, stored) => {
  const request = requestOf('/find');
  expect(
    mayKeepAnswer(request, readServiceResponse(request, { status, ending: 'complete' }), body, (text) => text),
  ).toBe(stored);
});
