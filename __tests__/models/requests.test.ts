import { expect, onTestFinished, test, vi } from 'vitest';
import { fakeModel, good } from '../support/fake-model.js';
import { echo, firstTrial, messages, suite } from '../support/project.js';

const judged = (judge) => suite(echo, { judge, graders: [{ type: 'judge', rubric: 'kind' }] }).run();

test('a judge sends its own headers and query, and not the vendor’s key, and the header reaches no output', async () => {
  vi.stubEnv('OPENAI_API_KEY', 'key-for-another-server');
  vi.stubEnv('AZURE_ACCESS', 'value-for-azure');
  const model = await fakeModel(() => ({ verdict: { reason: 'value-for-azure', score: 1 } }));
  const results = await judged({
    ...model.settings(),
    baseUrl: `${model.url}/v1?api-version=2026`,
    headers: { 'API-Key': '${AZURE_ACCESS}' },
  });
  const [{ headers, query }] = model.requests;
  expect({ key: headers['api-key'], authorization: headers.authorization, query }).toEqual({
    key: 'value-for-azure',
    authorization: undefined,
    query: '?api-version=2026',
  });
  expect(firstTrial(results).grades).toMatchObject([{ pass: true, reason: '[redacted]' }]);
  expect(messages(await judged({ ...model.settings(), headers: { 'api-key': '${UNSET}' } }))).toContain(
    '${UNSET}, which is not set',
  );
});

test('the token limit goes under the name that the model takes', async () => {
  const model = await fakeModel((body) =>
    body.model === 'deployment' && body.max_tokens
      ? { status: 400, message: "Use 'max_completion_tokens' instead." }
      : good,
  );
  vi.stubEnv('OPENAI_API_KEY', 'fake');
  vi.stubEnv('OPENAI_BASE_URL', `${model.url}/v1`);
  for (const name of ['llama', 'gpt-5.4-mini', 'deployment'])
    expect((await judged({ provider: 'openai', model: name, maxTokens: 9 })).verdict).toBe('pass');
  expect(model.requests.map((body) => Object.keys(body).filter((key) => key.startsWith('max_'))).flat()).toEqual([
    'max_tokens',
    'max_completion_tokens',
    'max_tokens',
    'max_completion_tokens',
  ]);
});

test('an empty ANTHROPIC_BASE_URL is taken as unset', async () => {
  vi.stubEnv('ANTHROPIC_API_KEY', 'fake');
  vi.stubEnv('ANTHROPIC_BASE_URL', '');
  const fetched = vi.spyOn(globalThis, 'fetch').mockResolvedValue(new Response('{}', { status: 400 }));
  onTestFinished(() => fetched.mockRestore());
  await judged({ provider: 'anthropic', model: 'm' });
  expect(fetched.mock.calls[0][0]).toBe('https://api.anthropic.com/v1/messages');
});
