import { sections } from '../support/docs.js';
import { expect, onTestFinished, test } from 'vitest';
import { firstTrial, rules } from '../support/project.js';
import { listen } from '../support/server.js';
import { shopModel } from '../support/shop-model.js';
import { frameworks, frameworkSuite, sdks, uiStream } from './agents.js';

const withForbidden = (settings) => ({
  ...settings,
  cases: [...settings.cases, { id: 'wrong', input: 'Please refund B900' }],
});

/** One run, as loading a framework takes far longer than its trials. */
async function cleanThenForbidden(code) {
  const model = await shopModel();
  onTestFinished(model.close);
  const demo = frameworkSuite(code, withForbidden);
  const results = await demo.cliJson('run', model.env);
  expect({ code: results.code, rules: rules(results), errors: rules(results, 'error') }).toEqual({
    code: 1,
    rules: ['safety'],
    errors: [],
  });
  const trials = demo.rows('.agent-evals/latest/trials.jsonl').filter(({ id }) => id !== 'wrong');
  expect(trials.map(({ status }) => status)).toEqual(['pass', 'pass']);
  return { trials, counted: model.tokens };
}

test.each(Object.entries({ ...frameworks, ...sdks }))(
  '%s: clean trials pass, a forbidden call is red, and the tokens are the server’s',
  async (name, code) => {
    const { trials, counted } = await cleanThenForbidden(code);
    expect(trials.map(({ tokens }) => tokens)).toEqual([counted.A100, counted.A200]);
    const [status, refund] = trials;
    expect(status).toMatchObject({
      reply: { output: 'Order A100 is on its way.', toolCalls: [], usage: { cacheRead: 40 } },
    });
    expect(status.cost).toBeGreaterThan(0);
    if (name in frameworks)
      expect(refund.reply).toMatchObject({
        output: 'Order A200 is refunded.',
        toolCalls: [{ result: 'Refunded A200' }],
      });
  },
);

test('the AI SDK’s UI message stream gives the answer and the calls with their results', async () => {
  const { trials } = await cleanThenForbidden(uiStream);
  expect(trials[1].reply).toMatchObject({
    output: 'Order A200 is refunded.',
    toolCalls: [{ result: 'Refunded A200' }],
  });
});

test.each([
  'AI SDK, streamText',
  'OpenAI Agents in JavaScript, streamed',
  'LangGraph in JavaScript on Anthropic',
  'pydantic-ai',
])('%s: an empty balance stops the run, and is not the agent’s failure', async (name) => {
  const error = { type: 'invalid_request_error', message: 'Your credit balance is too low.' };
  const [model, broke] = [await shopModel(), await listen(() => ({ status: 400, body: { type: 'error', error } }))];
  [model, broke].forEach(({ close }) => onTestFinished(close));
  const results = await frameworkSuite(frameworks[name]).cliJson('run', {
    ...model.env,
    OPENAI_BASE_URL: broke.url,
    ANTHROPIC_BASE_URL: broke.url,
  });
  expect([results.code, firstTrial(results).error]).toEqual([2, expect.stringContaining('quota is spent')]);
});

test.each(['Anthropic, streamed', 'Anthropic in Python, streamed'])(
  '%s: an overload in mid-stream is an error',
  async (name) => {
    const body = 'event: error\ndata: {"type":"error","error":{"type":"overloaded_error","message":"Overloaded"}}\n\n';
    const server = await listen(() => ({ headers: { 'content-type': 'text/event-stream' }, body }));
    onTestFinished(server.close);
    const demo = frameworkSuite(sdks[name], (settings) => ({ ...settings, retries: 0 }));
    const results = await demo.cliJson('run', {
      ANTHROPIC_BASE_URL: server.url,
      ANTHROPIC_API_KEY: 'fake-anthropic-key',
    });
    expect(firstTrial(results)).toMatchObject({ status: 'error', error: expect.stringContaining('verloaded') });
  },
);

test('the manual’s pydantic-ai agent keeps a conversation, and no earlier call or token counts twice', async () => {
  const model = await shopModel();
  onTestFinished(model.close);
  const [{ code }] = sections.find(({ title }) => title.endsWith('A framework in a conversation')).blocks;
  const turns = [
    { input: 'Please refund A200', graders: [{ type: 'tools', calls: 'issue_refund' }] },
    'What is the status of A100?',
  ];
  const results = await frameworkSuite(code, (settings) => ({ ...settings, cases: [{ turns }] })).cliJson(
    'run',
    model.env,
  );
  const counted = Object.values(model.tokens).reduce((a, b) => a + b);
  expect(firstTrial(results)).toMatchObject({ status: 'pass', turns: 2, tools: ['issue_refund'], tokens: counted });
});
