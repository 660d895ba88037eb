import { delimiter, resolve } from 'node:path';
import { CallError, shownPath } from '../io/errors.js';
import type { Suite } from '../schema/suite.js';
import { type Loan, Pool } from './pool.js';
import { type Returned, Worker, type WorkerSettings } from './worker.js';

/** With the repository's top on Python's path, a function can import the project's packages. */
export const workerEnvironment = ({ folder, root }: Pick<Suite, 'folder' | 'root'>): Record<string, string> => ({
  AGENT_EVALS_SUITE: folder,
  PYTHONPATH: [process.env.PYTHONPATH, root].filter(Boolean).join(delimiter),
});

/** An interpreter is a name on the PATH, or a path from the file that names it. */
export const interpreterAt = (folder: string, interpreter: string | undefined): string | undefined =>
  interpreter && /[\\/]/.test(interpreter) ? resolve(folder, interpreter) : interpreter;

/** Python starts so much faster than Node that even a short run gains by more workers. */
const EAGER_WORKERS = { module: 1, python: 3 };

const MISSING_MODULE = '. If that is installed in a virtual environment, set `interpreter` to its Python.';

/** Workers that have loaded one function. */
export class WorkerPool extends Pool<Worker> {
  constructor(settings: WorkerSettings) {
    const { file, name, language } = settings.target;
    super({
      create: () => new Worker(settings),
      async load(worker, deadline) {
        const { thrown, log } = await worker.send({ file, name }, deadline);
        if (thrown)
          throw new CallError('crash', thrown.message, { log: [log, thrown.stack].filter(Boolean).join('\n') });
      },
      explain: (problem) =>
        `${shownPath(file)} could not be loaded: ${problem}${problem.includes('No module named') ? MISSING_MODULE : ''}`,
      eager: EAGER_WORKERS[language],
    });
  }

  call(payload: unknown, cwd: string, loan: Loan, watch?: string[]): Promise<Returned> {
    return this.lend(loan, (worker) => worker.send({ payload, cwd, watch }, loan));
  }
}
