import { expect, onTestFinished, test, vi } from 'vitest';
import { regradeRun } from '../../src/pipeline/commands/regrade.js';
import { echoCases, firstTrial, messages, suite } from '../support/project.js';
import { listen } from '../support/server.js';

const vectors = { yes: [2, 0], sure: [4, 3], no: [0, 1], nothing: [0, 0], odd: [1] };
const embeddings = (input) => ({
  body: {
    data: input.map((text, index) => ({ index, embedding: vectors[text] ?? [1, 0] })).reverse(),
    usage: { prompt_tokens: 10, total_tokens: 10 },
  },
});

async function setUp(grader, input = 'sure', more = {}, answer = embeddings) {
  const requests = [];
  const server = await listen(({ url, json }) => answer(json.input, requests.push({ path: url.pathname, ...json })));
  onTestFinished(server.close);
  const embedder = { provider: 'openai', model: 'text-embedding-3-small', baseUrl: `${server.url}/v1` };
  const graders = [{ type: 'similar', value: 'yes', ...grader }];
  const demo = suite('({ input }) => (note(1), input)', { embedder, graders, cases: [{ id: 'a', input }], ...more });
  const change = (settings) => demo.write({ 'evals/evals.yml': { ...demo.json('evals/evals.yml'), ...settings } });
  return { demo, requests, embedder, change };
}

test.each([
  [{}, 'sure', 'pass', 0.8],
  [{ threshold: 0.9 }, 'sure', 'fail', 0.8],
  [{ value: ['no', 'yes'] }, 'sure', 'pass', 0.8],
  [{}, ' ', 'fail', 0],
  [{ not: true }, 'no', 'pass', 0],
  [{ not: true }, 'sure', 'fail', 0.8],
  [{ not: true }, 'nothing', 'error', undefined],
  [{ not: true }, 'odd', 'error', undefined],
  [{ not: true }, { output: { chart: 'data:image/png;base64,AAAA' } }, 'error', undefined],
  [{ not: true }, { messages: ['yes', 'no'].map((content) => ({ role: 'assistant', content })) }, 'fail', 1],
])('%j on %j gives %s', async (grader, input, status, score) => {
  const trial = firstTrial(await (await setUp(grader, input)).demo.run());
  expect({ status: trial.status, score: trial.grades[0].score }).toEqual({ status, score });
});

test.each([{ status: 400 }, { body: 'not JSON' }, { body: { data: [] } }])(
  '%j never satisfies `not`',
  async (answer) => {
    const { demo } = await setUp({ not: true }, 'no', {}, () => answer);
    expect(firstTrial(await demo.run()).status).toBe('error');
  },
);

test('an embedding is tried again after a 429, priced, and then answered from the cache', async () => {
  const prices = { 'text-embedding-3-small': { input: 0.02, output: 0 } };
  const busy = { status: 429, headers: { 'retry-after-ms': '1' } };
  const { demo, requests } = await setUp({}, 'sure', { gateway: true, prices }, (input, n) =>
    n > 1 ? embeddings(input) : busy,
  );
  const run = () => demo.run({ cacheDir: demo.path('cache') });
  expect(firstTrial(await run()).overhead).toEqual({ tokens: 10, cost: expect.closeTo(2e-7, 9) });
  expect(await run()).toMatchObject({ verdict: 'pass', summary: { tokens: 0 } });
  expect(requests).toEqual(
    Array(2).fill({ path: '/v1/embeddings', model: 'text-embedding-3-small', input: ['sure', 'yes'] }),
  );
});

test('embeddings spend the budget', async () => {
  const { demo, requests } = await setUp({}, '', { cases: echoCases(9), budget: { tokens: 25 }, concurrency: 1 });
  expect(messages(await demo.run())).toContain('budget');
  expect(requests.length).toBeLessThan(5);
});

test.each([
  [undefined, 'needs a model to embed with'],
  [{ provider: 'openai', model: 'm' }, 'the embedder needs a model key'],
  [{ provider: 'anthropic', model: 'm' }, 'must be openai'],
])('the embedder %j is refused before the agent is called', async (embedder, problem) => {
  vi.stubEnv('OPENAI_API_KEY', '');
  const { demo } = await setUp({}, 'sure', { embedder });
  expect(messages(await demo.run())).toContain(problem);
  expect(demo.has('calls.log')).toBe(false);
});

test('`regrade` embeds again only for another model, and does not call the agent', async () => {
  const { demo, requests, embedder, change } = await setUp({});
  await demo.run();
  const regrade = (out) =>
    regradeRun(
      { flags: { command: 'run', suite: demo.path('evals'), out: demo.path(out) } },
      { signal: new AbortController().signal },
      demo.path('out'),
    );
  await regrade('same');
  change({ embedder: { ...embedder, model: 'other' } });
  await regrade('other');
  expect(requests.map(({ model }) => model)).toEqual(['text-embedding-3-small', 'other']);
  expect(demo.json('other/results.json').verdict).toBe('pass');
  expect(demo.rows('calls.log')).toHaveLength(1);
});
