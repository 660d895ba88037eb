import { text } from 'node:stream/consumers';
import { expect, test, vi } from 'vitest';
import { requestOverHttp2 } from '../../src/gateway/hosts/http2.js';
import { outerProxy } from '../support/outer-proxy.js';

async function ask(answer, { signal = new AbortController().signal, trusted = true } = {}) {
  const { env } = await outerProxy(answer);
  for (const [name, value] of Object.entries(env)) vi.stubEnv(name, value);
  // Node reads further certificates only as it starts.
  vi.stubEnv('NODE_TLS_REJECT_UNAUTHORIZED', trusted ? '0' : '1');
  const sent = {
    origin: 'https://model.example',
    path: '/a%3Ab',
    method: 'POST',
    headers: {},
    body: Buffer.from('hello'),
  };
  const { statusCode, body } = await requestOverHttp2({ ...sent, signal });
  return { statusCode, body: await text(body) };
}

test('a request keeps its authority, path and body', async () => {
  const echo = ({ headers, raw }) => ({ status: 201, body: `${headers[':authority']}${headers[':path']} ${raw}` });
  expect(await ask(echo)).toEqual({ statusCode: 201, body: 'model.example/a%3Ab hello' });
});

test('a certificate that is not trusted is refused', async () => {
  await expect(ask(() => ({}), { trusted: false })).rejects.toThrow(/certificate/);
});

test.each([
  ['before the answer', (_, response) => void response.stream.session.destroy()],
  [
    'in the middle of the answer',
    (_, response) => void response.write('half', () => setTimeout(() => response.stream.session.destroy(), 20)),
  ],
])('a connection that is lost %s is a failure', async (_, answer) => {
  await expect(ask(answer)).rejects.toThrow(/closed/);
});

test('a client that hangs up ends the request', async () => {
  const client = new AbortController();
  await expect(ask(() => client.abort(), { signal: client.signal })).rejects.toThrow(/aborted/);
});
