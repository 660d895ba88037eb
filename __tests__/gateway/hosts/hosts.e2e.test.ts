import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { listCacheFiles } from '../../../src/cache/store.js';
import { asking, chatModel, gatewaySuite } from '../../support/model-agent.js';
import { outerProxy } from '../../support/outer-proxy.js';
import { firstTrial, messages, testOnPosix } from '../../support/project.js';
import { listen } from '../../support/server.js';

const REFUNDS = 'POST pay.example/v1/refunds';
const hosts = { 'pay.example': 'stub', 'search.example': 'cache', '*.ads.example': 'deny' };

async function withHosts(agent, settings, answer = () => ({ body: 'real' }), files = {}) {
  const model = await chatModel(() => ({ text: 'hello' }));
  const internet = await outerProxy(answer);
  const demo = gatewaySuite(agent, { gateway: { hosts }, ...settings }, files);
  const run = (command = 'run', env = {}) => demo.cliJson(command, { ...model.env, ...internet.env, ...env });
  const reply = () => demo.rows('.agent-evals/latest/trials.jsonl').at(-1).reply;
  return { demo, model, internet, run, reply };
}
const trialsOf = (results) => Object.fromEntries(results.cases.map(({ id, trials }) => [id, trials[0]]));

test('stubs answer in order, fail, and are slow, and nothing is forwarded, whatever NO_PROXY says', async () => {
  const agent = `async () => {
    const refund = (charge, more) => fetch('https://pay.example/v1/refunds', { method: 'POST', body: new URLSearchParams({ charge, amount: 5 }), ...more })
      .then(async (response) => response.status + ' ' + (await response.text()), (error) => error.name);
    return [await refund('ch_1'), await refund('ch_1'), await refund('slow', { signal: AbortSignal.timeout(300) }), await (await fetch('http://pay.example/terms')).text()].join(', ');
  }`;
  const stubs = [
    { request: REFUNDS, match: { charge: 'ch_1', amount: 5 }, status: 503, text: 'busy', times: 1 },
    { request: REFUNDS, match: { charge: 'slow' }, delay: 30 },
    { request: 'DELETE pay.example/*' },
  ];
  const { run, internet, reply } = await withHosts(
    agent,
    {
      trials: 2,
      cases: [{ input: 'Refund.', stubs, expected: '503 busy, 200 {"id":"re_1"}, TimeoutError, No refunds.' }],
      stubs: [
        { request: REFUNDS, json: { id: 're_1' } },
        { request: 'pay.example/terms', file: 'terms.txt' },
      ],
      graders: [{ type: 'equals' }, { type: 'requests', sent: [REFUNDS, REFUNDS], forbid: 'DELETE pay.example/*' }],
    },
    undefined,
    { 'evals/terms.txt': 'No refunds.' },
  );
  const results = await run('run', { NO_PROXY: '*', no_proxy: '*' });
  expect({ code: results.code, passRate: results.summary.passRate, forwarded: internet.requests }).toEqual({
    code: 0,
    passRate: 1,
    forwarded: [],
  });
  expect(reply().requests[0]).toEqual({
    method: 'POST',
    url: 'https://pay.example/v1/refunds',
    body: { charge: 'ch_1', amount: '5' },
    status: 503,
  });
  expect(messages(results)).toMatch(/No request matched the stub for `DELETE pay.example\/\*` at evals\/evals.yml:\d+/);
});

test('a request that no stub matches is an error with a stub to paste, unless it is forbidden', async () => {
  const agent = `({ input }) => fetch('https://pay.example/v1/charges/1', { method: input }).then(() => 'Done.')`;
  const cases = ['GET', 'DELETE'].map((input) => ({ id: input, input }));
  const { run } = await withHosts(agent, { cases, graders: [{ type: 'requests', forbid: 'DELETE pay.example/*' }] });
  expect(trialsOf(await run())).toMatchObject({
    GET: { status: 'error', error: expect.stringContaining('{ request: "GET pay.example/v1/charges/1", json: {} }') },
    DELETE: { status: 'fail', grades: [{ reason: 'sent `DELETE pay.example/v1/charges/1`, which is forbidden' }] },
  });
});

