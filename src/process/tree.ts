import { type ChildProcess, spawn, type SpawnOptions, spawnSync } from 'node:child_process';
import { Socket } from 'node:net';
import type { Writable } from 'node:stream';
import crossSpawn from 'cross-spawn';
import { groupBy } from '../io/json.js';

const windows = process.platform === 'win32';
const groups = new Set<number>();
let reaper: Writable | undefined;

/**
 * If this process is killed outright, nothing of ours runs, and agents would go on spending. So a shell is kept told
 * which process groups are alive, and kills them when its input ends.
 */
function tellReaper(): void {
  if (windows) return;
  if (!reaper) {
    const script = 'while read -r line; do alive=$line; done; for group in $alive; do kill -s KILL -- "-$group"; done';
    const shell = spawn('/bin/sh', ['-c', script], { detached: true, stdio: ['pipe', 'ignore', 'ignore'], env: {} });
    shell.on('error', () => undefined).unref();
    reaper = shell.stdin.on('error', () => undefined);
    if (reaper instanceof Socket) reaper.unref();
  }
  reaper.write(`${[...groups].join(' ')}\n`);
}

function kill(pid: number): void {
  try {
    process.kill(pid, 'SIGKILL');
  } catch {
    // It has already ended.
  }
}

/** Starts a process in a group of its own. What it leaves behind in that group ends with it. */
export function startTree(file: string, args: string[], options: SpawnOptions): ChildProcess {
  // cross-spawn finds Windows' .cmd shims, but takes a shell's exit code 1 for a missing program.
  const child = (options.shell ? spawn : crossSpawn)(file, args, { ...options, detached: !windows, windowsHide: true });
  const { pid } = child;
  if (pid === undefined || windows) return child;
  groups.add(pid);
  tellReaper();
  return child.once('exit', () => {
    kill(-pid);
    groups.delete(pid);
    tellReaper();
  });
}

/** Descendants can leave the process group, so they are also looked up by parent. */
function descendants(roots: number[]): number[] {
  const table =
    (spawnSync('ps', ['-A', '-o', 'pid=', '-o', 'ppid='], { encoding: 'utf8' }).stdout as string | null) ?? '';
  const children = groupBy(table.matchAll(/(\d+) +(\d+)/g), ([, , parent = '']) => parent);
  const found = new Set(roots);
  for (const pid of found) for (const [, child] of children.get(String(pid)) ?? []) found.add(Number(child));
  return [...found];
}

const doomed = new Set<ChildProcess>();

/** Kills a process and all below it. Kills asked for together, as on a cancel, share one look at the process table. */
export function killTree(child: ChildProcess): void {
  if (doomed.add(child).size > 1) return;
  queueMicrotask(() => {
    const pids = [...doomed].flatMap(({ pid, exitCode, signalCode }) =>
      pid !== undefined && exitCode === null && !signalCode ? [pid] : [],
    );
    doomed.clear();
    if (!pids.length) return;
    if (windows) spawnSync('taskkill', ['/T', '/F', ...pids.flatMap((pid) => ['/PID', String(pid)])]);
    else for (const pid of descendants(pids)) [-pid, pid].forEach(kill);
  });
}

/** For a process that is doing nothing. What it started in its own group ends with it. */
export function killGroup(child: ChildProcess): void {
  if (windows) killTree(child);
  else if (child.pid !== undefined && groups.has(child.pid)) kill(-child.pid);
}

/** EX_TEMPFAIL, the conventional exit code for "try again". */
export const TEMPORARY_FAILURE = 75;

/**
 * Whether a process was asked to stop by someone else. We only ever send SIGKILL. When a job is cancelled, its signal
 * can reach our children before it reaches us. A shell reports its child's signal as 128 plus the signal's number.
 */
export const wasTerminated = (code: number | null, signal: string | null): boolean =>
  ['SIGHUP', 'SIGINT', 'SIGTERM'].includes(signal ?? '') || [129, 130, 143].includes(code ?? 0);

export const describeExit = (code: number | null, signal: string | null): string =>
  signal ? `was killed by ${signal}` : `exited with code ${code ?? '?'}`;
