import { delimiter, resolve } from 'node:path';
import { CallError, messageOf, shownPath } from '../records/errors.js';
import type { Suite } from '../records/suite.js';
import type { Deadline } from './deadline.js';
import { type Returned, Worker, type WorkerSettings } from './worker.js';

/** With the repository's top on Python's path, a function can import the project's packages. */
export const workerEnvironment = ({ folder, root }: Pick<Suite, 'folder' | 'root'>): Record<string, string> => ({
  AGENT_EVALS_SUITE: folder,
  PYTHONPATH: [process.env.PYTHONPATH, root].filter(Boolean).join(delimiter),
});

/** An interpreter is a name on the PATH, or a path from the file that names it. */
export const interpreterAt = (folder: string, interpreter: string | undefined): string | undefined =>
  interpreter && /[\\/]/.test(interpreter) ? resolve(folder, interpreter) : interpreter;

const LOAD_SECONDS = 120;
/** Starting a worker costs as much as hundreds of quick calls, so a third starts only once calls prove slow. */
const EAGER_WORKERS = 2;
const SLOW_CALL_SECONDS = 0.002;
/** On a long run of quick calls, more workers mean fewer wake-ups, which repays their start. */
const CALLS_WORTH_A_WORKER = 1200;
/** With no call ending for this long, every waiting call gets a worker. A load is given longer, as it fills caches. */
const STALL_MS = { calling: 10, loading: 500 };

interface Waiter {
  deadline: Deadline;
  resolve: (worker: Worker) => void;
  reject: (error: unknown) => void;
}

/** Workers that have loaded one function. There are at most as many as there are calls at once, and each is used again. */
export class WorkerPool {
  private readonly all = new Set<Worker>();
  private readonly idle: Worker[] = [];
  private readonly waiting: Waiter[] = [];
  private starting = 0;
  private released = 0;
  private stall?: NodeJS.Timeout;
  private spare?: Worker;

  constructor(private readonly settings: WorkerSettings) {}

  /** Starts a process, so that it is up by the first call. It runs none of the user's code until then. */
  warm(): void {
    this.spare ??= new Worker(this.settings);
  }

  /** Finds out whether the function can be loaded, without calling it. */
  async check(signal: AbortSignal): Promise<void> {
    this.release(await this.acquire({ seconds: LOAD_SECONDS, signal }));
  }

  /** Loading is not part of the call: it counts neither against the deadline nor in `seconds`. */
  async call(payload: unknown, cwd: string, deadline: Deadline, watch?: string[]): Promise<Returned> {
    const worker = await this.acquire(deadline);
    try {
      const returned = await worker.send({ payload, cwd, watch }, deadline);
      if (returned.seconds > SLOW_CALL_SECONDS || this.released % CALLS_WORTH_A_WORKER === 0) this.grow(1);
      return returned;
    } finally {
      this.release(worker);
    }
  }

  close(): void {
    clearTimeout(this.stall);
    this.spare?.stop();
    for (const worker of this.all) worker.stop();
  }

  private async acquire(deadline: Deadline): Promise<Worker> {
    deadline.signal.throwIfAborted();
    for (let worker = this.idle.pop(); worker; worker = this.idle.pop()) {
      if (worker.alive) return worker;
      this.all.delete(worker);
    }
    return new Promise((resolve, reject) => {
      this.waiting.push({ deadline, resolve, reject });
      this.grow(EAGER_WORKERS - this.all.size);
      this.watchForStall();
    });
  }

  private release(worker: Worker): void {
    if (!this.released++) {
      clearTimeout(this.stall);
      this.stall = undefined;
    }
    if (!worker.alive) this.all.delete(worker);
    else if (this.waiting.length) this.waiting.shift()?.resolve(worker);
    else this.idle.push(worker);
    this.watchForStall();
  }

  private watchForStall(): void {
    if (this.stall || !this.waiting.length) return;
    const before = this.released;
    const look = () => {
      this.stall = undefined;
      if (this.released === before) this.grow(Infinity);
      this.watchForStall();
    };
    // Answers that are already in the pipes are read first, so that a pause of ours is not taken for the agent's.
    this.stall = setTimeout(() => setImmediate(look), before ? STALL_MS.calling : STALL_MS.loading);
  }

  private grow(most: number): void {
    for (const { deadline } of this.waiting.slice(this.starting, this.starting + Math.max(0, most)))
      void this.start(deadline);
  }

  private async start({ seconds, signal }: Deadline): Promise<void> {
    const { file, name } = this.settings.target;
    let worker: Worker | undefined;
    this.starting++;
    try {
      [worker, this.spare] = [this.spare ?? new Worker(this.settings), undefined];
      this.all.add(worker);
      const { thrown, log } = await worker.send({ file, name }, { seconds: Math.max(seconds, LOAD_SECONDS), signal });
      if (thrown) throw new CallError('crash', thrown.message, { log: [log, thrown.stack].filter(Boolean).join('\n') });
      this.release(worker);
    } catch (error) {
      worker?.stop();
      if (worker) this.all.delete(worker);
      const { log } = error instanceof CallError ? error.details : {};
      const failure = new CallError(
        this.released ? 'transient' : 'fatal',
        `${shownPath(file)} could not be loaded: ${messageOf(error)}`,
        { log },
      );
      for (const { reject } of this.waiting.splice(0, this.released && !signal.aborted ? 1 : Infinity))
        reject(signal.aborted ? signal.reason : failure);
    } finally {
      this.starting--;
    }
  }
}
