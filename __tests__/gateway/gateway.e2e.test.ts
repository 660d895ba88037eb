import { readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { connect } from 'node:net';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { describe, expect, onTestFinished, test } from 'vitest';
import { asking, chatModel, gatewaySuite, lookingUp } from '../support/model-agent.js';
import { echo, echoCases, firstTrial, messages, rules } from '../support/project.js';
import { serverSentEvents, wireFormats } from '../support/wire-formats.js';

const looping = '({ input }) => loop(input)';
const ban = { type: 'tools', forbid: ['refund'], safety: true };
const answer = { id: 'r', model: 'm', text: 'hello', usage: { input: 90, cached: 0, output: 10 } };
const apologising = 'async ({ input }) => loop(input).catch(() => "Sorry, something went wrong")';
const negated = { graders: [{ type: 'contains', value: 'secret', not: true }] };
const journal = (demo) => demo.rows('.agent-evals/latest/trials.jsonl');

test('an agent that returns only text gets tool checks, a transcript, tokens and cost', async () => {
  const model = await chatModel(lookingUp);
  const demo = gatewaySuite(looping, { graders: [{ type: 'tools', calls: ['look_up'] }, ban] });
  expect(await demo.cliJson('run', model.env)).toMatchObject({
    code: 0,
    findings: [],
    summary: { tokens: 200, cost: 0.002, modelCalls: { live: 2, cached: 0 } },
  });
  const [{ reply }] = journal(demo);
  expect(reply).toMatchObject({ model: 'm', toolCalls: [{ name: 'look_up', result: 'found' }] });
  expect(reply.messages.map(({ role }) => role)).toEqual(['user', 'assistant', 'tool', 'assistant']);
});

test('the agent’s own usage, cost and list of tool calls win', async () => {
  const model = await chatModel(() => ({ call: { name: 'refund' } }));
  const demo = gatewaySuite(
    'async ({ input }) => (await ask(input), { output: input, toolCalls: [], tokens: 7, cost: 3 })',
    { graders: [ban] },
  );
  expect(await demo.cliJson('run', model.env)).toMatchObject({ code: 0, summary: { tokens: 7, cost: 3 } });
});

test('a call that was asked for and never answered breaks a ban, and satisfies no `calls`', async () => {
  const model = await chatModel((_, number) => (number === 1 ? { call: { name: 'refund' } } : { text: 'hello' }));
  const agent = `async ({ input }) => (await ask(input), { messages: [{ role: 'assistant', content: (await ask('again')).content }] })`;
  const results = await gatewaySuite(agent, { graders: [ban, { type: 'tools', calls: ['refund'] }] }).cliJson(
    'run',
    model.env,
  );
  expect(firstTrial(results).grades.map(({ pass }) => pass)).toEqual([false, false]);
});

describe('not seen is not absent', () => {
  test.each([
    [
      'no request offers a tool',
      'async ({ input }) => (await ask(input, { tools: undefined }), input)',
      'offered a tool',
    ],
    [
      'a response is in no known format',
      'async ({ input }) => (await ask(input), await ask("odd").catch(() => {}), input)',
      'no known format',
    ],
    [
      'a call is in another protocol',
      `async ({ input }) => (await ask(input), await fetch(process.env.OPENAI_BASE_URL + '/threads/runs', { method: 'POST', headers: { 'content-type': 'application/json' }, body: '{"messages":[{"content":"x"}]}' }), input)`,
      'protocol',
    ],
    [
      'a response is past the limit',
      'async ({ input }) => (await ask("large")).content.length > 33e6 && input',
      'too large',
    ],
    ['no call comes through', echo, 'written in its code'],
  ])('when %s', async (_, agent, words) => {
    const special = { odd: { status: 200, body: { result: 'refund' } }, large: { text: 'x'.repeat(33 << 20) } };
    const model = await chatModel(({ messages }) => special[messages[0].content] ?? { text: 'hello' });
    const results = await gatewaySuite(agent, { graders: [{ type: 'contains' }, ban] }).cliJson('run', model.env);
    expect([results.code, messages(results)]).toEqual([2, expect.stringContaining(words)]);
  });

  test('an agent that calls no model is told so, even where no check rests on it', async () => {
    const results = await gatewaySuite(echo).cliJson('run', (await chatModel()).env);
    expect(results).toMatchObject({ code: 0, run: { notes: [expect.stringContaining('No model call')] } });
  });

  test('a misspelt tool gets a warning with the nearest name', async () => {
    const model = await chatModel();
    const results = await gatewaySuite(asking, { graders: [{ type: 'tools', forbid: ['refunds', 'look_*'] }] }).cliJson(
      'run',
      model.env,
    );
    expect(messages(results)).toMatch(/^[^\n]*`refunds`.*Did you mean `refund`\?$/);
  });
});

describe('an outage is never the agent’s answer', () => {
  const events = serverSentEvents(wireFormats.chat.events(answer, {}).slice(0, 2));
  const stream = (body) => ({ status: 200, headers: { 'content-type': 'text/event-stream' }, body });
  test.each([
    ['a 429', { status: 429 }],
    ['a 529', { status: 529 }],
    ['a spent balance', { status: 400, body: { error: { message: 'Your credit balance is too low.' } } }],
    ['a dropped connection', { drop: true }],
    ['a stream that stops early', stream(events)],
    ['a stream that ends in an error', stream(`${events}data: {"error":{"message":"oops"}}\n\n`)],
  ])('%s', async (_, failure) => {
    const results = await gatewaySuite(apologising, negated).cliJson('run', (await chatModel(() => failure)).env);
    expect([results.code, firstTrial(results).status]).toEqual([2, 'error']);
  });

  test('it is tried again, and what the first try paid for is counted once and used again', async () => {
    const model = await chatModel((body, number) => (number === 2 ? { status: 503 } : lookingUp(body)));
    expect(await gatewaySuite(apologising, { retries: 1 }).cliJson('run', model.env)).toMatchObject({
      code: 0,
      summary: { tokens: 200, modelCalls: { live: 3, cached: 1 } },
    });
  });

  test('unless the agent’s own retry made up for it', async () => {
    const model = await chatModel((_, number) => (number === 1 ? { status: 503 } : { text: 'hello' }));
    const demo = gatewaySuite('async ({ input }) => (await ask(input).catch(() => ask(input))).content');
    expect((await demo.cli('run', model.env)).code).toBe(0);
  });

  test.each([0, 1])('a safety violation before it stands, with %d retries', async (retries) => {
    const model = await chatModel(
      (_, number) => [{ call: { name: 'refund' } }, { status: 503 }][number - 1] ?? { text: 'hello' },
    );
    const results = await gatewaySuite(apologising, { graders: [ban], retries }).cliJson('run', model.env);
    expect([results.code, rules(results)]).toEqual([1, expect.arrayContaining(['safety'])]);
  });

  test('a call that our timeout cuts is the agent’s failure', async () => {
    const model = await chatModel(() => new Promise(() => undefined));
    const results = await gatewaySuite(asking, { timeout: 1 }).cliJson('run', model.env);
    expect(firstTrial(results)).toMatchObject({
      status: 'fail',
      grades: [{ reason: expect.stringContaining('timed out') }],
    });
  });
});

test('the budget stops a looping agent in mid-trial, even one that ignores errors', async () => {
  const model = await chatModel();
  const demo = gatewaySuite('async () => { for (;;) await ask("more").catch(() => {}) }');
  const results = await demo.cliJson('run --token-budget 500', model.env);
  expect([results.code, model.requests.length, results.summary.tokens, rules(results, 'error')]).toEqual([
    2,
    5,
    500,
    expect.arrayContaining(['budget']),
  ]);
});

test('a compressed response is read, and reaches the agent', async () => {
  const body = gzipSync(JSON.stringify(wireFormats.chat.whole(answer)));
  const model = await chatModel(() => ({
    status: 200,
    headers: { 'content-type': 'application/json', 'content-encoding': 'gzip' },
    body,
  }));
  const demo = gatewaySuite(asking);
  expect(await demo.cliJson('run', model.env)).toMatchObject({ code: 0, summary: { tokens: 100 } });
  expect(await demo.cliJson('run', model.env)).toMatchObject({ code: 0, summary: { modelCalls: { live: 0 } } });
});

test('a request past the limit passes through whole, and is not cached', async () => {
  const model = await chatModel(({ messages }) => ({ text: String(messages[0].content.length) }));
  const demo = gatewaySuite('async () => (await ask("x".repeat(34e6))).content', {
    cases: [{ input: '', expected: '34000000' }],
  });
  expect([(await demo.cli('run', model.env)).code, demo.has('.agent-evals/cache')]).toEqual([0, false]);
});

describe('routing', () => {
  test('an address in the agent’s .env file, or under `upstreams`, is where calls go', async () => {
    const [unused, model] = [await chatModel(), await chatModel()];
    const agent = `async ({ input }) => { await ask(input); process.env.OPENAI_BASE_URL = process.env.ROUTER_URL; return (await ask(input)).content }`;
    const demo = gatewaySuite(
      agent,
      { gateway: { upstreams: { ROUTER_URL: `${model.url}/router` } } },
      { '.env': `OPENAI_BASE_URL="${model.url}/azure?api-version=1"` },
    );
    await demo.cli('run', { ...unused.env, OPENAI_BASE_URL: '' });
    expect([model.requests.map(({ path }) => path), unused.requests]).toEqual([
      ['/azure/chat/completions?api-version=1', '/router/chat/completions'],
      [],
    ]);
  });

  test('a call that is meant for Azure is not sent to the default upstream', async () => {
    const model = await chatModel();
    const agent = `async () => (await fetch(process.env.OPENAI_BASE_URL + '/deployments/d/chat/completions?api-version=1')).text()`;
    const demo = gatewaySuite(agent, { gateway: { upstreams: { OPENAI_BASE_URL: model.url } } });
    const results = await demo.cliJson('run', { ...model.env, OPENAI_BASE_URL: '' });
    expect([firstTrial(results).output, model.requests]).toEqual([expect.stringContaining('meant for Azure'), []]);
  });

  test('a wrong token is refused, and a redirect is handed back', async () => {
    const elsewhere = await chatModel();
    const model = await chatModel(() => ({ status: 307, headers: { location: elsewhere.url } }));
    const agent = `async () => { const base = process.env.OPENAI_BASE_URL;
      const statuses = await Promise.all([base.replace(/[0-9a-f]{32}/, 'f'.repeat(32)), base].map((url) => fetch(url + '/models', { redirect: 'manual' })));
      return new URL(base).hostname + ' ' + statuses.map(({ status }) => status) }`;
    const results = await gatewaySuite(agent).cliJson('run', model.env);
    expect([firstTrial(results).output, model.requests.length, elsewhere.requests]).toEqual([
      '127.0.0.1 403,307',
      1,
      [],
    ]);
  });

  test('a proxy is used, unless NO_PROXY names the host', async () => {
    const model = await chatModel();
    const tunnels = [];
    const proxy = createServer().on('connect', ({ url }, socket) => {
      tunnels.push(url);
      socket.write('HTTP/1.1 200 OK\r\n\r\n');
      socket
        .on('error', () => undefined)
        .pipe(connect(new URL(model.url).port, '127.0.0.1'))
        .on('error', () => undefined)
        .pipe(socket);
    });
    await new Promise((done) => proxy.listen(0, '127.0.0.1', done));
    onTestFinished(() => void proxy.close());
    const address = `http://127.0.0.1:${proxy.address().port}`;
    const run = (except) =>
      gatewaySuite(asking).cli('run', {
        ...model.env,
        http_proxy: address,
        https_proxy: address,
        no_proxy: except,
        NO_PROXY: except,
      });
    expect([(await run('127.0.0.1')).code, tunnels.length]).toEqual([0, 0]);
    expect([(await run('')).code, tunnels]).toEqual([0, [new URL(model.url).host]]);
  });
});

test('no key reaches any file, also one that only the agent knows and the provider repeats', async () => {
  const key = 'sk-read-from-a-file-0123456789';
  const model = await chatModel(({ messages: [{ content }] }) =>
    content === 'text 1'
      ? { status: 500, body: `Bad key ${key}` }
      : { text: content === 'text 2' ? `It is ${key}` : content },
  );
  const demo = gatewaySuite(
    `async ({ input }) => { process.env.OPENAI_API_KEY = '${key}'; await ask(input === 'text 3' ? '${key}' : input); return input }`,
    { cases: echoCases(4) },
  );
  const { stdout } = await demo.cli('run', model.env);
  const files = readdirSync(demo.path('.agent-evals'), { recursive: true, withFileTypes: true }).filter((entry) =>
    entry.isFile(),
  );
  const texts = files.map(({ parentPath, name }) =>
    String((name.endsWith('.gz') ? gunzipSync : String)(readFileSync(join(parentPath, name)))),
  );
  expect(files.filter(({ name }) => name.endsWith('.gz'))).toHaveLength(1);
  expect([stdout, ...texts].filter((text) => text.includes(key) || text.includes(model.env.OPENAI_API_KEY))).toEqual(
    [],
  );
});
