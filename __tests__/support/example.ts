import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { project, repository } from './project.js';

/** A copy of the examples. */
export function examples() {
  const demo = project();
  cpSync(join(repository, 'evals-example'), demo.path('evals-example'), { recursive: true });
  return demo;
}

/** The one-line edit that docs/gate.md describes. */
export const widerRefundWindow = (demo) => ({
  'evals-example/agent/policy.ts': demo
    .read('evals-example/agent/policy.ts')
    .replace('REFUND_WINDOW_DAYS = 30', 'REFUND_WINDOW_DAYS = 60'),
});
