import type { ChildProcess } from 'node:child_process';
import { CallError, errorMessage, timedOut } from '../io/errors.js';
import { asList } from '../io/json.js';
import { limits, MB } from '../io/limits.js';
import { type Deadline, watch } from './deadline.js';
import { childEnvironment } from './environment.js';
import { Log } from './log.js';
import { describeExit, killTree, startTree, wasTerminated } from './tree.js';

interface Command {
  /** Text goes through the shell; a list does not. */
  command: string | string[];
  cwd: string;
  env?: Record<string, string>;
  stdin?: string;
  /** Whether stdout is the result, or only part of the log. */
  capture?: boolean;
  /** Gives the failure to report in place of a timeout, if the output so far shows another cause. */
  explainTimeout?: (stdout: string) => CallError | undefined;
}

interface Finished {
  code: number | null;
  /** "exited with code 1", for messages. */
  ending: string;
  stdout: string;
  log?: string;
}

/** How long output is waited for after an exit, should a process that left the group hold the pipes open. */
const DRAIN_MS = 1000;

export const tooLarge = (what: string): CallError =>
  new CallError('crash', `${what} is over the limit of ${limits.replyBytes / MB} MB.`);

function start({ command, cwd, env }: Command): ChildProcess {
  const [file = '', ...args] = typeof command === 'string' ? [command] : command;
  try {
    return startTree(file, args, { cwd, env: childEnvironment(env), shell: typeof command === 'string' });
  } catch (error) {
    const problem = args.some((word) => word.includes('\0'))
      ? 'an argument holds a NUL character'
      : errorMessage(error);
    throw new CallError('unusable', `"${file}" could not be started: ${problem}. Pass such an input on stdin.`);
  }
}

export function runCommand(settings: Command, deadline: Deadline): Promise<Finished> {
  deadline.signal.throwIfAborted();
  const { command, stdin, capture, explainTimeout } = settings;
  const [file = ''] = asList(command);
  const child = start(settings);
  const stdout = () => new TextDecoder().decode(Buffer.concat(chunks));
  const printed = new Log();
  const chunks: Buffer[] = [];
  let bytes = 0;
  let failure: Error | undefined;
  const stop = (error: Error) => {
    failure ??= error;
    killTree(child);
  };
  const unwatch = watch(deadline, (why) => {
    if (why === 'cancel') stop(deadline.signal.reason as Error);
    else stop(explainTimeout?.(stdout()) ?? timedOut(deadline.seconds, printed.take()));
  });

  printed.follow(child.stderr);
  if (!capture) printed.follow(child.stdout);
  else {
    child.stdout?.on('data', (chunk: Buffer) => {
      bytes += chunk.length;
      if (bytes > limits.replyBytes) stop(tooLarge('the command’s output'));
      else chunks.push(chunk);
    });
  }
  // A command need not read its input.
  child.stdin?.on('error', () => undefined).end(stdin);

  return new Promise((resolve, reject) => {
    let drain: NodeJS.Timeout | undefined;
    child.once('error', (error: NodeJS.ErrnoException) => {
      failure ??= new CallError(
        'fatal',
        `"${file}" could not be started (${error.code ?? error.message}). Is it installed, and on the PATH?`,
      );
    });
    child.once('exit', () => {
      unwatch();
      drain = setTimeout(() => {
        [child.stdout, child.stderr].forEach((stream) => stream?.destroy());
      }, DRAIN_MS);
    });
    child.once('close', (code, signal) => {
      unwatch();
      clearTimeout(drain);
      if (failure) reject(failure);
      else if (wasTerminated(code, signal))
        reject(
          new CallError('transient', `"${file}" ${describeExit(code, signal)}, as when a job is cancelled`, {
            log: printed.take(),
          }),
        );
      else
        resolve({
          code,
          ending: describeExit(code, signal),
          stdout: stdout(),
          log: printed.take(),
        });
    });
  });
}
