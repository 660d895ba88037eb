import type { ChildProcess } from 'node:child_process';
import type { Duplex } from 'node:stream';
import { CallError, timedOut } from '../io/errors.js';
import { tryExactJson } from '../io/exact-json.js';
import { limits } from '../io/limits.js';
import { shippedFile } from '../io/paths.js';
import type { Target } from '../schema/suite.js';
import { type Deadline, watch } from './deadline.js';
import { childEnvironment } from './environment.js';
import { excerpt, Log } from './log.js';
import { channelType, findInterpreter } from './platform.js';
import { tooLarge } from './run-command.js';
import { describeExit, killGroup, killTree, startTree, TEMPORARY_FAILURE, wasTerminated } from './tree.js';

/** The variables that point one process at the gateway. */
export interface ModelAddress {
  token: string;
  env: Record<string, string>;
  close: () => void;
}

export interface WorkerSettings {
  target: Target;
  interpreter?: string;
  cwd: string;
  env: Record<string, string>;
  createAddress?: (env: Record<string, string>) => ModelAddress;
}

/** A worker's answer: what the function returned, or a description of what it threw. */
export interface Returned {
  value?: unknown;
  thrown?: { message: string; stack?: string };
  /** Those of the watched keys of a reply that a grader looked at. */
  used?: string[];
  log?: string;
  /** By the worker's own clock. */
  seconds: number;
  /** No earlier call had returned in this process, so this one may have done work that is done only once. */
  cold?: boolean;
}

/** A child process that runs one call at a time. Its answers come on file descriptor 3, which prints do not reach. */
export class Worker {
  alive = true;
  readonly address?: ModelAddress;
  private readonly child: ChildProcess;
  private readonly channel: Duplex | undefined;
  private readonly log = new Log();
  private line = '';
  private bytes = 0;
  private failure?: Error;
  private settle?: (result: Returned | Error) => void;

  constructor({ target, interpreter, cwd, env, createAddress }: WorkerSettings) {
    this.address = createAddress?.(env);
    const [file, script] =
      target.language === 'python' ? [findInterpreter(interpreter), 'worker.py'] : [process.execPath, 'index.js'];
    const settings = { PYTHONUNBUFFERED: '1', PYTHONDONTWRITEBYTECODE: '1', PYTHONIOENCODING: 'utf-8', ...env };
    this.child = startTree(file, [shippedFile(`worker/${script}`)], {
      cwd,
      env: childEnvironment({ ...settings, ...this.address?.env }),
      stdio: ['ignore', 'pipe', 'pipe', channelType(target.language)],
    });
    this.log.follow(this.child.stdout);
    this.log.follow(this.child.stderr);
    this.channel = this.child.stdio[3] as Duplex | undefined;
    this.channel
      ?.setEncoding('utf8')
      .on('error', () => undefined)
      .on('data', (chunk: string) => {
        this.receive(chunk);
      });
    this.child.once('error', (error: NodeJS.ErrnoException) => {
      this.fail(
        new CallError(
          'fatal',
          `"${file}" could not be started (${error.code ?? error.message}). Install it, or set \`interpreter\`.`,
        ),
      );
    });
    this.child.once('exit', (code, signal) => {
      this.alive = false;
      // Its last words may still be in the pipe.
      setTimeout(() => {
        const log = this.log.take();
        this.fail(
          new CallError(
            code === TEMPORARY_FAILURE || wasTerminated(code, signal) ? 'transient' : 'crash',
            `the process ${describeExit(code, signal)}${excerpt(log)}`,
            {
              log,
            },
          ),
        );
      }, 20);
    });
  }

  send(message: object, deadline: Deadline): Promise<Returned> {
    deadline.signal.throwIfAborted();
    return new Promise((resolve, reject) => {
      if (this.failure) {
        reject(this.failure);
        return;
      }
      const unwatch = watch(deadline, (why) => {
        this.fail(why === 'timeout' ? timedOut(deadline.seconds, this.log.take()) : (deadline.signal.reason as Error));
      });
      this.settle = (result) => {
        unwatch();
        this.settle = undefined;
        if (result instanceof Error) reject(result);
        else resolve(result);
      };
      this.channel?.write(`${JSON.stringify(message)}\n`);
    });
  }

  stop(): void {
    this.alive = false;
    this.address?.close();
    // Looking up descendants takes longer than a small run does, and only a call that is cut off needs it.
    if (this.settle) killTree(this.child);
    else killGroup(this.child);
    for (const stream of this.child.stdio) stream?.destroy();
  }

  private fail(error: Error): void {
    this.failure ??= error;
    this.stop();
    this.settle?.(error);
  }

  private receive(chunk: string): void {
    this.line += chunk;
    this.bytes += Buffer.byteLength(chunk);
    if (this.bytes > limits.replyBytes) {
      this.fail(tooLarge('the reply'));
      return;
    }
    if (!chunk.endsWith('\n')) return;
    const returned = tryExactJson(this.line) as Returned | undefined;
    this.line = '';
    this.bytes = 0;
    if (!returned)
      this.fail(new CallError('unusable', 'something wrote to file descriptor 3, on which replies travel.'));
    // What it printed before it answered is read in this same turn of the event loop.
    else setImmediate(() => this.settle?.({ ...returned, log: this.log.take() }));
  }
}
