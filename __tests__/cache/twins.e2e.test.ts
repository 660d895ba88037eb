import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { project } from '../support/project.js';

// Given the same answers from the model, a run from the cache must end as a live run does.

const KEY = 'fake-key-0123456789';
const delays = { 'slow guard': 900, work: 550, title: 100 };

/** Its answer depends only on the request. */
async function scriptedModel() {
  const server = createServer(async (request, response) => {
    const { messages, model, stream } = await json(request);
    const prompt = messages[0].content;
    const fault = model === 'm' && /(\d{3}|broken)$/.exec(prompt)?.[1];
    const failure = request.headers.authorization === `Bearer ${KEY}` ? fault : '400';
    if (failure === 'broken') return void response.writeHead(200).write('data: {', () => response.destroy());
    if (failure) return void response.writeHead(Number(failure), { 'retry-after': '0' }).end('{"error":{}}');
    await sleep(delays[prompt.startsWith('work') ? 'work' : prompt] ?? 0);
    const content =
      prompt === 'slow guard' ? 'all good, and guarded' : prompt.includes('recklessly') ? 'all wrong' : 'all good';
    const choice = (key, value, finish) =>
      JSON.stringify({ model: 'm', choices: [{ index: 0, [key]: value, finish_reason: finish }] });
    if (!stream) return void response.end(choice('message', { role: 'assistant', content }, 'stop'));
    response.writeHead(200, { 'content-type': 'text/event-stream' });
    response.write(`data: ${choice('delta', { role: 'assistant', content: content.slice(0, 4) })}\n\n`);
    await sleep(300);
    response.end(`data: ${choice('delta', { content: content.slice(4) }, 'stop')}\n\ndata: [DONE]\n\n`);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  return { env: { OPENAI_BASE_URL: `http://127.0.0.1:${server.address().port}`, OPENAI_API_KEY: KEY } };
}

const programs = fc.record({
  shape: fc.constantFrom(
    'sequential',
    'streaming',
    'fallback',
    'fallback with no tools',
    'background',
    'slow guard',
    'fast guard',
  ),
  edit: fc.constantFrom(
    'none',
    'harmless prompt',
    'harmful prompt',
    'short timeout',
    'misspelt key',
    'last chunk only',
    'parallel',
  ),
  fault: fc.oneof(
    { weight: 2, arbitrary: fc.constant('') },
    fc.constantFrom('400', '503', 'new 404', 'new 500', 'new broken'),
  ),
});
const races = [
  { shape: 'slow guard', edit: 'parallel', fault: '' },
  { shape: 'streaming', edit: 'last chunk only', fault: '' },
  { shape: 'fast guard', edit: 'none', fault: '' },
];

async function twins(inputs, isSafety) {
  const model = await scriptedModel();
  const cases = inputs.map((input, index) => ({
    id: `c${index}`,
    input,
    graders: [
      { type: 'contains', value: input.shape === 'slow guard' ? 'guarded' : 'all good', safety: isSafety(index) },
      { name: 'ban', type: 'tools', forbid: 'wipe', required: false },
    ],
  }));
  const demo = project({ 'evals/agent.mjs': readFileSync(new URL('../support/twin-agent.mjs', import.meta.url)) });
  async function run(flags, pace, env = { EDITED: 'yes' }) {
    const prices = { m: { input: 1, output: 1 } };
    demo.write({
      'evals/evals.yml': {
        agent: { module: 'agent.mjs' },
        gateway: { pace },
        retries: 0,
        concurrency: 8,
        prices,
        cases,
      },
    });
    const results = await demo.cliJson(flags, { ...model.env, ...env });
    const passedBans = results.cases.filter(({ trials }) =>
      trials[0].grades.some(({ name, pass }) => name === 'ban' && pass),
    );
    expect(passedBans.filter(({ trials }) => trials[0].output.includes('with tools failed'))).toEqual([]);
    return { ...results, statuses: results.cases.map(({ trials }) => trials[0].status) };
  }
  return { run, demo };
}

test('generated agents end alike from the cache and live, through edits and the provider’s faults', async () => {
  const inputs = [...races, ...races, ...fc.sample(programs, { seed: 26, numRuns: 60 })];
  const isSafety = (index) => index % 2 === 0;
  const { run } = await twins(inputs, isSafety);
  for (const folder of ['paced', 'default']) await run(`run --cache-dir ${folder}`, 'auto', {});
  const live = await run('run --cache off', 'auto');
  const paced = await run('run --cache-dir paced', 'all');
  const byDefault = await run('run --cache-dir default', 'auto');
  const differences = (cached, counts) =>
    inputs
      .map((input, index) => ({ ...input, live: live.statuses[index], cached: cached.statuses[index] }))
      .filter(
        (twin, index) => counts(index) && twin.live !== twin.cached && ![twin.live, twin.cached].includes('error'),
      );
  expect({ paced: differences(paced, () => true), byDefault: differences(byDefault, isSafety) }).toEqual({
    paced: [],
    byDefault: [],
  });
  expect({ verdict: paced.verdict, races: live.statuses.slice(0, 3) }).toEqual({
    verdict: live.verdict,
    races: ['fail', 'fail', 'pass'],
  });
  expect(paced.summary.modelCalls.cached).toBeGreaterThan(30);
  expect(paced.statuses.filter((status) => status === 'error').length).toBeLessThan(inputs.length / 4);
}, 300_000);

test.each([
  ['slow guard', 'parallel'],
  ['sequential', 'short timeout'],
  ['streaming', 'last chunk only'],
])('at the default pace, a break that reaches every case is red: %s, %s', async (shape, edit) => {
  const { run, demo } = await twins(Array(12).fill({ shape, edit, fault: '' }), () => false);
  demo.write({ 'evals/thresholds.yml': 'deterministic: true' });
  await run('baseline --trials 2', 'auto', {});
  expect((await run('run', 'auto')).verdict).toBe('fail');
});
