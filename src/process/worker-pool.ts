import { delimiter, resolve } from 'node:path';
import { CallError, messageOf, shownPath } from '../records/errors.js';
import type { Suite } from '../records/suite.js';
import type { Deadline } from './deadline.js';
import { type Returned, Worker, type WorkerSettings } from './worker.js';

const LOAD_SECONDS = 120;

/** With the repository's top on Python's path, a function can import the project's packages. */
export const workerEnvironment = ({ folder, root }: Pick<Suite, 'folder' | 'root'>): Record<string, string> => ({
  AGENT_EVALS_SUITE: folder,
  PYTHONPATH: [process.env.PYTHONPATH, root].filter(Boolean).join(delimiter),
});

/** An interpreter is a name on the PATH, or a path from the file that names it. */
export const interpreterAt = (folder: string, interpreter: string | undefined): string | undefined =>
  interpreter && /[\\/]/.test(interpreter) ? resolve(folder, interpreter) : interpreter;

/** Workers that have loaded one function. There are as many as there are calls at once, and each is used again. */
export class WorkerPool {
  private readonly all = new Set<Worker>();
  private readonly idle: Worker[] = [];
  private everLoaded = false;

  constructor(private readonly settings: WorkerSettings) {}

  /** Finds out whether the function can be loaded, without calling it. */
  async check(signal: AbortSignal): Promise<void> {
    if (!this.everLoaded) this.idle.push(await this.start({ seconds: LOAD_SECONDS, signal }));
  }

  /** Loading is not part of the call: it counts neither against the deadline nor in `seconds`. */
  async call(payload: unknown, cwd: string, deadline: Deadline): Promise<Returned & { seconds: number }> {
    let worker = this.idle.pop();
    while (worker && !worker.alive) worker = this.idle.pop();
    worker ??= await this.start(deadline);
    const began = performance.now();
    try {
      return { ...(await worker.send({ payload, cwd }, deadline)), seconds: (performance.now() - began) / 1000 };
    } finally {
      if (worker.alive) this.idle.push(worker);
      else this.all.delete(worker);
    }
  }

  close(): void {
    for (const worker of this.all) worker.stop();
  }

  private async start({ seconds, signal }: Deadline): Promise<Worker> {
    const { file, name } = this.settings.target;
    const worker = new Worker(this.settings);
    this.all.add(worker);
    try {
      const { thrown, log } = await worker.send({ file, name }, { seconds: Math.max(seconds, LOAD_SECONDS), signal });
      if (thrown) throw new CallError('crash', thrown.message, { log: [log, thrown.stack].filter(Boolean).join('\n') });
    } catch (error) {
      worker.stop();
      signal.throwIfAborted();
      const { log } = error instanceof CallError ? error.details : {};
      throw new CallError(
        this.everLoaded ? 'transient' : 'fatal',
        `${shownPath(file)} could not be loaded: ${messageOf(error)}`,
        { log },
      );
    }
    this.everLoaded = true;
    return worker;
  }
}
