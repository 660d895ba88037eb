import { dirname, resolve } from 'node:path';
import { type FunctionRunner, inProcess } from '../process/in-process.js';
import { interpreterAt, workerEnvironment, WorkerPool } from '../process/worker-pool.js';
import type { Suite, Target } from '../schema/suite.js';

/** The workers in which one suite's custom graders run. */
export class GraderWorkers {
  private readonly pools = new Map<string, WorkerPool>();

  constructor(private readonly suite: Suite) {}

  /** The holdout has workers of its own, as what a grader prints or throws late is quoted in a later case's grade. */
  findPool(target: Target, declaredIn: string, interpreter: string | undefined, holdout: boolean): FunctionRunner {
    const own = this.suite.functions?.get(target.file);
    if (own) return inProcess(own);
    const folder = dirname(declaredIn);
    const settings = {
      target: { ...target, file: resolve(folder, target.file) },
      interpreter:
        interpreterAt(folder, interpreter) ?? interpreterAt(this.suite.folder, this.suite.settings.agent.interpreter),
      cwd: this.suite.folder,
      env: workerEnvironment(this.suite),
    };
    const key = JSON.stringify([settings, holdout]);
    const pool = this.pools.get(key) ?? new WorkerPool(settings);
    this.pools.set(key, pool);
    return pool;
  }

  close(): void {
    for (const pool of this.pools.values()) pool.close();
  }
}