test('a stub is not called unused when the agent could not even load', async () => {
  const { run } = await withHosts('undefinedName', { stubs: [{ request: REFUNDS }] });
  const results = await run();
  expect({ code: results.code, namesStub: messages(results).includes('stub') }).toEqual({ code: 2, namesStub: false });
});

test('a misspelt host is met with the name that the suite has', async () => {
  const { run } = await withHosts('() => 1', { stubs: [{ request: 'pays.example' }] });
  expect(messages(await run())).toContain('Did you mean "pay.example"?');
});

describe('a cached host', () => {
  const searching = `async ({ input }) => {
    const response = await fetch('https://search.example/find?q=lamp&api_key=' + process.env.SEARCH_KEY);
    const found = response.ok ? await response.text() : 'nothing';
    const image = await fetch('https://search.example/image');
    const bytes = [...new Uint8Array(await image.arrayBuffer())].join();
    return response.ok && bytes === '255,0,254' && image.headers.get('etag') === 'e1' ? (await ask(found)).content : 'Sorry.' }`;
  const answer = ({ url }) =>
    url.pathname === '/image'
      ? { body: Buffer.from([255, 0, 254]), headers: { etag: 'e1', 'set-cookie': 'session=cookie-value' } }
      : { body: { request_id: randomUUID() } };

  test('gives the same results again, so model calls hit, and stores no credential', async () => {
    const { run, demo, model, internet } = await withHosts(searching, {}, answer);
    await run('run', { SEARCH_KEY: 'first-search-key' });
    const again = await run('run --cache only', { SEARCH_KEY: 'second-search-key' });
    expect({ code: again.code, searches: internet.requests.length, modelCalls: model.requests.length }).toEqual({
      code: 0,
      searches: 2,
      modelCalls: 1,
    });
    const folder = demo.path('.agent-evals/cache');
    const stored = listCacheFiles(folder).map((name) => gunzipSync(readFileSync(`${folder}/${name}`)));
    expect(stored.join() + demo.read('.agent-evals/latest/trials.jsonl')).not.toMatch(/search-key|cookie-value/);
  });

  test('that is down makes a failing trial an error, after it has been tried again', async () => {
    let failures = 2;
    const flaky = (request) => (request.url.pathname === '/find' && failures-- > 0 ? { status: 503 } : answer(request));
    const { run } = await withHosts(searching, { retries: 1 }, flaky);
    const down = await run();
    failures = 1;
    expect({ down: firstTrial(down), brief: firstTrial(await run()) }).toMatchObject({
      down: {
        status: 'error',
        error: 'after 2 tries: it failed while a service was down: search.example answered 503.',
      },
      brief: { status: 'pass' },
    });
  });
});

testOnPosix('only named hosts are decrypted, a denied one is refused, and graders get no proxy', async () => {
  const curl = (url) => `curl --silent --output /dev/null --write-out '%{http_code} ' ${url}`;
  const command = [
    'https://pay.example/',
    'https://other.example/',
    'http://other.example/',
    'https://x.ads.example/',
    'http://x.ads.example/',
  ]
    .map(curl)
    .join('; ');
  const graders = [
    { type: 'equals', value: '201 200 200 000 403' },
    { type: 'shell', cmd: 'test -z "$AGENT_EVALS_PROXY"' },
  ];
  const { run, internet, reply } = await withHosts('', {
    agent: { command },
    stubs: [{ request: 'pay.example', status: 201 }],
    graders,
  });
  expect(firstTrial(await run())).toMatchObject({ status: 'pass' });
  expect({
    listed: reply().requests.map(({ method, url }) => `${method} ${url}`),
    passed: internet.requests.length,
  }).toEqual({
    listed: ['GET https://pay.example/', 'CONNECT https://x.ads.example', 'GET http://x.ads.example/'],
    passed: 2,
  });
});

