import { expect, test } from 'vitest';
import { echo, messages } from '../support/project.js';
import { servedSuite } from '../support/served-agent.js';

test.each([
  [{ http: { url: 'https://staging.example/chat' } }, /is not the server that `start` runs/],
  [{ http: { ready: 'http://127.0.0.1:1/health' } }, /is not on the host and port of `url`/],
  [{ http: { start: undefined, ready: '/health' } }, /only a server that `start` runs is waited for/],
  [{ http: { start: undefined, url: 'http://127.0.0.1:$PORT/' } }, /\$PORT is set only with `start`/],
  [{ http: { body: { text: '{{mesage}}' } } }, /unknown \{\{mesage\}\}/],
])('wrong settings are refused before a server starts: %j', async (settings, why) => {
  const demo = servedSuite(echo, settings);
  const said = await demo.run().then(messages, ({ message }) => message);
  expect({ said, started: demo.has('calls.log') }).toEqual({ said: expect.stringMatching(why), started: false });
});
