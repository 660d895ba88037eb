import { expect, test } from 'vitest';
import { pendingOutage } from '../../src/formats/coding-clis.js';
import { echo, echoCases, firstTrial, lines, suite, testOnPosix } from '../support/project.js';

test('a timeout while a coding agent retries its provider is an error, and any other is a failure', async () => {
  const retry = { type: 'system', subtype: 'api_retry', error_status: 529 };
  const command = [process.execPath, '-e', `console.log('${JSON.stringify(retry)}'); setInterval(() => {}, 1000)`];
  const results = await suite(echo, { agent: { command, format: 'claude' }, timeout: 2, retries: 0 }).run();
  expect(firstTrial(results)).toMatchObject({ status: 'error', error: expect.stringContaining('retrying') });
  expect(pendingOutage('claude', lines([retry, { type: 'assistant' }]))).toBeUndefined();
});

testOnPosix('a SIGTERM from outside is never the agent’s failure', async () => {
  for (const agent of [{ module: 'agent.mjs' }, { command: 'kill -TERM $$' }]) {
    const demo = suite('async () => (process.kill(process.pid, "SIGTERM"), await sleep(9000))', { agent, retries: 0 });
    expect(firstTrial(await demo.run()).status).toBe('error');
  }
});

test('a late rejection does not fail the next case, and one in time fails its own', async () => {
  const agent = `async ({ id, input }) => {
    globalThis.current = id;
    if (id === 'c0') (async () => { while (current === id) await sleep(1); throw new Error('late') })();
    if (id === 'c2') Promise.reject(new Error('own'));
    return await sleep(50), input }`;
  const { cases } = await suite(agent, { cases: echoCases(3), concurrency: 1 }).run();
  expect(cases.map(({ trials }) => trials[0].status)).toEqual(['pass', 'pass', 'fail']);
});

test('a NUL in an argument is an error of that trial alone', async () => {
  const cases = [
    { input: 'a\0b', expected: 'a' },
    { input: 'v', expected: 'v' },
  ];
  const { cases: ran } = await suite(echo, {
    agent: { command: [process.execPath, '-p', '"{{input}}"'] },
    cases,
  }).run();
  expect(ran.map(({ trials }) => trials[0].error ?? trials[0].status)).toEqual([
    expect.stringContaining('NUL'),
    'pass',
  ]);
});
