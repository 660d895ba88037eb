import { getGlobalDispatcher, MockAgent, setGlobalDispatcher } from 'undici';
import { expect, onTestFinished, test, vi } from 'vitest';
import { askModel } from '../../src/models/ask-model.js';
import { chat } from '../support/readings.js';

const url = 'http://127.0.0.1:8000';
const deadline = { seconds: 900, signal: new AbortController().signal };

/** Answers one request in place of the network, and gives the spy that sees its options. */
function answerWith(status: number, body: object) {
  const before = getGlobalDispatcher();
  const mock = new MockAgent();
  mock.disableNetConnect();
  mock.get(url).intercept({ method: 'POST', path: /./ }).reply(status, body);
  setGlobalDispatcher(mock);
  onTestFinished(() => {
    setGlobalDispatcher(before);
  });
  return vi.spyOn(mock, 'dispatch');
}

const settings = { provider: 'openai', model: 'm', baseUrl: url, headers: { authorization: 'fake' } } as const;
const ask = () => askModel(settings, { messages: [{ role: 'user', content: 'Hi' }] }, deadline, {});

test('a call to a model has no time limit but the suite’s', async () => {
  const dispatch = answerWith(200, chat({}));
  await ask();
  expect(dispatch.mock.calls[0][0]).toMatchObject({ headersTimeout: 0, bodyTimeout: 0 });
});

test('a model’s answer costs what its provider states', async () => {
  answerWith(200, chat({}, { usage: { prompt_tokens: 1, completion_tokens: 1, cost: 0.5 } }));
  expect(await ask()).toMatchObject({ text: 'ok', cost: 0.5 });
});

test('a block by moderation is a refusal to answer, and does not stop the run', async () => {
  answerWith(403, { error: { code: 403, message: 'Flagged', metadata: { flagged_input: 'Hi' } } });
  expect(await ask()).toMatchObject({ text: '', ending: 'refused' });
});
