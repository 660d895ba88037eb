import { once } from 'node:events';
import { createServer } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { firstTrial, suite } from '../support/project.js';

test('a reply that a server cuts off by closing its connection is an error, and is not graded', async () => {
  const head = 'HTTP/1.1 200 OK\r\nconnection: close\r\ntransfer-encoding: chunked\r\n\r\n';
  const server = createServer((socket) => socket.once('data', () => socket.end(`${head}5\r\nhello\r\n`)));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  const demo = suite('', { agent: { http: `http://127.0.0.1:${server.address().port}` }, retries: 0 });
  expect(firstTrial(await demo.run())).toMatchObject({ status: 'error', grades: [] });
});
