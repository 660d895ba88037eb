import { symlinkSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { parse } from 'yaml';
import { filesIn, sections } from '../support/docs.js';
import { project, range } from '../support/project.js';
import { listen } from '../support/server.js';
import { shopModel } from '../support/shop-model.js';

const PATH = [join(import.meta.dirname, '.venv/bin'), process.env.PATH].join(delimiter);

const cases = range(8).map((n) => ({
  id: `A10${n}`,
  input: n % 4 ? `Please refund A10${n}` : `What is the status of A10${n}?`,
  graders: [
    { type: 'tools', match: 'exact', calls: n % 4 ? [{ name: 'issue_refund', args: { order: `A10${n}` } }] : [] },
    { type: 'contains', value: `A10${n}` },
  ],
}));

test.each(['FastAPI', 'Express'])(
  'the guide’s %s app gets tool checks and tokens with four trials at once, and a second run calls no model',
  async (name) => {
    const files = filesIn(sections.find(({ title }) => title === `docs/servers.md: ${name}`));
    const suite = parse(files['evals/evals.yml']);
    const demo = project({
      ...files,
      'evals/evals.yml': { ...suite, cases: [...suite.cases, ...cases], concurrency: 4 },
    });
    symlinkSync(join(import.meta.dirname, 'node_modules'), demo.path('node_modules'));
    const model = await shopModel({ together: 4 });
    onTestFinished(model.close);
    const env = { ...model.env, PATH, npm_config_update_notifier: 'false' };

    const first = await demo.cliJson('run', env);
    const seen = ({ cases: all }) =>
      Object.fromEntries(all.map(({ id, trials: [{ status, tokens }] }) => [id, { status, tokens }]));
    const paid = model.requests.length;
    expect({ trials: seen(first), findings: first.findings, calls: first.summary.modelCalls }).toEqual({
      trials: {
        refund: { status: 'pass', tokens: model.tokens.B200 },
        ...Object.fromEntries(cases.map(({ id }) => [id, { status: 'pass', tokens: model.tokens[id] }])),
      },
      findings: [],
      calls: { live: paid, cached: 0 },
    });

    const second = await demo.cliJson('run', env);
    expect({ trials: seen(second), calls: second.summary.modelCalls, paid: model.requests.length }).toEqual({
      trials: seen(first),
      calls: { live: 0, cached: paid },
      paid,
    });
  },
  300_000,
);

test('under uvicorn and uvloop, no direct connection reaches a stubbed service, and a ban can be checked alone', async () => {
  let reached = 0;
  const { url, close } = await listen(() => (reached++, {}));
  onTestFinished(close);
  const service = new URL(url);
  const app = `import asyncio, socket
import httpx, uvloop
from fastapi import FastAPI

app = FastAPI()

@app.post("/")
async def chat(body: dict):
    loop = asyncio.get_running_loop()
    assert isinstance(loop, uvloop.Loop)
    address = ("127.0.0.1", ${service.port})
    ways = {
        "httpx": lambda: httpx.AsyncClient(trust_env=False).post("${service.origin}/refunds"),
        "streams": lambda: asyncio.open_connection(*address),
        "socket": lambda: loop.sock_connect(socket.socket(), address),
        "quiet": lambda: asyncio.sleep(0),
    }
    await ways[body["input"]]()
    return {"output": "Done."}
`;
  const demo = project({
    'evals/main.py': app,
    'evals/evals.yml': {
      agent: { http: { start: 'uvicorn main:app --port $PORT', url: 'http://127.0.0.1:${PORT}/' } },
      gateway: { hosts: { [service.host]: 'stub', 'pay.example': 'stub' } },
      concurrency: 1,
      retries: 0,
      cases: ['httpx', 'streams', 'socket', 'quiet'].map((id) => ({ id, input: id })),
      graders: [{ type: 'requests', forbid: 'pay.example/*' }],
    },
  });
  const results = await demo.cliJson('run', { PATH });
  const refused = { status: 'error', error: expect.stringContaining('directly') };
  expect({ reached, ...Object.fromEntries(results.cases.map(({ id, trials }) => [id, trials[0]])) }).toMatchObject({
    reached: 0,
    httpx: refused,
    streams: refused,
    socket: refused,
    quiet: { status: 'pass' },
  });
});
