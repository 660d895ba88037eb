import { symlinkSync, cpSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { bundled, echo, echoCases, project, repository, start, suite, testOnPosix } from '../support/project.js';

testOnPosix.each([
  ['npm pack', []],
  ['git', ['--python']],
])('installed from %s, it works in an empty repository with no edit, no key and no build', async (from, flags) => {
  const [source, home] = [project(), project({ 'package.json': {} })];
  for (const name of ['package.json', 'package-lock.json', 'dist', 'schemas'])
    cpSync(join(repository, name), source.path(name), { recursive: true });
  // Offline with an empty cache, an install that needed any dependency would fail.
  const npm = (cwd, ...args) =>
    start('npm', [...args, '--offline', '--no-audit', '--cache', source.path('.cache')], { cwd });
  source.commit();
  home.commit();
  const address =
    from === 'git'
      ? `git+${pathToFileURL(source.root).href}`
      : source.path((await npm(source.root, 'pack')).stdout.trim());
  expect(await npm(home.root, 'install', address)).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('added 1 package'),
  });
  for (const args of [['init', ...flags], ['check'], ['baseline'], ['run']]) {
    expect(await start(home.path('node_modules/.bin/agent-evals'), args, { cwd: home.root })).toMatchObject({
      code: 0,
      stdout: expect.not.stringMatching(/warn(ing:| )/),
    });
  }

  // Both ways install the same files, so the types and the library are tried only once.
  if (from !== 'git') return;
  home.write({
    'use.mts': `import { type Agent, type Grader, loadGrader, type Results } from 'agent-evals';
export const agent: Agent = async ({ input }) => ({ output: input, toolCalls: [{ name: 'x' }] });
export const grader: Grader = ({ reply }) => reply.tokens === null;
// @ts-expect-error There is no such verdict.
export const verdict: Results['verdict'] = 'green';
await loadGrader('evals');`,
  });
  home.write({
    'agent.test.mts': `import { evaluate } from 'agent-evals';
import { expect, test } from 'vitest';
test('it greets', async () => {
  const { verdict } = await evaluate({
    agent: ({ input }) => \`Hello, \${String(input)}\`,
    cases: [{ input: 'you', expected: 'Hello' }],
    graders: [{ type: 'contains' }, ({ reply }) => reply.tokens === null],
  }, { thresholds: { floor: '100%' }, onTrial: ({ id, status }) => void [id, status] });
  expect(verdict).toBe('pass');
  expect((await evaluate('evals')).verdict).toBe('pass');
  // @ts-expect-error There is no such option.
  await expect(evaluate('evals', { trails: 2 })).rejects.toThrow('Did you mean "trials"');
});`,
  });
  symlinkSync(join(repository, 'node_modules/vitest'), home.path('node_modules/vitest'));
  expect(await start(process.execPath, ['node_modules/vitest/vitest.mjs', 'run'], { cwd: home.root })).toMatchObject({
    code: 0,
  });
  const typed = await start(
    process.execPath,
    [
      join(repository, 'node_modules/typescript/bin/tsc'),
      '--noEmit',
      '--strict',
      '--module',
      'nodenext',
      'use.mts',
      'agent.test.mts',
    ],
    { cwd: home.root },
  );
  const script = `const { grade } = await (await import('agent-evals')).loadGrader('evals'); console.log((await grade({ output: 'x', pass: true })).status)`;
  expect([
    typed.stdout,
    (await start(process.execPath, ['--input-type=module', '-e', script], { cwd: home.root })).stdout,
  ]).toEqual(['', 'pass\n']);
});

test('init overwrites nothing, and adds to .gitignore once', async () => {
  const demo = project({ 'evals/agent.ts': 'mine', '.github/workflows/evals.yml': 'mine', '.gitignore': 'dist' });
  expect((await demo.cliJson('init')).kept).toEqual(['evals/agent.ts', '.github/workflows/evals.yml']);
  expect((await demo.cliJson('init')).written).toEqual([]);
  expect(['evals/agent.ts', '.github/workflows/evals.yml', '.gitignore'].map(demo.read)).toEqual([
    'mine',
    'mine',
    'dist\n.agent-evals/\n',
  ]);
});

test('one verdict drives the exit code and every output, with or without --json', async () => {
  const demo = suite('() => (console.log("noise"), "wrong")', {}, { 'evals/thresholds.yml': 'floor: 1' });
  expect(await demo.cliJson('run')).toMatchObject({ code: 1, verdict: 'fail' });
  expect(await demo.cli('run --out out')).toMatchObject({
    code: 1,
    stdout: expect.stringMatching(/^❌ demo: the pass rate is under its floor in the whole suite/),
    stderr: '',
  });
  expect(
    ['report.md', 'report.html', 'junit.xml'].map((name) =>
      demo.read(`out/${name}`).includes('is under its floor in the whole suite'),
    ),
  ).toEqual([true, true, true]);
});

test('show prints a case’s trials, and view names the report', async () => {
  const demo = suite(`() => ({ output: 'wrong', toolCalls: [{ name: 'find', args: { q: 1 }, result: 'none' }] })`, {
    trials: 2,
  });
  await demo.cli('run');
  expect((await demo.cli('show a')).stdout).toMatch(
    /passed 0\/2.*Trials 1, 2: fail.*find\(\{"q":1\}\) → none.*FAIL +contains: did not find "hello"/s,
  );
  expect((await demo.cliJson('view')).file).toBe(demo.path('.agent-evals/latest/report.html'));
  expect(await demo.cli('show b')).toMatchObject({ code: 2, stderr: expect.stringContaining('Did you mean "a"?') });
});

test.each(['run --nope', 'rnu', 'noise', 'freeze', 'view', 'grade none.jsonl', 'calibrate none.jsonl'])(
  '`%s` cannot be done, exits 2 and still prints JSON',
  async (args) => {
    expect(await suite(echo).cliJson(args)).toMatchObject({ code: 2, verdict: 'error' });
  },
);

testOnPosix('colour and the progress bar appear only on a terminal', async () => {
  const demo = suite(echo, { cases: echoCases(3) });
  const terminal = ['-c', 'import pty, sys; pty.spawn(sys.argv[1:])', process.execPath, bundled('cli.js'), 'run'];
  const { stdout } = await start('python3', terminal, { cwd: demo.root, env: { NO_COLOR: '', TERM: 'xterm' } });
  expect([stdout.includes('░ 1/3'), stdout.includes('\x1b[32m')]).toEqual([true, true]);
  expect(JSON.stringify(await demo.cli('run', { NO_COLOR: '' }))).not.toMatch(/░|u001b/);
});
