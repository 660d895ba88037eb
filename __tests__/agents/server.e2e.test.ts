import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { claimPort } from '../../src/process/ports.js';
import { Server } from '../../src/process/server.js';
import { chatModel } from '../support/model-agent.js';
import { echo, echoCases, firstTrial, isRunning, messages, testOnPosix } from '../support/project.js';
import { servedSuite } from '../support/served-agent.js';
import { listen } from '../support/server.js';

const trialsOf = (demo) => demo.rows('out/trials.jsonl').filter(({ status }) => status);
const allEnded = (demo) => vi.waitFor(() => expect(demo.rows('calls.log').filter(isRunning)).toEqual([]), 10_000);

async function useModel() {
  const model = await chatModel();
  for (const [name, value] of Object.entries(model.env)) vi.stubEnv(name, value);
  return model;
}

async function unusedPort() {
  const { port, release } = await claimPort('127.0.0.1');
  release();
  return port;
}

describe('a server that the run starts', () => {
  test('is waited for, is used again, gives each trial its log, and is stopped', async () => {
    const demo = servedSuite(
      `({ input }, _, { headers }) => (console.log('asked', input), headers['x-port'] === process.env.PORT ? input : '')`,
      {
        http: { ready: 'http://127.0.0.1:$PORT/health', headers: { 'x-port': '${PORT}' } },
        before: 'console.log("loading")',
        cases: echoCases(2),
      },
    );
    await demo.run();
    expect(trialsOf(demo).map(({ status, log, cold }) => ({ status, log, cold }))).toEqual([
      { status: 'pass', log: 'asked text 0', cold: true },
      { status: 'pass', log: 'asked text 1' },
    ]);
    expect(demo.rows('calls.log')).toHaveLength(1);
    await allEnded(demo);
  });

  test('is held for a whole conversation, and the holdout has another', async () => {
    const cases = ['dev', 'dev', 'dev', 'holdout'].map((bank, index) => ({
      id: `c${index}`,
      bank,
      turns: ['one', 'two'],
      expected: 'mine',
    }));
    const demo = servedSuite(
      `async ({ id, previous }) => {
        const mine = !previous.length || (globalThis.last === id && (id === 'c3') === (globalThis.first === 'c3'));
        globalThis.first ??= id;
        globalThis.last = id;
        await sleep(50);
        return mine ? 'mine' : 'mixed';
      }`,
      { cases, concurrency: 3 },
    );
    await demo.run({ subset: 'release' });
    expect(trialsOf(demo).map(({ status }) => status)).toEqual(['pass', 'pass', 'pass', 'pass']);
  });

  test('is replaced after a timeout, so the late request calls no model for the next trial', async () => {
    const model = await useModel();
    const demo = servedSuite(
      `async ({ id, input }) => {
        console.log('began');
        await sleep(id === 'c0' ? 700 : 600);
        return (await ask(input)).content;
      }`,
      { gateway: true, cases: echoCases(2, (index) => !index && { timeout: 0.5 }) },
    );
    await demo.run({ cache: 'off' });
    expect(trialsOf(demo)).toMatchObject([
      { status: 'fail', log: 'began', grades: [{ reason: expect.stringContaining('timed out after 0.5 s') }] },
      { status: 'pass', tokens: 100, cold: true },
    ]);
    expect(model.requests.map((request) => request.messages[0].content)).toEqual(['text 1']);
  });

  test.each([
    ['exits', 'process.exit(3)', 'fail', 'the server exited with code 3: boom', 2],
    ['exits in mid-response', `response.write('text 0', () => process.exit(3))`, 'fail', 'exited with code 3', 2],
    [
      'exits in a response of no stated length',
      `response.socket.write('HTTP/1.0 200 OK\\r\\n\\r\\ntext 0', () => process.exit(3))`,
      'fail',
      'exited with code 3',
      2,
    ],
    [
      'hangs up in mid-response',
      `response.write('text 0', () => response.destroy())`,
      'fail',
      'gave no whole response',
      2,
    ],
    ['hangs up', 'response.destroy()', 'fail', 'gave no whole response', 2],
    ['asks to be tried again', 'process.exit(75)', 'error', 'exited with code 75', 2],
    ['answers 500', `response.writeHead(500).end('oops')`, 'fail', 'answered 500: oops', 1],
    ['answers 503', `response.writeHead(503).end('busy')`, 'error', 'answered 503: busy', 1],
  ])('that %s costs that trial alone, which shows its output', async (_, fault, status, said, servers) => {
    await useModel();
    const demo = servedSuite(
      `({ id, input }, response) => id === 'c1' ? input : void (console.error('boom'), ${fault})`,
      {
        gateway: true,
        cases: echoCases(2),
      },
    );
    await demo.run({ cache: 'off' });
    const [first, second] = trialsOf(demo);
    expect({
      first: first.status,
      said: first.error ?? first.grades[0].reason,
      log: first.log,
      second: second.status,
      servers: demo.rows('calls.log').length,
    }).toEqual({ first: status, said: expect.stringContaining(said), log: 'boom', second: 'pass', servers });
  });

  test('that answers 500 because the provider is down has not failed', async () => {
    const model = await chatModel(() => ({ status: 503, body: { error: { message: 'down' } } }));
    for (const [name, value] of Object.entries(model.env)) vi.stubEnv(name, value);
    const demo = servedSuite(`({ input }, response) => ask(input).catch(() => response.writeHead(500).end())`, {
      gateway: true,
    });
    expect(firstTrial(await demo.run({ cache: 'off' })).status).toBe('error');
  });

  test('gets a variant’s variables', async () => {
    const demo = servedSuite(`(_, response, { url }) => process.env.WORD + url`, {
      http: { url: 'http://127.0.0.1:${PORT}/${ROUTE}' },
      variants: { other: { env: { WORD: 'hello', ROUTE: 'v2' } } },
    });
    expect(firstTrial(await demo.run({ variant: 'other' })).output).toBe('hello/v2');
  });
});

