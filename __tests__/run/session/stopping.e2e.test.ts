import { expect, onTestFinished, test } from 'vitest';
import { echo, echoCases, isRunning, suite, testOnPosix } from '../../support/project.js';
import { listen } from '../../support/server.js';
const LATEST = '.agent-evals/latest';

test.each([
  ['a refused key', `() => { note(1); throw Object.assign(new Error('who?'), { status: 401 }) }`, 1],
  [
    'a spent quota',
    `() => { note(1); throw Object.assign(new Error('pay'), { status: 429, code: 'insufficient_quota' }) }`,
    1,
  ],
  ['ten crashes before any trial completes', `() => { note(1); throw new Error('no key') }`, 10],
])('%s stops the run', async (_, agent, calls) => {
  const demo = suite(agent, { cases: echoCases(50), concurrency: 1 });
  expect({ verdict: (await demo.run()).verdict, calls: demo.rows('calls.log').length }).toEqual({
    verdict: 'error',
    calls,
  });
});

test('a 429 slows the whole run to what the server takes', async () => {
  let [busy, refused] = [0, 0];
  const server = await listen(async ({ json }) => {
    if (busy >= 2) return { status: 429, headers: { 'retry-after-ms': '50' }, count: refused++ };
    busy++;
    await new Promise((done) => setTimeout(done, 30));
    busy--;
    return { body: json.input };
  });
  onTestFinished(server.close);
  expect(
    (await suite(echo, { agent: { http: server.url }, cases: echoCases(40), concurrency: 16, retries: 6 }).run())
      .summary.passRate,
  ).toBe(1);
  expect(refused).toBeGreaterThan(0);
});

testOnPosix.each(['SIGINT', 'SIGTERM'])('%s stops the agents and writes what has finished', async (signal) => {
  const demo = suite(
    `async ({ id, input }) => { if (id > 'c1') { note(process.pid); await sleep(1e6) } return input }`,
    { cases: echoCases(6) },
  );
  const running = demo.cli('run');
  await expect.poll(() => demo.rows('calls.log').length, { timeout: 30_000 }).toBe(2);
  running.child.kill(signal);
  const { code, stdout } = await running;
  expect({ code, stdout }).toEqual({ code: 2, stdout: expect.stringContaining(`--resume ${LATEST}`) });
  expect(demo.json(`${LATEST}/results.json`)).toMatchObject({
    verdict: 'error',
    findings: [{ rule: 'interrupted' }],
    summary: { trials: 2 },
  });
  await expect.poll(() => demo.rows('calls.log').filter(isRunning), { timeout: 10_000 }).toEqual([]);
});
