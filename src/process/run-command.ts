import { CallError, timedOut } from '../records/errors.js';
import { limits, MB } from '../records/limits.js';
import { type Deadline, watch } from './deadline.js';
import { childEnvironment } from './environment.js';
import { Tail } from './tail.js';
import { endingOf, killTree, startTree } from './tree.js';

interface Command {
  /** Text goes through the shell; a list does not. */
  command: string | string[];
  cwd: string;
  env?: Record<string, string>;
  stdin?: string;
  /** Whether stdout is the result, or only part of the log. */
  capture?: boolean;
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
  new CallError('unusable', `${what} is over the limit of ${limits.replyBytes / MB} MB.`);

export function runCommand({ command, cwd, env, stdin, capture }: Command, deadline: Deadline): Promise<Finished> {
  deadline.signal.throwIfAborted();
  const [file = '', ...args] = typeof command === 'string' ? [command] : command;
  const child = startTree(file, args, { cwd, env: childEnvironment(env), shell: typeof command === 'string' });
  const tail = new Tail();
  const chunks: Buffer[] = [];
  let bytes = 0;
  let failure: Error | undefined;
  const stop = (error: Error) => {
    failure ??= error;
    killTree(child);
  };
  const unwatch = watch(deadline, (why) => {
    stop(why === 'timeout' ? timedOut(deadline.seconds, tail.take()) : (deadline.signal.reason as Error));
  });

  tail.follow(child.stderr);
  if (!capture) tail.follow(child.stdout);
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
      else
        resolve({
          code,
          ending: endingOf(code, signal),
          stdout: new TextDecoder().decode(Buffer.concat(chunks)),
          log: tail.take(),
        });
    });
  });
}
