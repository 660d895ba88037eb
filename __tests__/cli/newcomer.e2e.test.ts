import { expect, test } from 'vitest';
import { agentFile, bundled, echo, echoCases, messages, project, start, suite } from '../support/project.js';

test('a Python agent imports a package at the top of the repository', async () => {
  const files = {
    'evals/agent.py': 'from shop import answer\ndef run(r): return answer',
    'shop/__init__.py': 'answer = "hello"',
  };
  expect((await suite(echo, { agent: { python: 'agent.py' } }, files).cliJson('run')).verdict).toBe('pass');
});

test('from another folder, the suite nearby is named', async () => {
  const demo = suite(echo, {}, { 'shop/file': '' });
  expect((await start(process.execPath, [bundled('cli.js'), 'run'], { cwd: demo.path('shop') })).stdout).toContain(
    'There is one at "../evals"',
  );
});

test('failures on a changed grader, and removed cases, are told and get no tick', async () => {
  const other = { type: 'regex', pattern: '.' };
  const demo = suite(echo, { cases: echoCases(3), graders: [{ type: 'contains' }, other] });
  await demo.cli('baseline');
  const settings = {
    ...demo.json('evals/evals.yml'),
    cases: echoCases(2),
    graders: [{ type: 'contains', ignoreCase: true }, other],
  };
  const { stdout } = await demo
    .write({ 'evals/evals.yml': settings, 'evals/agent.mjs': agentFile('() => "garbage"') })
    .cli('run');
  expect(stdout).toMatch(/c0 failed 3 of 3.*It was edited.*1 case removed \(c2\)/s);
  expect(stdout).not.toContain('✅');
});

test('every command that is suggested for a suite outside evals/ names that suite', async () => {
  const settings = (expected) => ({
    agent: { module: 'agent.mjs' },
    graders: [{ type: 'contains' }],
    cases: [{ id: 'a', input: 'hello', expected }],
    dataset: { version: '1.0.0' },
  });
  const demo = project({ 'other/evals.yml': settings('hello'), 'other/agent.mjs': agentFile(echo) });
  await demo.cli('baseline other');
  await demo.cli('freeze other');
  demo.write({ 'other/evals.yml': settings('goodbye') });
  const ran = (await demo.cli('run other')).stdout + demo.read('.agent-evals/latest/report.md');
  const told = ran + (await demo.cli('check other')).stdout;
  expect(new Set(told.match(/npx agent-evals (baseline|check|freeze)( other)?/g))).toEqual(
    new Set(['baseline', 'check', 'freeze'].map((command) => `npx agent-evals ${command} other`)),
  );
});

test('resuming a run that was moved aside is suggested only where it would work', async () => {
  const spending = (tokens) => `({ input }) => ({ output: input, tokens: ${tokens} })`;
  const demo = suite(spending(10), { cases: echoCases(4), concurrency: 1 });
  await demo.cli('run --token-budget 10');
  const [, command] = /To go on with it: npx agent-evals (.*)/.exec((await demo.cli('run --token-budget 10')).stderr);
  expect(await demo.cliJson(command)).toMatchObject({ code: 0, run: { reusedTrials: 1 } });

  await demo.cli('run --token-budget 10');
  const { stderr } = await demo.write({ 'evals/agent.mjs': agentFile(spending(11)) }).cli('run');
  expect(stderr).toMatch(/moved to \S+unfinished-\d+\. This one cannot resume it, because it is of another agent/);
  expect(stderr).not.toContain('--resume');
});

test('a bare list of messages is warned of, as its question would satisfy `contains`', async () => {
  const history = `[{ role: 'user', content: input }, { role: 'assistant', content: 'No idea.' }]`;
  expect(messages(await suite(`({ input }) => ${history}`).cliJson('run'))).toContain('Return `{ messages }`');
  const wrapped = await suite(`({ input }) => ({ messages: ${history} })`).cliJson('run');
  expect(wrapped.cases[0].trials[0].status).toBe('fail');
  expect(messages(wrapped)).not.toContain('Return `{ messages }`');
});

test('a run that was cut short shows how much ran, and not a fall', async () => {
  const demo = suite('({ input }) => ({ output: input, tokens: 10 })', { cases: echoCases(4), concurrency: 1 });
  await demo.cli('baseline');
  expect((await demo.cli('run --token-budget 10')).stdout).toMatch(/default \(4\) +100% +1 of 4 ran\n/);
});

test('resuming is refused after an uncommitted edit to any tracked file', async () => {
  const demo = suite(echo, {}, { 'shop/tools.py': 'old' });
  demo.commit();
  await demo.cli('run');
  expect((await demo.cliJson('run --resume')).findings).toEqual([]);
  expect(messages(await demo.write({ 'shop/tools.py': 'new' }).cliJson('run --resume'))).toContain(
    'may be of another agent',
  );
});

test('recording a crash warns, and so does checking a case with no grader', async () => {
  const demo = suite(`({ id, input }) => { if (id === 'c0') throw new Error('bug'); return { pass: true } }`, {
    cases: echoCases(2),
    graders: [],
  });
  expect((await demo.cli('baseline')).stdout).toMatch(
    /recorded, with 2 warnings.*crashed, timed out or did not finish in c0/s,
  );
  expect(messages(await demo.cliJson('check'))).toContain('2 cases with no required grader');
});

test('a run in which nothing was paid for is not kept for resuming', async () => {
  const demo = suite(echo, {}, { 'evals/agent.mjs': 'import "missing";' });
  await demo.cli('run');
  expect((await demo.cli('run')).stderr).toBe('');
});
