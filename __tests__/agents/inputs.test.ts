import { chmodSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { fakeModel } from '../support/fake-model.js';
import { echo, echoCases, firstTrial, messages, suite, testOnPosix } from '../support/project.js';
import { listen } from '../support/server.js';

testOnPosix.each([
  [['./claude', '-p', '{{input}}'], 'stdin:'],
  [['./claude', '-p'], 'stdin:hello'],
  ['MODE=1 ./claude -p', 'stdin:hello'],
  ['sh ./claude', expect.stringContaining('"id":"a"')],
])('the command %j gets the stdin that suits it', async (command, output) => {
  const demo = suite(echo, { agent: { command } }, { 'evals/claude': '#!/bin/sh\necho "stdin:$(cat)"' });
  chmodSync(demo.path('evals/claude'), 0o755);
  expect(firstTrial(await demo.run()).output).toEqual(output);
});

test('the model agent drops leading reasoning, and a placeholder in its system prompt is named', async () => {
  const model = await fakeModel(() => ({ text: '<think>bye?</think>\nhello' }));
  const results = await suite(
    echo,
    { agent: { model: { ...model.settings(), system: 's.md' } } },
    { 'evals/s.md': 'Hi\n{{name}}' },
  ).run();
  expect({ output: firstTrial(results).output, messages: messages(results) }).toEqual({
    output: 'hello',
    messages: expect.stringMatching(/s\.md:2: .*\{\{name\}\} is not filled/),
  });
});

test('an HTTP body is filled in as JSON, with one conversation id for each trial', async () => {
  const bodies = [];
  const server = await listen(({ json }) => (bodies.push(json), { body: 'hello' }));
  onTestFinished(server.close);
  const body = { text: 'Q: {{message}}', session: '{{conversation}}', shop: '{{environment.shop}}' };
  const cases = [{ turns: ['a "b" {{id}}', 'c'], environment: { shop: 7 }, expected: 'hello' }];
  await suite(echo, { agent: { http: { url: server.url, body } }, cases, trials: 2, concurrency: 1 }).run();
  expect(bodies.slice(0, 2)).toEqual(
    ['Q: a "b" {{id}}', 'Q: c'].map((text) => ({ text, shop: 7, session: bodies[0].session })),
  );
  expect(new Set(bodies.map(({ session }) => session)).size).toBe(2);
  await suite(echo, {
    agent: { http: { url: server.url, body: { session: body.session } } },
    cases: echoCases(3),
  }).run();
  expect(new Set(bodies.map(({ session }) => session)).size).toBe(5);
  const leaking = await suite(echo, { agent: { http: { url: server.url, body: '{{expected}}' } } }).run();
  expect(messages(leaking)).toContain('unknown {{expected}}');
});
