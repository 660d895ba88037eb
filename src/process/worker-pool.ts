import { availableParallelism } from 'node:os';
import { delimiter, resolve } from 'node:path';
import { CallError, errorMessage, shownPath } from '../io/errors.js';
import type { Suite } from '../schema/suite.js';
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
const CORES = availableParallelism();
/** Loading is bound by the processor, and one core is left for the calls that are already running. */
const STARTS_AT_ONCE = Math.max(1, CORES - 1);

/** This many start as soon as a call waits. Python starts so much faster than Node that even a short run gains by them. */
const EAGER_WORKERS = { module: 1, python: 3 };
/** A start takes longer than this, so a call that gets a used worker sooner has no need of a new one. */
const PATIENCE_MS = 20;
/** Short waits add up. After this many, another worker has time to pay for its start. */
const WAITS_PER_WORKER = 1500;
/** A call this short waits for nothing but the processor, and more workers than cores would only slow it down. */
const INSTANT_SECONDS = 0.0005;

interface Waiter {
  /** When it has waited long enough to need a new worker. */
  due: number;
  deadline: Deadline;
  resolve: (worker: Worker) => void;
  reject: (error: unknown) => void;
}

/** Workers that have loaded one function. Each is used again, and another starts when a call is kept waiting for one. */
export class WorkerPool {
  private readonly all = new Set<Worker>();
  private readonly idle: Worker[] = [];
  private readonly waiting: Waiter[] = [];
  /** The workers that are kept for a conversation, by its id. */
  private readonly held = new Map<string, Worker>();
  /** The workers in which a call has returned. One that threw may not have got through its start-up. */
  private readonly startedUp = new WeakSet<Worker>();
  private waits = 0;
  private lastSeconds = 0;
  private timer?: NodeJS.Timeout;
  private starting = 0;
  private hasLoaded = false;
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
  async call(
    payload: unknown,
    cwd: string,
    deadline: Deadline & { listenOn?: (token: string) => void; holdFor?: string },
    watch?: string[],
  ): Promise<Returned> {
    const { holdFor } = deadline;
    const worker = (holdFor && this.held.get(holdFor)) || (await this.acquire(deadline));
    if (holdFor) this.held.set(holdFor, worker);
    if (worker.address) deadline.listenOn?.(worker.address.token);
    try {
      const returned = await worker.send({ payload, cwd, watch }, deadline);
      this.lastSeconds = returned.seconds;
      if (this.startedUp.has(worker)) return returned;
      if (!returned.thrown) this.startedUp.add(worker);
      return { ...returned, cold: true };
    } finally {
      if (!holdFor) this.release(worker);
    }
  }

  /** Frees the worker that was held for a conversation. */
  letGo(conversation: string): void {
    const worker = this.held.get(conversation);
    this.held.delete(conversation);
    if (worker) this.release(worker);
  }

  close(): void {
    clearTimeout(this.timer);
    this.spare?.stop();
    for (const worker of this.all) worker.stop();
  }

  private async acquire(deadline: Deadline): Promise<Worker> {
    deadline.signal.throwIfAborted();
    for (let worker = this.idle.pop(); worker; worker = this.idle.pop()) {
      if (worker.alive) return worker;
      this.all.delete(worker);
    }
    return new Promise<Worker>((resolve, reject) => {
      this.waiting.push({ deadline, resolve, reject, due: performance.now() + PATIENCE_MS });
      if (this.wantsWorkerNow() && this.starting < STARTS_AT_ONCE) void this.start(deadline);
      this.grow();
    });
  }

  /** Asked each time that a call has to wait. */
  private wantsWorkerNow(): boolean {
    const { size } = this.all;
    if (size < EAGER_WORKERS[this.settings.target.language]) return true;
    return (size < CORES || this.lastSeconds > INSTANT_SECONDS) && ++this.waits % WAITS_PER_WORKER === 0;
  }

  private release(worker: Worker): void {
    if (!worker.alive) this.all.delete(worker);
    else if (this.waiting.length) this.waiting.shift()?.resolve(worker);
    else this.idle.push(worker);
  }

  private grow(): void {
    for (const { deadline, due } of this.waiting.slice(this.starting, STARTS_AT_ONCE))
      if (due <= performance.now()) void this.start(deadline);
    if (this.timer || this.waiting.length <= this.starting) return;
    this.timer = setTimeout(() => {
      this.timer = undefined;
      this.grow();
    }, PATIENCE_MS);
  }

  private async start({ seconds, signal }: Deadline): Promise<void> {
    const { file, name } = this.settings.target;
    let worker: Worker | undefined;
    this.starting++;
    try {
      worker = this.spare ?? new Worker(this.settings);
      this.spare = undefined;
      this.all.add(worker);
      const { thrown, log } = await worker.send({ file, name }, { seconds: Math.max(seconds, LOAD_SECONDS), signal });
      if (thrown) throw new CallError('crash', thrown.message, { log: [log, thrown.stack].filter(Boolean).join('\n') });
      // Waiting for the first worker says nothing of whether one is enough.
      if (!this.hasLoaded) for (const waiter of this.waiting) waiter.due = performance.now() + PATIENCE_MS;
      this.hasLoaded = true;
      this.release(worker);
    } catch (error) {
      worker?.stop();
      if (worker) this.all.delete(worker);
      const { log } = error instanceof CallError ? error.details : {};
      const failure = new CallError(
        this.hasLoaded ? 'transient' : 'fatal',
        `${shownPath(file)} could not be loaded: ${errorMessage(error)}${/No module named/.test(errorMessage(error)) ? '. If that is installed in a virtual environment, set `interpreter` to its Python.' : ''}`,
        { log },
      );
      for (const { reject } of this.waiting.splice(0, this.hasLoaded && !signal.aborted ? 1 : Infinity))
        reject(signal.aborted ? signal.reason : failure);
    } finally {
      this.starting--;
      this.grow();
    }
  }
}
