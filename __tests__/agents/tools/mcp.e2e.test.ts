import { createMcpHandler, McpServer } from '@modelcontextprotocol/server';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Toolbox } from '../../../src/agents/tools/toolbox.js';
import { isRunning, lines, messages, project, testOnPosix } from '../../support/project.js';
import { listen } from '../../support/server.js';
import { definitions, obeying, toolSuite } from '../../support/tool-suite.js';

/** A server by hand, so that it can misbehave. `handler` is the body of every tool. It starts a child, and notes both processes. */
const server = (handler, atStart = '') => `import { spawn } from 'node:child_process';
import { appendFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
const child = spawn('sleep', ['60'], { stdio: 'ignore' });
appendFileSync('../pids.log', process.pid + '\\n' + child.pid + '\\n');
const text = (value) => ({ content: [{ type: 'text', text: String(value) }] });
const methods = {
  initialize: ({ protocolVersion }) => ({ protocolVersion, capabilities: { tools: {} }, serverInfo: { name: 's', version: '1' } }),
  'tools/list': () => ({ tools: ['get_order', 'refund'].map((name) => ({ name, inputSchema: { type: 'object' } })) }),
  'tools/call': async ({ name, arguments: { id } }) => { appendFileSync('../calls.log', JSON.stringify(name) + '\\n'); ${handler} },
};
${atStart}
for await (const line of createInterface(process.stdin)) {
  const { id, method, params } = JSON.parse(line);
  if (id === undefined) continue;
  const answer = await (async () => ({ result: await methods[method](params) }))().catch(({ message }) => ({ error: { code: -32603, message } }));
  console.log(JSON.stringify({ jsonrpc: '2.0', id, ...answer }));
}`;

const mcp = [{ command: ['node', 'server.mjs'] }];
const serving = (code, settings, script) =>
  toolSuite({ mcp }, settings, { script, files: { 'evals/server.mjs': code } });
const expectNoProcess = (demo) =>
  vi.waitFor(() => expect(demo.rows('pids.log').filter(isRunning)).toEqual([]), { timeout: 10_000 });

