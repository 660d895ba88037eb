import type { Flags } from '../pipeline/plan/options.js';
import { poolRuns } from '../pipeline/commands/pool.js';
import type { CommandOutput } from './print.js';

export function pool(flags: Flags, paths: string[]): CommandOutput {
  const { file, runs, passRate, recorded, note, findings } = poolRuns(flags, paths);
  return {
    json: { verdict: 'pass', file, runs, recorded, passRate, findings },
    text: () => [note, ...findings.map(({ message }) => `  warn  ${message}`)].join('\n'),
  };
}
