// Times the bundle beside its peers. Needs Linux, root (for `unshare --net`), GNU time, and Node 22 or later.
// Usage: npm run bench [-- PART…], where a part is javascript, library, python, action, scale, page or dataset, or for the
// gateway latency, memory, size or cached.
import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { delimiter, dirname, join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { timeAction } from './action.mjs';
import { timeGateway } from './gateway.mjs';
import { timePage } from './page.mjs';
import { median, tableHead, tableRow } from './random.mjs';
import { auditCases, casesOf, gigabyteOf, ours, oursFromCode, promptfoo, vitestEvals } from './workloads.mjs';

const RUNS = 5;
const peers = process.env.BENCH_PEERS ?? join(tmpdir(), 'agent-evals-peers');

if (!process.env.BENCH_OFFLINE) {
  const packages = ['vitest-evals@0.16', 'vitest@4', 'promptfoo@0.126'];
  if (!existsSync(join(peers, 'node_modules/promptfoo')))
    execFileSync('npm', ['install', '--prefix', peers, '--ignore-scripts', ...packages], { stdio: 'inherit' });
  // A version manager's shim would add its own start-up to each worker of each tool.
  const python = dirname(execFileSync('python3', ['-c', 'import sys; print(sys.executable)'], { encoding: 'utf8' }));
  const env = {
    ...process.env,
    BENCH_OFFLINE: '1',
    PATH: [dirname(process.execPath), python, process.env.PATH].join(delimiter),
  };
  // With this set, each Node process of each tool reads a file of certificates before it starts.
  delete env.NODE_EXTRA_CA_CERTS;
  // promptfoo calls home even with its telemetry off.
  process.exit(
    spawnSync('unshare', ['--net', 'sh', '-c', 'ip link set lo up && exec "$@"', 'sh', ...process.argv], {
      env,
      stdio: 'inherit',
    }).status,
  );
}

const scratch = mkdtempSync(join(peers, 'run-'));
process.on('exit', () => rmSync(scratch, { recursive: true }));
let folders = 0;
const fresh = () => join(scratch, String(folders++));

const cli = (cwd, ...args) => ({ cwd, args: [resolve('dist/cli.js'), ...(args.length ? args : ['run', '.'])] });
const peer = (cwd, name, ...args) => ({ cwd, args: [join(peers, 'node_modules/.bin', name), ...args] });
const theirs = (cases, pythonSleep) =>
  peer(
    promptfoo(fresh(), cases, pythonSleep),
    'promptfoo',
    'eval',
    '--no-cache',
    '--no-table',
    '--max-concurrency',
    '8',
  );

function timed({ cwd, args }) {
  const env = {
    ...process.env,
    PROMPTFOO_DISABLE_TELEMETRY: '1',
    PROMPTFOO_DISABLE_UPDATE: '1',
    PROMPTFOO_CONFIG_DIR: join(cwd, 'promptfoo'),
  };
  const began = performance.now();
  const { status, stdout, stderr } = spawnSync('time', ['--format=%M', '--output=peak', process.execPath, ...args], {
    cwd,
    env,
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
  });
  const seconds = (performance.now() - began) / 1000;
  if (status !== 0 || stdout.includes('inconclusive'))
    throw new Error(`${args.join(' ')} did not pass:\n${stdout.slice(-2000)}${stderr.slice(-2000)}`);
  return { seconds, megabytes: Number(readFileSync(join(cwd, 'peak'), 'utf8')) / 1024 };
}

/** The tools take turns, so that the machine's moods touch them alike. `ideal` is in seconds. */
function compare(workload, tools, { runs = RUNS, ideal } = {}) {
  const rounds = Array.from({ length: runs }, () => Object.values(tools).map(timed));
  const medians = Object.keys(tools).map((name, index) => [
    name,
    ...['seconds', 'megabytes'].map((key) => median(rounds.map((round) => round[index][key]))),
  ]);
  for (const [index, [name, seconds, megabytes]] of medians.entries()) {
    const ratio =
      index === 1
        ? `ours is ${(medians[0][1] / seconds).toFixed(2)} of it`
        : ideal
          ? `${(seconds / ideal).toFixed(2)} of the ideal ${ideal} s`
          : '';
    tableRow([workload, name, seconds.toFixed(2), megabytes.toFixed(0), ratio]);
  }
}

const parts = {
  javascript() {
    for (const cases of [casesOf(1000), casesOf(10_000)]) {
      const tools = {
        'agent-evals': cli(ours(fresh(), cases)),
        'vitest-evals': peer(vitestEvals(fresh(), cases), 'vitest', 'run'),
        'bare round trips': { cwd: scratch, args: [resolve('bench/round-trips.mjs'), cases.length] },
      };
      compare(`${cases.length.toLocaleString('en')} JavaScript cases`, tools, { runs: 9 });
    }
  },
  library() {
    const cases = casesOf(10_000);
    const tools = {
      '`evaluate()`': { cwd: oursFromCode(fresh(), cases), args: ['run.mjs'] },
      'vitest-evals': peer(vitestEvals(fresh(), cases), 'vitest', 'run'),
    };
    compare('10,000 cases with a function agent', tools, { runs: 9 });
  },
  python() {
    compare(
      '200 Python cases of 200 ms',
      { 'agent-evals': cli(ours(fresh(), casesOf(200), { pythonSleep: 0.2 })), promptfoo: theirs(casesOf(200), 0.2) },
      { runs: 3, ideal: 5 },
    );
    compare(
      '1,000 Python cases',
      { 'agent-evals': cli(ours(fresh(), casesOf(1000), { pythonSleep: 0 })), promptfoo: theirs(casesOf(1000), 0) },
      { runs: 3 },
    );
  },
  async action() {
    const runs = await timeAction(fresh(), 9);
    tableRow([
      'The Action, to its first agent call',
      'agent-evals',
      median(runs.map(({ seconds }) => seconds)).toFixed(2),
      '',
      `${median(runs.map(({ requests }) => requests))} REST requests in all`,
    ]);
  },
  async scale() {
    const run = (workload, size, settings, options) =>
      compare(workload, { 'agent-evals': cli(ours(fresh(), casesOf(size), settings)) }, { runs: 3, ...options });
    run('100,000 JavaScript cases', 100_000);
    run('5,000 transcripts of 200 kB', 5000, {
      javascript: `({ input }) => ({ messages: [{ role: 'user', content: 'word '.repeat(40_000) }, { role: 'assistant', content: input }] })`,
    });
    const waiting = (milliseconds) => ({
      javascript: `({ id, input }) => new Promise((done) => setTimeout(done, ${milliseconds}, input))`,
    });
    run('One trial of 5 s among 400 of 50 ms', 401, waiting(`id === 'case-0' ? 5000 : 50`), { ideal: 5 });

    const stops = [];
    for (let n = 0; n < 3; n++) {
      const { cwd, args } = cli(ours(fresh(), casesOf(10_000), waiting(10)));
      const child = spawn(process.execPath, args, { cwd, stdio: 'ignore' });
      await sleep(3000);
      const began = performance.now();
      child.kill('SIGINT');
      await once(child, 'exit');
      stops.push((performance.now() - began) / 1000);
    }
    tableRow(['From SIGINT to exit, 10,000 cases', 'agent-evals', median(stops).toFixed(2), '', '']);
  },
  page: () => timePage({ fresh, cli, timed }),
  dataset() {
    compare(
      '`check`, 10,000 cases',
      { 'agent-evals': cli(ours(fresh(), auditCases(10_000)), 'check', '.') },
      { runs: 3 },
    );
    const folder = ours(fresh(), casesOf(1), { graders: [{ type: 'contains', value: 'parcel' }] });
    for (const kind of ['replies', 'OTLP']) {
      gigabyteOf(kind, join(folder, 'traces.jsonl'));
      compare(
        `\`grade\`, 1 GB of ${kind} (one run)`,
        { 'agent-evals': cli(folder, 'grade', 'traces.jsonl', '--suite', '.') },
        { runs: 1 },
      );
    }
  },
};

for (const part of ['latency', 'memory', 'size', 'cached'])
  parts[part] = () => timeGateway(part, { fresh, cli, peer, timed });

tableHead(`Node ${process.version}, ${availableParallelism()} cores, medians`, [
  'Workload',
  'Tool',
  'Seconds',
  'Peak MB',
  'Note',
]);
for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(parts)) await parts[name]();
