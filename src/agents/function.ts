import { resolve } from 'node:path';
import { classify } from '../formats/failure.js';
import { inProcess } from '../process/in-process.js';
import { interpreterAt, workerEnvironment, WorkerPool } from '../process/worker-pool.js';
import type { Target } from '../schema/suite.js';
import type { AgentKind } from './agent.js';

/** `module` and `python`: a function in a reused child process, or in ours if it was given as one. */
export const functionAgent: AgentKind<Target> = (
  target,
  { folder, root, settings, variant, functions },
  cwd,
  routing,
) => {
  const own = functions?.get(target.file);
  const pool = own
    ? inProcess(own)
    : new WorkerPool({
        target: { ...target, file: resolve(folder, target.file) },
        interpreter: interpreterAt(folder, settings.agent.interpreter),
        cwd,
        env: { ...workerEnvironment({ folder, root }), ...variant?.env },
        createAddress: routing?.createAddress,
      });
  pool.warm();
  return {
    async call(request, context) {
      const deadline = request.conversation ? { ...context, holdFor: request.conversation } : context;
      const { value, thrown, log, seconds, cold } = await pool.call(request, request.workspace ?? cwd, deadline);
      if (thrown) throw classify({ ...thrown, log: [log, thrown.stack].filter(Boolean).join('\n') });
      return { raw: value, seconds, log, cold };
    },
    endConversation: pool.letGo.bind(pool),
    close: () => {
      pool.close();
    },
  };
};
