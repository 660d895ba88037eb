import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { chatModel, gatewaySuite } from '../support/model-agent.js';
import { agentFile, echoCases, suite } from '../support/project.js';

const SECRET = 'unseen-question';
const holdout = { bank: 'holdout', input: SECRET, expected: SECRET };

const filesHolding = (folder, text) =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name))
    .filter((file) => (file.endsWith('.gz') ? gunzipSync(readFileSync(file)) : readFileSync(file)).includes(text));

test('a late model call, print or rejection of a holdout reaches no file', async () => {
  const model = await chatModel();
  // What each trial leaves behind is set off by the next one in its process.
  const agent = `async ({ input }) => {
    const late = globalThis.late;
    globalThis.late = async () => { console.log(input); await ask(input); };
    await late?.();
    globalThis.reject?.();
    new Promise((_, reject) => (globalThis.reject = reject)).catch(() => console.error(new Error(input)));
    return (await ask(input)).content;
  }`;
  const demo = gatewaySuite(agent, { concurrency: 1, cases: echoCases(4, (index) => index % 2 === 1 && holdout) });
  const { verdict } = await demo.cliJson('run --subset release', model.env);
  expect({ verdict, files: filesHolding(demo.path('.agent-evals'), SECRET) }).toEqual({ verdict: 'pass', files: [] });
  expect(filesHolding(demo.path('.agent-evals'), 'text 0')).not.toEqual([]);
});

test('no process of an agent or a grader serves both sides, in conversations and replays too', async () => {
  const kinds = [{ graders: [{ type: 'replay' }] }, { input: undefined, turns: [{ input: 'a' }, { input: 'b' }] }];
  const cases = echoCases(4, (index) => ({ ...kinds[index >> 1], bank: index % 2 ? 'holdout' : 'dev' }));
  const demo = suite(
    `(request) => (note({ id: request.id, pid: process.pid, told: /holdout/.test(JSON.stringify([request, process.argv])) }), { output: 'ok', toolCalls: [] })`,
    { cases, concurrency: 1, graders: [{ type: 'custom', module: 'grader.mjs' }] },
    { 'evals/grader.mjs': agentFile('(given) => (note({ id: given.case.id, pid: process.pid }), true)') },
  );
  await demo.run({ subset: 'release' });
  const calls = demo.rows('calls.log');
  const processes = (...ids) => new Set(calls.filter(({ id }) => ids.includes(id)).map(({ pid }) => pid));
  const visible = processes('c0', 'c2');
  expect({
    calls: calls.length,
    shared: [...processes('c1', 'c3')].filter((pid) => visible.has(pid)),
    told: calls.some(({ told }) => told),
  }).toEqual({ calls: 12, shared: [], told: false });
});
