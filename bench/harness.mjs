// Times the bundle beside its peers. Needs Linux, root (for `unshare --net`), GNU time, and Node 22 or later.
// Usage: npm run bench [-- PART…], where a part is javascript, library, python, action, scale, page or dataset, or for the
// gateway latency, hosts, memory, size, cached, pace or large.
// With BENCH_AGAINST=COMMIT, the only peer is that commit's bundle.
import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { delimiter, dirname, join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { prepareAction } from './action.mjs';
import { timeGateway } from './gateway.mjs';
import { timePage } from './page.mjs';
import { median, tableHead, tableRow } from './random.mjs';
import { auditCases, casesOf, gigabyteOf, ours, oursFromCode, promptfoo, vitestEvals } from './workloads.mjs';

const against = process.env.BENCH_AGAINST;
const peers = process.env.BENCH_PEERS ?? join(tmpdir(), 'agent-evals-peers');

if (!process.env.BENCH_OFFLINE) {
  const packages = ['vitest-evals@0.16', 'vitest@4', 'promptfoo@0.126'];
  mkdirSync(peers, { recursive: true });
  if (!against && !existsSync(join(peers, 'node_modules/promptfoo')))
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

const bundles = { 'agent-evals': resolve('dist') };
if (against) {
  // Both run from outside the checkout, as they do for a user. Inside it, a library finds and loads an optional package.
  bundles['agent-evals'] = join(fresh(), 'dist');
  cpSync('dist', bundles['agent-evals'], { recursive: true });
  execFileSync('git', ['archive', '--output', join(scratch, 'dist.tar'), against, 'dist']);
  execFileSync('tar', ['--extract', '--file', 'dist.tar'], { cwd: scratch });
  bundles[against] = join(scratch, 'dist');
}

const cli = (cwd, ...args) => ({
  cwd,
  args: [join(bundles['agent-evals'], 'cli.js'), ...(args.length ? args : ['run', '.'])],
});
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

/** The same command for another bundle, in a copy of its folder. */
function withBundle({ cwd, args }, dist) {
  const copy = fresh();
  cpSync(cwd, copy, { recursive: true, filter: (path) => !path.endsWith('.agent-evals') });
  return { cwd: copy, args: [join(dist, 'cli.js'), ...args.slice(1)] };
}

/** The tools take turns, so that the machine's moods touch them alike. `ideal` is in seconds. */
async function takeTurns(workload, tools, measure, { runs, ideal }) {
  const rows = Object.entries(tools).map(([name, tool]) => ({ name, tool, measured: [] }));
  // A tenth of difference between two bundles takes more runs to see than the gap to a peer does.
  for (let round = 0; round < (against && runs > 1 ? runs * 3 : runs); round++)
    for (const { tool, measured } of round % 2 ? rows.toReversed() : rows) measured.push(await measure(tool));
  const middle = ({ measured }, key) => (key in measured[0] ? median(measured.map((run) => run[key])) : undefined);
  for (const [index, row] of rows.entries()) {
    const [seconds, megabytes, requests] = ['seconds', 'megabytes', 'requests'].map((key) => middle(row, key));
    const notes = [
      index === 1 && `ours is ${(middle(rows[0], 'seconds') / seconds).toFixed(2)} of it`,
      index === 0 && ideal && `${(seconds / ideal).toFixed(2)} of the ideal ${ideal} s`,
      index === 0 && requests && `${requests} REST requests in all`,
    ];
    tableRow([workload, row.name, seconds.toFixed(2), megabytes?.toFixed(0) ?? '', notes.find(Boolean) ?? '']);
  }
}

function compare(workload, tools, options) {
  const now = tools['agent-evals'];
  const chosen = against ? { 'agent-evals': now, [against]: withBundle(now, bundles[against]) } : tools;
  return takeTurns(workload, chosen, timed, options);
}

async function timeStop(dist, folder) {
  const child = spawn(process.execPath, [join(dist, 'cli.js'), 'run', '.'], { cwd: folder, stdio: 'ignore' });
  await sleep(3000);
  const began = performance.now();
  child.kill('SIGINT');
  await once(child, 'exit');
  return { seconds: (performance.now() - began) / 1000 };
}

const parts = {
  async javascript() {
    for (const cases of [casesOf(1000), casesOf(10_000)]) {
      const tools = {
        'agent-evals': cli(ours(fresh(), cases)),
        'vitest-evals': peer(vitestEvals(fresh(), cases), 'vitest', 'run'),
        'bare round trips': { cwd: scratch, args: [resolve('bench/round-trips.mjs'), cases.length] },
      };
      await compare(`${cases.length.toLocaleString('en')} JavaScript cases`, tools, { runs: 9 });
    }
  },
  async library() {
    const cases = casesOf(10_000);
    const tools = {
      '`evaluate()`': { cwd: oursFromCode(fresh(), cases), args: ['run.mjs'] },
      'vitest-evals': peer(vitestEvals(fresh(), cases), 'vitest', 'run'),
    };
    await compare('10,000 cases with a function agent', tools, { runs: 9 });
  },
  async python() {
    await compare(
      '200 Python cases of 200 ms',
      { 'agent-evals': cli(ours(fresh(), casesOf(200), { pythonSleep: 0.2 })), promptfoo: theirs(casesOf(200), 0.2) },
      { runs: 3, ideal: 5 },
    );
    await compare(
      '1,000 Python cases',
      { 'agent-evals': cli(ours(fresh(), casesOf(1000), { pythonSleep: 0 })), promptfoo: theirs(casesOf(1000), 0) },
      { runs: 3 },
    );
  },
  action() {
    const actions = Object.entries(bundles).map(([name, dist]) => [name, prepareAction(fresh(), dist)]);
    return takeTurns('The Action, to its first agent call', Object.fromEntries(actions), (run) => run(), { runs: 9 });
  },
  async scale() {
    const run = (workload, size, settings, options) =>
      compare(workload, { 'agent-evals': cli(ours(fresh(), casesOf(size), settings)) }, { runs: 3, ...options });
    await run('100,000 JavaScript cases', 100_000);
    await run('5,000 transcripts of 200 kB', 5000, {
      javascript: `({ input }) => ({ messages: [{ role: 'user', content: 'word '.repeat(40_000) }, { role: 'assistant', content: input }] })`,
    });
    const waiting = (milliseconds) => ({
      javascript: `({ id, input }) => new Promise((done) => setTimeout(done, ${milliseconds}, input))`,
    });
    await run('One trial of 5 s among 400 of 50 ms', 401, waiting(`id === 'case-0' ? 5000 : 50`), { ideal: 5 });

    const stop = (dist) => timeStop(dist, ours(fresh(), casesOf(10_000), waiting(10)));
    await takeTurns('From SIGINT to exit, 10,000 cases', bundles, stop, { runs: 3 });
  },
  page: () => timePage({ fresh, cli, timed }),
  async dataset() {
    await compare(
      '`check`, 10,000 cases',
      { 'agent-evals': cli(ours(fresh(), auditCases(10_000)), 'check', '.') },
      { runs: 3 },
    );
    const folder = ours(fresh(), casesOf(1), { graders: [{ type: 'contains', value: 'parcel' }] });
    for (const kind of ['replies', 'OTLP']) {
      gigabyteOf(kind, join(folder, 'traces.jsonl'));
      await compare(
        `\`grade\`, 1 GB of ${kind} (one run)`,
        { 'agent-evals': cli(folder, 'grade', 'traces.jsonl', '--suite', '.') },
        { runs: 1 },
      );
    }
  },
};

for (const part of ['latency', 'hosts', 'memory', 'size', 'cached', 'pace', 'large'])
  parts[part] = () => timeGateway(part, { fresh, cli, peer, timed });

tableHead(`Node ${process.version}, ${availableParallelism()} cores, medians`, [
  'Workload',
  'Tool',
  'Seconds',
  'Peak MB',
  'Note',
]);
const all = against ? ['javascript', 'python', 'action', 'scale', 'dataset'] : Object.keys(parts);
for (const name of process.argv.length > 2 ? process.argv.slice(2) : all) await parts[name]();