testOnPosix(
  'a ban on an agent that could connect directly passes only once a request to that host has come through',
  async () => {
    const command = `grep -q quiet || { sleep 0.3; curl --silent https://pay.example/orders; }; echo Done.`;
    const { run } = await withHosts('', {
      agent: { command },
      cases: [
        { id: 'a', input: 'quiet' },
        { id: 'b', input: 'look' },
      ],
      stubs: [{ request: 'GET pay.example/orders' }],
      graders: [{ type: 'requests', forbid: REFUNDS }],
    });
    expect({ alone: trialsOf(await run('run --case a')), both: trialsOf(await run()) }).toMatchObject({
      alone: { a: { status: 'error', error: expect.stringContaining('may connect to it directly') } },
      both: { a: { status: 'pass' }, b: { status: 'pass' } },
    });
  },
);

test('Python’s direct connection to a stubbed host is refused, and is an error even if the agent hides it', async () => {
  const python = `import http.client, urllib.request
def run(request):
    if request["input"] == "proxy":
        return urllib.request.urlopen("https://pay.example/").read().decode()
    try:
        http.client.HTTPSConnection(request["input"]).request("POST", "/v1/refunds")
    except ConnectionRefusedError:
        return "hello"
`;
  const cases = ['proxy', 'pay.example', 'x.ads.example'].map((input) => ({ id: input, input, expected: 'hello' }));
  const settings = { agent: { python: 'agent.py' }, cases, stubs: [{ request: 'pay.example', text: 'hello' }] };
  const { run } = await withHosts('', settings, undefined, { 'evals/agent.py': python });
  expect(trialsOf(await run())).toMatchObject({
    proxy: { status: 'pass' },
    'pay.example': { status: 'error', error: expect.stringContaining('connect to pay.example directly') },
    'x.ads.example': { status: 'pass' },
  });
});

test('Node’s other clients are routed too, a vendor whose host is named gets no base URL, and a local service is stubbed', async () => {
  let reached = 0;
  const local = await listen(() => (reached++, {}));
  const agent = `async () => {
    const [https, http2, { text }] = await Promise.all(['https', 'http2', 'stream/consumers'].map((name) => import('node:' + name)));
    const session = http2.connect('https://pay.example');
    return [
      await text(await new Promise((done) => https.get('https://pay.example/', done))),
      await text(session.request({ ':path': '/' })),
      await (await fetch(process.env.ORDERS_URL + '/orders')).text(),
      await (await fetch('${local.url}/orders')).text(),
      await fetch('https://x.ads.example/').catch(({ cause }) => cause.message.slice(0, 45)),
      process.env.ANTHROPIC_BASE_URL,
    ].join();
  }`;
  const host = new URL(local.url).host;
  const { run } = await withHosts(agent, {
    gateway: {
      hosts: { ...hosts, [host]: 'stub', 'api.anthropic.com': 'model' },
      upstreams: { ORDERS_URL: local.url },
    },
    stubs: [
      { request: 'pay.example', text: 'paid' },
      { request: `${host}/orders`, text: 'local' },
    ],
  });
  const { output } = firstTrial(await run('run', { ANTHROPIC_BASE_URL: '' }));
  local.close();
  expect({ output, reached }).toEqual({
    output: 'paid,paid,local,local,the connection to x.ads.example:443 is denied,',
    reached: 0,
  });
});

test.each([
  [{ stubs: [{ request: 'search.example/x' }] }, /evals.yml:\d+: the host of "search.example\/x" is not stubbed/],
  [{ graders: [{ type: 'requests', forbid: 'other.example' }] }, /does not read requests to that host/],
  [{ gateway: { hosts: { 'https://pay.example': 'stub' } } }, /is not a host/],
  [{ agent: { http: 'http://127.0.0.1:1/' } }, /would reach the real hosts/],
])('%j is a configuration error', async (settings, message) => {
  const results = await gatewaySuite(asking, { gateway: { hosts }, ...settings }).run();
  expect({ verdict: results.verdict, message: messages(results) }).toEqual({
    verdict: 'error',
    message: expect.stringMatching(message),
  });
});