describe('a server that never gets ready', () => {
  test.each([
    [
      { before: 'console.error("no database"); process.exit(1);' },
      /exited with code 1 before it was ready: no database/,
    ],
    [{ before: 'process.exit(0);' }, /must keep running/],
    [{ http: { start: ['no-such-program'] } }, /"no-such-program" failed \(ENOENT\)/],
  ])('is an error that says why: %j', async (settings, why) => {
    const results = await servedSuite(echo, settings).run();
    expect({ verdict: results.verdict, said: messages(results) }).toEqual({
      verdict: 'error',
      said: expect.stringMatching(why),
    });
  });

  test('is given up on, with what it printed and what it had yet to do', async () => {
    const server = new Server({
      command: [process.execPath, '-e', 'console.log("on 8000"); setInterval(() => {}, 1000)'],
      cwd: '.',
      env: {},
      host: '127.0.0.1',
      probe: () => Promise.resolve('nothing listened'),
    });
    onTestFinished(() => server.stop());
    await expect(server.start({ seconds: 2, signal: new AbortController().signal })).rejects.toThrow(
      'it was not ready after 2 s, as nothing listened: on 8000',
    );
  });
});

describe('a fixed port', () => {
  test('serves the trials one at a time, also after a crash', async () => {
    const demo = servedSuite(
      `async ({ id, input }) => { if (id === 'c0') process.exit(1); globalThis.last = input; await sleep(50); return globalThis.last; }`,
      { http: { url: `http://127.0.0.1:${await unusedPort()}/` }, cases: echoCases(4), concurrency: 4 },
    );
    const { cases } = await demo.run();
    expect(cases.map(({ trials }) => trials[0].status)).toEqual(['fail', 'pass', 'pass', 'pass']);
  });

  test('on which something else answers is never taken for the agent', async () => {
    const answer = vi.fn(() => ({ body: 'hello' }));
    const other = await listen(answer);
    onTestFinished(other.close);
    const results = await servedSuite(echo, { http: { url: other.url } }).run();
    expect({ verdict: results.verdict, said: messages(results), asked: answer.mock.calls.length }).toEqual({
      verdict: 'error',
      said: expect.stringMatching(/port \d+ is taken/),
      asked: 0,
    });
  });

  test('is taken from the moment it is claimed, before anything listens on it', async () => {
    const { port, release } = await claimPort('127.0.0.1');
    onTestFinished(release);
    await expect(claimPort('127.0.0.1', port)).rejects.toThrow('is taken');
  });
});

testOnPosix.each(['SIGINT', 'SIGKILL'])('no server, busy or loading, outlives a %s', async (signal) => {
  const demo = servedSuite('() => new Promise(() => {})', {
    http: { start: `"${process.execPath}" server.mjs; true` },
    before: `if (fs.readFileSync('../calls.log', 'utf8').trim().includes('\\n')) await sleep(60_000);`,
    cases: echoCases(2),
    concurrency: 2,
  });
  const running = demo.cli('run');
  await vi.waitFor(() => expect(demo.rows('calls.log')).toHaveLength(2), 30_000);
  running.child.kill(signal);
  await running;
  await allEnded(demo);
});
