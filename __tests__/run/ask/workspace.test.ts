import { existsSync, symlinkSync } from 'node:fs';
import { expect, test } from 'vitest';
import { firstTrial, range, suite, testOnPosix } from '../../support/project.js';

const fixture = { 'evals/repo/code.txt': 'old TODO\n' };
const coding = (agent, item, settings = {}) =>
  suite(agent, { graders: [], cases: [{ prompt: 'go', fixture: 'repo', ...item }], ...settings }, fixture);

testOnPosix('eight trials at once never see each other’s files, and leave nothing behind', async () => {
  const agent = `async ({ id, workspace }) => {
    fs.writeFileSync(id, ''); fs.appendFileSync('code.txt', id); note(workspace);
    while (fs.readFileSync(process.env.AGENT_EVALS_SUITE + '/../calls.log', 'utf8').split('\\n').length < 9) await sleep(10);
    return fs.readdirSync('.').join(' ') + ' ' + fs.readFileSync('code.txt', 'utf8');
  }`;
  const cases = range(8).map((n) => ({
    id: `f${n}`,
    prompt: 'go',
    expected: `.git code.txt f${n} old TODO\nf${n}`,
    checks: [`test -f f${n}`],
  }));
  const demo = suite(agent, { cases, fixture: 'repo', concurrency: 8, graders: [{ type: 'equals' }] }, fixture);
  expect((await demo.cliJson('run')).summary.passRate).toBe(1);
  expect({
    workspaces: new Set(demo.rows('calls.log')).size,
    leftBehind: demo.rows('calls.log').filter(existsSync),
    original: demo.read('evals/repo/code.txt'),
  }).toEqual({ workspaces: 8, leftBehind: [], original: 'old TODO\n' });
});

testOnPosix('setup is committed first, and the diff holds what the agent added even if it commits', async () => {
  const command =
    'echo "new TODO" >> code.txt && echo "++ x" > added.txt && git add -A && git -c user.name=a -c user.email=a@example.com commit -qm mine';
  const graders = [
    { type: 'forbidden', pattern: 'old|from setup' },
    { type: 'forbidden', pattern: 'TODO', message: 'unfinished' },
    { type: 'forbidden', pattern: '^\\+\\+ x' },
  ];
  const demo = coding('', { setup: ['echo from setup > setup.txt'], graders }, { agent: { command } });
  expect(firstTrial(await demo.run()).grades).toMatchObject([
    { pass: true },
    { pass: false, reason: 'unfinished (code.txt: new TODO)' },
    { pass: false },
  ]);
  expect(demo.rows('out/trials.jsonl')[0].diff).toContain('+new TODO');
});

testOnPosix('forbidden looks at removed lines if asked, and never at unchanged ones', async () => {
  const graders = ['added', 'removed', 'both'].flatMap((lines) =>
    ['gone', 'kept|code'].map((pattern) => ({ type: 'forbidden', pattern, lines })),
  );
  const demo = coding(`() => (fs.writeFileSync('code.txt', 'well-kept\\n'), '')`, { graders });
  const { grades } = firstTrial(await demo.write({ 'evals/repo/code.txt': 'well-kept\ngone\n' }).run());
  expect(grades.map(({ pass }) => pass)).toEqual([true, true, false, true, false, true]);
  expect(grades[2].reason).toBe('a removed line matches /gone/ (code.txt: gone)');
});

testOnPosix('a shell check is given the case and the reply as files', async () => {
  const demo = coding('() => "the-reply"', {
    metadata: 'the-case',
    checks: [
      'grep -q the-case "$AGENT_EVALS_CASE" && grep -q the-reply "$AGENT_EVALS_REPLY"',
      'echo broken >&2; exit 4',
    ],
  });
  expect(firstTrial(await demo.run()).grades).toMatchObject([
    { pass: true },
    { pass: false, reason: expect.stringContaining('exited with code 4: broken') },
  ]);
});

test('a failed setup is an error, and the agent is not called', async () => {
  const demo = coding('() => note(1)', { setup: ['exit 3'], checks: ['exit 0'] });
  expect({ error: firstTrial(await demo.run()).error, agentCalled: demo.has('calls.log') }).toEqual({
    error: 'setup failed: `exit 3` exited with code 3',
    agentCalled: false,
  });
});

test('a retry starts from a fresh workspace', async () => {
  const agent = `() => { if (globalThis.tried) return String(fs.existsSync('half-done')); globalThis.tried = true; fs.writeFileSync('half-done', ''); throw { status: 500 } }`;
  expect(firstTrial(await coding(agent, { graders: [{ type: 'equals', value: 'false' }] }).run()).status).toBe('pass');
});

testOnPosix('the suite’s fixture lies under the case’s, and a link does not lead back into either', async () => {
  const demo = coding(
    `() => (fs.writeFileSync('link', 'changed'), fs.readFileSync('code.txt', 'utf8') + fs.readdirSync('extra'))`,
    { graders: [{ type: 'equals', value: 'old TODO\ncode.txt' }] },
    { fixture: { '.': 'under', extra: 'under' } },
  );
  demo.write({ 'evals/under/code.txt': 'under' });
  symlinkSync(demo.path('evals/under/code.txt'), demo.path('evals/repo/link'));
  expect({ verdict: (await demo.run()).verdict, original: demo.read('evals/under/code.txt') }).toEqual({
    verdict: 'pass',
    original: 'under',
  });
});

test('forbidden without a workspace is an error, not a pass', async () => {
  expect(firstTrial(await suite('() => ""', { graders: [{ type: 'forbidden', pattern: 'x' }] }).run()).status).toBe(
    'error',
  );
});
