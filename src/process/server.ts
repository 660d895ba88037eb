import type { ChildProcess } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { CallError } from '../io/errors.js';
import { asList } from '../io/json.js';
import type { Deadline } from './deadline.js';
import { childEnvironment } from './environment.js';
import { excerpt, Log } from './log.js';
import { claimPort, fillPort, type PortClaim } from './ports.js';
import { describeExit, killTree, startTree, TEMPORARY_FAILURE, wasTerminated } from './tree.js';
import type { ModelAddress, WorkerSettings } from './worker.js';

const POLL_MS = 25;
/** How long a process is given to print why it failed, or to be seen to have ended. */
const LAST_WORDS_MS = 200;

export interface ServerSettings extends Pick<WorkerSettings, 'cwd' | 'env' | 'createAddress'> {
  /** Text goes through the shell; a list does not. */
  command: string | string[];
  host: string;
  /** Set where the server cannot be told which port to use. */
  fixedPort?: number;
  /** Gives what the server has yet to do, or nothing once it is ready. */
  probe: (port: number, signal: AbortSignal) => Promise<string | undefined>;
}

/** One copy of an agent's server, with a port and a gateway token of its own. */
export class Server {
  alive = true;
  address?: ModelAddress;
  port = 0;
  readonly log = new Log();
  /** How it ended, if it did so by itself. */
  ending?: { fault: 'crash' | 'transient'; how: string };
  private readonly stopped = new AbortController();
  private child?: ChildProcess;
  private claim?: PortClaim;

  constructor(private readonly settings: ServerSettings) {}

  /** Runs the command, and waits until the server is ready. What it printed by then belongs to no trial. */
  async start({ seconds, signal }: Deadline): Promise<void> {
    const { host, fixedPort, probe } = this.settings;
    const timeout = AbortSignal.timeout(Math.ceil(seconds * 1000));
    const over = AbortSignal.any([signal, timeout, this.stopped.signal]);
    const claim = await claimPort(host, fixedPort);
    if (over.aborted) claim.release();
    else this.spawn(claim);
    let missing = 'it did not answer';
    while (!over.aborted) {
      const found = await probe(this.port, over);
      if (!found && this.alive) {
        this.log.take();
        return;
      }
      if (found && !timeout.aborted) missing = found;
      await sleep(POLL_MS);
    }
    signal.throwIfAborted();
    const log = this.log.take();
    const problem = this.ending
      ? `its command ${this.ending.how} before it was ready`
      : `it was not ready after ${seconds} s, as ${missing}`;
    const fix = this.child?.exitCode === 0 ? '\nThe command must keep running, and not in the background.' : '';
    throw new CallError('crash', `${problem}${excerpt(log) || '.'}${fix}`, { log });
  }

  /** Frameworks print a stack trace after they have answered or hung up. */
  async lastWords(): Promise<string | undefined> {
    await sleep(LAST_WORDS_MS);
    return this.log.take();
  }

  stop(): void {
    if (!this.alive) return;
    this.alive = false;
    this.stopped.abort();
    this.address?.close();
    this.claim?.release();
    if (!this.child) return;
    killTree(this.child);
    // Its last words may still be in the pipes, which a process that left its group could hold open for ever.
    setTimeout(() => {
      for (const stream of this.child?.stdio ?? []) stream?.destroy();
    }, LAST_WORDS_MS).unref();
  }

  private spawn(claim: PortClaim): void {
    const { command, cwd, env, createAddress } = this.settings;
    this.claim = claim;
    this.port = claim.port;
    const [file = '', ...args] = asList(command).map((word) => fillPort(word, claim.port));
    const port = String(claim.port);
    // uvicorn ignores PORT.
    const own = { PYTHONUNBUFFERED: '1', PYTHONDONTWRITEBYTECODE: '1', ...env, PORT: port, UVICORN_PORT: port };
    this.address = createAddress?.(own);
    // Its stdin stays open, since some development servers stop when that ends.
    this.child = startTree(file, args, {
      cwd,
      env: childEnvironment(this.address?.env ?? own),
      shell: typeof command === 'string',
    });
    this.log.follow(this.child.stdout);
    this.log.follow(this.child.stderr);
    this.child.once('error', (error: NodeJS.ErrnoException) => {
      this.end({ fault: 'crash', how: `"${file}" failed (${error.code ?? error.message})` });
    });
    this.child.once('exit', (code, signal) => {
      const fault = code === TEMPORARY_FAILURE || wasTerminated(code, signal) ? 'transient' : 'crash';
      this.end({ fault, how: describeExit(code, signal) });
    });
  }

  private end(ending: Server['ending']): void {
    if (this.alive) this.ending = ending;
    this.stop();
  }
}
