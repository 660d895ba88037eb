import type { ChildProcess } from 'node:child_process';
import { deserializeMessage, type JSONRPCMessage, type Transport } from '@modelcontextprotocol/client';
import { CallError } from '../../io/errors.js';
import { asList } from '../../io/json.js';
import { limits, MB } from '../../io/limits.js';
import { childEnvironment } from '../../process/environment.js';
import type { Log } from '../../process/log.js';
import { describeExit, killTree, startTree, TEMPORARY_FAILURE, wasTerminated } from '../../process/tree.js';

/** How long output is waited for after an exit, should a process that left the group hold the pipes open. */
const DRAIN_MS = 200;

export interface Launch {
  cwd: string;
  env: Record<string, string>;
  log: Log;
}

/**
 * An MCP server's process, as the client's transport. The SDK's own would leave the server's children running, and the
 * server too if we were killed, and it skips what it cannot read.
 */
export class McpProcess implements Transport {
  onclose?: () => void;
  onmessage?: (message: JSONRPCMessage) => void;
  /** What it did, if it broke the connection itself. */
  failure?: CallError;
  private child?: ChildProcess;
  private closed = false;
  private unread = '';

  constructor(
    private readonly command: string | string[],
    private readonly launch: Launch,
  ) {}

  start(): Promise<void> {
    const { cwd, env, log } = this.launch;
    const [file = '', ...args] = asList(this.command);
    const child = startTree(file, args, {
      cwd,
      env: childEnvironment({ PYTHONUNBUFFERED: '1', PYTHONDONTWRITEBYTECODE: '1', ...env }),
      shell: typeof this.command === 'string',
    });
    this.child = child;
    log.follow(child.stderr);
    child.stdin?.on('error', () => undefined);
    child.stdout?.setEncoding('utf8').on('data', this.read.bind(this));
    child.on('error', (error: NodeJS.ErrnoException) => {
      this.end(new CallError('crash', `could not be run (${error.code ?? error.message})`));
    });
    child.once('exit', (code, signal) => {
      const fault = code === TEMPORARY_FAILURE || wasTerminated(code, signal) ? 'transient' : 'crash';
      const end = this.end.bind(this, new CallError(fault, describeExit(code, signal)));
      child.once('close', end);
      setTimeout(end, DRAIN_MS).unref();
    });
    return Promise.resolve();
  }

  send(message: JSONRPCMessage): Promise<void> {
    if (this.closed) return Promise.reject(new Error('it has ended'));
    this.child?.stdin?.write(`${JSON.stringify(message)}\n`);
    return Promise.resolve();
  }

  close(): Promise<void> {
    this.end();
    return Promise.resolve();
  }

  private read(chunk: string): void {
    const [first = '', ...others] = chunk.split('\n');
    const lines = [this.unread + first, ...others];
    this.unread = lines.pop() ?? '';
    for (const line of lines) if (line.trim() && !this.closed) this.take(line);
    if (this.unread.length > limits.replyBytes)
      this.end(new CallError('crash', `sent a message that is over the limit of ${limits.replyBytes / MB} MB`));
  }

  private take(line: string): void {
    let message;
    try {
      message = deserializeMessage(line);
    } catch {
      // A word that was cut is dropped: half a secret could not be redacted.
      const start = JSON.stringify(line.length > 200 ? line.slice(0, 200).replace(/\S*$/, '…') : line);
      this.end(new CallError('crash', `printed ${start} on stdout, which is only for MCP messages (log to stderr)`));
      return;
    }
    this.onmessage?.(message);
  }

  private end(failure?: CallError): void {
    if (this.closed) return;
    this.closed = true;
    this.failure = failure;
    if (this.child) killTree(this.child);
    for (const stream of this.child?.stdio ?? []) stream?.destroy();
    this.onclose?.();
  }
}
