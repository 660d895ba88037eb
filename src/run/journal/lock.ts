import { existsSync, mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { hostname } from 'node:os';
import { resolve } from 'node:path';
import { ConfigError } from '../../io/errors.js';

export const LOCK_FILE = 'run.lock';

/** The locks that this process holds. One that only names its process id was left by an earlier process with the same id. */
const held = new Set<string>();

function isHeld(file: string): boolean {
  if (!existsSync(file)) return false;
  const [pid = '', host] = readFileSync(file, 'utf8').trim().split(' ');
  if (!host) return Date.now() - statSync(file).mtimeMs < 2000;
  if (host !== hostname()) return true;
  if (Number(pid) === process.pid) return held.has(file);
  try {
    return process.kill(Number(pid), 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}

/**
 * Takes an output folder for one run, and returns the function that gives it up. The lock names its process, so a run that
 * was killed blocks nobody. `clear` runs first, as it must work even when a full disk leaves no room for the lock.
 */
export function lockFolder(folder: string, clear: () => void): () => void {
  const file = resolve(folder, LOCK_FILE);
  const busy = new ConfigError(
    `another run is using this folder. Wait for it, or give this run its own \`--out\`. If there is none, delete ${LOCK_FILE}.`,
    { file: folder },
  );
  const stale = existsSync(file);
  if (isHeld(file)) throw busy;
  clear();
  if (stale) rmSync(file, { force: true });
  mkdirSync(folder, { recursive: true });
  try {
    writeFileSync(file, `${process.pid} ${hostname()}\n`, { flag: 'wx' });
  } catch (error) {
    throw (error as NodeJS.ErrnoException).code === 'EEXIST' ? busy : error;
  }
  held.add(file);
  return () => {
    held.delete(file);
    rmSync(file, { force: true });
  };
}
