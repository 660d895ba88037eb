import { availableParallelism } from 'node:os';
import { CallError, errorMessage } from '../io/errors.js';
import type { Deadline } from './deadline.js';

/** A process that serves one call at a time: a function's worker, an agent's server, or a trial's MCP servers. */
interface Member {
  readonly alive: boolean;
  readonly address?: { token: string };
  stop: () => void;
}

interface PoolSettings<Worker> {
  create: () => Worker;
  /** Settles once a new worker can take calls. */
  load: (worker: Worker, deadline: Deadline) => Promise<void>;
  /** Words a failure to load. `hasLoaded` says that another worker did load. */
  explain: (problem: string, hasLoaded: boolean) => string;
  /** This many start as soon as a call waits. */
  eager: number;
  limit?: number;
}

/** A call's claim on a worker. `holdFor` is a conversation, all of whose calls get the same one. */
export interface Loan extends Deadline {
  listenOn?: (token: string) => void;
  holdFor?: string;
}

const LOAD_SECONDS = 120;
const CORES = availableParallelism();
/** Loading is bound by the processor, and one core is left for the calls that are already running. */
const STARTS_AT_ONCE = Math.max(1, CORES - 1);

/** A start takes longer than this, so a call that gets a used worker sooner has no need of a new one. */
const PATIENCE_MS = 20;
/** Short waits add up. After this many, another worker has time to pay for its start. */
const WAITS_PER_WORKER = 1500;
/** A call this short waits for nothing but the processor, and more workers than cores would only slow it down. */
const INSTANT_SECONDS = 0.0005;

interface Waiter<Worker> {
  /** When it has waited long enough to need a new worker. */
  due: number;
  deadline: Deadline;
  resolve: (worker: Worker) => void;
  reject: (error: unknown) => void;
}

/** Processes that can each take the same calls. Each is used again, and another starts when a call is kept waiting for one. */
export class Pool<Worker extends Member> {
  private readonly all = new Set<Worker>();
  private readonly idle: Worker[] = [];
  private readonly waiting: Waiter<Worker>[] = [];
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

  constructor(private readonly settings: PoolSettings<Worker>) {}

  /** Starts a process, so that it is up by the first call. It runs none of the user's code until then. */
  warm(): void {
    this.spare ??= this.settings.create();
  }

  /** Finds out whether a worker can be loaded, without calling it. */
  async check(signal: AbortSignal): Promise<void> {
    this.release(await this.acquire({ seconds: LOAD_SECONDS, signal }));
  }

  /** Loading is not part of the call: it counts neither against the deadline nor in `seconds`. */
  async lend<Result extends { seconds: number; thrown?: unknown }>(
    deadline: Loan,
    use: (worker: Worker) => Promise<Result>,
  ): Promise<Result & { cold?: boolean }> {
    const { holdFor } = deadline;
    const worker = (holdFor && this.held.get(holdFor)) || (await this.acquire(deadline));
    if (holdFor) this.held.set(holdFor, worker);
    if (worker.address) deadline.listenOn?.(worker.address.token);
    try {
      const returned = await use(worker);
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
      this.discard(worker);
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
    if (size < this.settings.eager) return true;
    return (size < CORES || this.lastSeconds > INSTANT_SECONDS) && ++this.waits % WAITS_PER_WORKER === 0;
  }

  private release(worker: Worker): void {
    if (!worker.alive) this.discard(worker);
    else if (this.waiting.length) this.waiting.shift()?.resolve(worker);
    else this.idle.push(worker);
  }

  /** One that has several processes may have lost only one of them. */
  private discard(worker: Worker): void {
    worker.stop();
    this.all.delete(worker);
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
    if (this.all.size >= (this.settings.limit ?? Infinity)) return;
    let worker: Worker | undefined;
    this.starting++;
    try {
      worker = this.spare ?? this.settings.create();
      this.spare = undefined;
      this.all.add(worker);
      await this.settings.load(worker, { seconds: Math.max(seconds, LOAD_SECONDS), signal });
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
        this.settings.explain(errorMessage(error), this.hasLoaded),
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