testOnPosix('a server that dies, prints junk or hangs fails that trial alone, and leaves no process', async () => {
  const code = server(`
    if (id === 'dies') { console.error('out of luck'); process.exit(3); }
    if (id === 'junk') console.log('Looking it up');
    if (id === 'hangs') await new Promise(() => {});
    if (id === 'throws') throw new Error('no such order');
    if (id === 'invalid') return { content: 5 };
    return text('fine');`);
  const cases = ['dies', 'junk', 'hangs', 'invalid', 'throws', 'works'].map((id) => ({
    id,
    input: `get_order ${id}`,
    timeout: id === 'hangs' ? 3 : 60,
  }));
  const { run, demo } = await serving(code, { cases, concurrency: 1 });
  const { rows } = await run();
  const said = ({ status, grades, reply }) => (status === 'fail' ? grades[0].reason : reply.toolCalls[0]);
  expect(Object.fromEntries(rows.map((row) => [row.id, said(row)]))).toMatchObject({
    dies: 'the MCP server `node server.mjs` exited with code 3 during a call of `get_order`: out of luck',
    junk: expect.stringMatching(/printed "Looking it up" on stdout.*`get_order`/),
    hangs: expect.stringMatching(/gave no answer for [\d.]+ s during a call of `get_order`/),
    invalid: expect.stringMatching(/failed \([^]*during a call of `get_order`/),
    throws: { error: expect.stringContaining('no such order') },
    works: { result: 'fine' },
  });
  await expectNoProcess(demo);
});

testOnPosix.each([
  [
    'exits',
    "console.error('no database'); process.exit(1);",
    {},
    'exited with code 1 before it listed its tools: no database',
  ],
  ['prints a banner', "console.log('Listening');", {}, 'printed "Listening" on stdout'],
  ['has no tools', "methods['tools/list'] = () => ({ tools: [] });", {}, 'has no tools'],
  ['repeats a name', '', { tools: definitions }, 'has a tool `get_order`, and so has `agent.model.tools`'],
  ['is not installed', '', { mcp: [{ command: ['./missing'] }] }, '`./missing` could not be run (ENOENT)'],
])('a server that %s at its start stops the run before any model call', async (_, atStart, agent, problem) => {
  const files = { 'evals/server.mjs': server('', atStart) };
  const { run, demo } = await toolSuite({ mcp, ...agent }, { cases: [{ input: 'x' }] }, { files });
  const { results, live } = await run();
  expect({ verdict: results.verdict, live }).toEqual({ verdict: 'error', live: 0 });
  expect(messages(results)).toContain(problem);
  await expectNoProcess(demo);
});

testOnPosix('a server that never answers the handshake is ended at the deadline', async () => {
  const demo = project();
  const targets = [{ label: 'silent', command: 'echo $$ > pids.log; sleep 60' }];
  const toolbox = new Toolbox({ definitions: [], targets, cwd: demo.root, env: {} });
  await expect(toolbox.start({ seconds: 0.3, signal: new AbortController().signal })).rejects.toThrow(
    'the MCP server `silent` gave no answer for 0.3 s before it listed its tools.',
  );
  await expectNoProcess(demo);
});

testOnPosix('no server outlives a run that is killed in the middle of a call', async () => {
  const { demo } = await serving(server('await new Promise(() => {});'), { cases: [{ input: 'get_order A1' }] });
  const running = demo.cli('run');
  await vi.waitFor(() => expect(demo.rows('calls.log')).toHaveLength(1), { timeout: 60_000 });
  running.child.kill('SIGKILL');
  await running;
  await expectNoProcess(demo);
});

testOnPosix(
  'trials that run together, and the holdout, each have their own server, which a conversation keeps',
  async () => {
    const waiting = [];
    async function script(body, number) {
      if (number <= 3) await new Promise((go) => waiting.push(go) === 3 && waiting.forEach((each) => each()));
      return obeying(body);
    }
    const turns = ['get_order A1', 'get_order A2'];
    const cases = [
      { id: 'a', turns },
      { id: 'b', turns },
      { id: 'c', turns, holdout: true },
    ];
    const { run, demo, model } = await serving(server('return text(process.pid);'), { cases, concurrency: 3 }, script);
    await run({ command: 'baseline', holdout: true, trials: 1 });
    const seen = model.requests
      .map((request) => request.messages.flatMap(({ role, content }) => (role === 'tool' ? content : [])))
      .filter(({ length }) => length === 2);
    expect({ kept: seen.map(([a, b]) => a === b), servers: new Set(seen.flat()).size }).toEqual({
      kept: [true, true, true],
      servers: 3,
    });
    await expectNoProcess(demo);
  },
);

testOnPosix(
  'a server’s requests meet the case’s stubs and graders, and its model calls are cost but not transcript',
  async () => {
    const code = server(`
    if (name === 'refund') return text(await (await fetch('https://api.payments.example/refunds', { method: 'POST' })).text());
    const body = JSON.stringify({ model: 'm', messages: [{ role: 'user', content: 'inner' }] });
    const { status } = await fetch(process.env.OPENAI_BASE_URL + '/chat/completions', { method: 'POST', body, headers: { 'content-type': 'application/json' } });
    return text(status);`);
    const request = 'POST api.payments.example/refunds';
    const graders = [{ type: 'requests', sent: [request], forbid: ['DELETE api.payments.example/*'] }];
    const cases = [{ input: 'get_order A1, refund A1', stubs: [{ request, text: 'paid' }], graders }];
    let down = false;
    const script = (body) => (down && body.messages[0].content === 'inner' ? { status: 503 } : obeying(body));
    const { run } = await serving(code, { cases, gateway: { hosts: { 'api.payments.example': 'stub' } } }, script);
    const { trial, reply } = await run();
    expect(trial).toMatchObject({ status: 'pass', tokens: 400, cost: expect.closeTo(0.004), modelCalls: { live: 4 } });
    expect(reply).toMatchObject({ output: '200 | paid', toolCalls: [{ name: 'get_order' }, { name: 'refund' }] });
    expect(JSON.stringify(reply)).not.toContain('inner');
    expect(await run()).toMatchObject({ live: 0, trial: { status: 'pass' } });
    down = true;
    expect((await run({ cache: 'off' })).trial).toMatchObject({
      status: 'error',
      error: expect.stringContaining('503'),
    });
  },
);

testOnPosix('a stub keeps the real tool from running, and one with a misspelt name is an error', async () => {
  const cases = ['refund', 'refnud'].map((tool) => ({
    id: tool,
    input: 'refund A1',
    stubs: [{ tool, text: 'stubbed' }],
  }));
  const { run, demo } = await serving(server("return text('live');"), { cases, concurrency: 1 });
  expect(Object.fromEntries((await run()).rows.map((row) => [row.id, row.error ?? row.reply.output]))).toEqual({
    refund: 'stubbed',
    refnud: expect.stringMatching(/a stub names `refnud`, which is not a tool.*refund/),
  });
  expect(demo.has('calls.log')).toBe(false);
});

testOnPosix('a trace that `add` turns into a case reaches no live tool, even if it had no calls', async () => {
  const { demo, run } = await serving(server("return text('live');"), { cases: [{ id: 'old', input: 'x' }] });
  const toolCalls = [{ name: 'get_order', args: { id: 'A2' }, result: { status: 'lost' } }];
  demo.write({
    'traces.jsonl': lines([
      { traceId: 't1', input: 'get_order A2', output: 'On its way.', toolCalls },
      { traceId: 't2', input: 'refund A2', output: 'No.' },
    ]),
  });
  for (const id of ['t1', 't2']) await demo.cli(`add traces.jsonl --trace ${id} --case ${id} --expected lost`);
  const { rows } = await run({ cases: ['t1', 't2'] });
  expect(Object.fromEntries(rows.map((row) => [row.id, row.error ?? row.status]))).toEqual({
    t1: 'pass',
    t2: expect.stringContaining('no stub answers `refund`'),
  });
  expect(demo.has('calls.log')).toBe(false);
});

test('a server is reached over HTTP with its headers, which no output shows, and its outage is an error', async () => {
  let down = 0;
  const handler = createMcpHandler(() => {
    const orders = new McpServer({ name: 'orders', version: '1' });
    orders.registerTool('get_order', {}, () => ({
      content: [
        { type: 'text', text: 'for opaque-0123456789' },
        { type: 'image', data: 'AAAA', mimeType: 'image/png' },
      ],
    }));
    return orders;
  });
  const { url, close } = await listen(async ({ method, url: address, headers, raw, json }) => {
    if (headers['x-shop'] !== 'opaque-0123456789') return { status: 401 };
    if (down && json?.method === 'tools/call') return { status: down };
    const response = await handler.fetch(new Request(address, { method, headers, body: raw.length ? raw : undefined }));
    return { status: response.status, headers: Object.fromEntries(response.headers), body: await response.text() };
  });
  onTestFinished(close);
  const { run } = await toolSuite(
    { mcp: [{ url, headers: { 'x-shop': '${SHOP}' } }] },
    { cases: [{ input: 'get_order A1' }] },
  );
  vi.stubEnv('SHOP', 'opaque-0123456789');
  expect((await run()).reply.output).toMatch(/^for (?!opaque).*\n\[image: image\/png\]$/);
  for (down of [503, 404])
    expect((await run()).trial).toMatchObject({
      status: 'error',
      error: expect.stringMatching(/failed[^]*`get_order`/),
    });
  vi.stubEnv('SHOP', 'wrong-0123456789');
  expect(messages((await run()).results)).toContain('401');
});
