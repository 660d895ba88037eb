import { execFileSync, spawn } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { onTestFinished, test } from 'vitest';
import { poolRuns } from '../../src/pipeline/commands/pool.js';
import { runSuite } from '../../src/pipeline/commands/run.js';

export const repository = resolve(import.meta.dirname, '../..');
export const bundled = (name) => join(repository, 'dist', name);

/** Other people's public data, which is not in this repository. */
export const data = (path) => join(process.env.AGENT_EVALS_DATA ?? '', path);
export const testWithData = test.skipIf(!process.env.AGENT_EVALS_DATA);
export const testOnPosix = test.skipIf(process.platform === 'win32');

export const lines = (rows) => rows.map((row) => `${JSON.stringify(row)}\n`).join('');
export const range = (length) => Array.from({ length }, (_, index) => index);

export function start(file, args, options) {
  const child = spawn(file, args, { ...options, env: { ...process.env, ...options.env } });
  const output = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr']) child[name].setEncoding('utf8').on('data', (text) => (output[name] += text));
  const ended = new Promise((done, fail) => child.on('error', fail).on('close', (code) => done({ code, ...output })));
  return Object.assign(ended, { child });
}

export const git = (cwd, ...args) =>
  execFileSync(
    'git',
    ['-c', 'user.name=Test', '-c', 'user.email=test@example.com', '-c', 'commit.gpgsign=false', ...args],
    { cwd, encoding: 'utf8', stdio: 'pipe' },
  ).trim();

/** A folder of files that is removed after the test. A value that is not text is written as JSON, which is YAML too. */
export function project(files = {}) {
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'evals-test-')));
  onTestFinished(() => rmSync(root, { recursive: true, force: true, maxRetries: 5 }));
  const path = (name) => join(root, name);
  const self = {
    root,
    path,
    has: (name) => existsSync(path(name)),
    read: (name) => readFileSync(path(name), 'utf8'),
    json: (name) => JSON.parse(self.read(name)),
    rows: (name) =>
      self.has(name)
        ? self
            .read(name)
            .split('\n')
            .filter(Boolean)
            .map((line) => JSON.parse(line))
        : [],
    write(more) {
      for (const [name, content] of Object.entries(more)) {
        mkdirSync(dirname(path(name)), { recursive: true });
        if (content === null) rmSync(path(name), { recursive: true, force: true });
        else
          writeFileSync(
            path(name),
            typeof content === 'string' || Buffer.isBuffer(content) ? content : JSON.stringify(content, null, 1),
          );
      }
      return self;
    },
    commit(more = {}) {
      if (!self.write(more).has('.git')) git(root, 'init', '--initial-branch=main');
      git(root, 'add', '--all');
      git(root, 'commit', '--allow-empty', '--message=Change');
      return git(root, 'rev-parse', 'HEAD');
    },
    /** The bundled command line, in a process of its own. */
    cli: (args, env) =>
      start(process.execPath, [bundled('cli.js'), ...(typeof args === 'string' ? args.split(' ') : args)], {
        cwd: root,
        env,
      }),
    async cliJson(args, env) {
      const { code, stdout } = await self.cli(`${args} --json`, env);
      return { code, ...JSON.parse(stdout) };
    },
    /** `baseline --from`, from the source. */
    pool: (runs) => poolRuns({ command: 'baseline', suite: path('evals'), out: path('out') }, runs.map(path)),
    /** The source, in this process. */
    async run({ command = 'run', out = 'out', cases, ...more } = {}, signal = new AbortController().signal) {
      await runSuite({ flags: { command, suite: path('evals'), out: path(out), case: cases, ...more } }, { signal });
      return self.json(`${out}/results.json`);
    },
  };
  return self.write(files);
}

/** A suite in evals/ whose agent is the source of a function. `note(text)` in it appends a line to calls.log. */
export function suite(agent, settings = {}, files = {}) {
  return project({
    'evals/evals.yml': {
      name: 'demo',
      agent: { module: 'agent.mjs' },
      cases: [{ id: 'a', input: 'hello', expected: 'hello' }],
      graders: [{ type: 'contains' }],
      concurrency: 2,
      ...settings,
    },
    'evals/agent.mjs': agentFile(agent),
    ...files,
  });
}

export const agentFile = (agent) => `import * as fs from 'node:fs';
const note = (text) => fs.appendFileSync(process.env.AGENT_EVALS_SUITE + '/../calls.log', JSON.stringify(text) + '\\n');
const sleep = (ms) => new Promise((done) => setTimeout(done, ms));
export default ${agent};
`;

export const echo = '({ input }) => input';
export const echoCases = (length, more = () => ({})) =>
  range(length).map((index) => ({
    id: `c${index}`,
    input: `text ${index}`,
    expected: `text ${index}`,
    ...more(index),
  }));

export const firstTrial = (results) => results.cases[0].trials[0];
export const messages = (results) => results.findings.map(({ message }) => message).join('\n');
export const rules = (results, level = 'fail') =>
  results.findings.filter((finding) => finding.level === level).map(({ rule }) => rule);

/** A process that has ended but was never reaped, as happens in containers, is not running. */
export function isRunning(pid) {
  try {
    return !execFileSync('ps', ['-o', 'stat=', '-p', String(pid)], { encoding: 'utf8' })
      .trim()
      .startsWith('Z');
  } catch {
    return false;
  }
}
