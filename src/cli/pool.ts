import type { JobOptions } from '../job/options.js';
import { planJob } from '../job/plan.js';
import { poolable, recordBaseline } from '../job/record.js';
import { ConfigError, shownPath } from '../records/errors.js';
import type { Said } from './shell.js';

/** `baseline --from`: records from earlier runs, with no call. */
export async function pool(options: JobOptions, paths: string[]): Promise<Said> {
  if (options.shard ?? options.resume)
    throw new ConfigError('`--from` runs nothing, so it takes neither `--shard` nor `--resume`.');
  const plan = await planJob(options);
  const runs = poolable(paths, plan.suite.name);
  const { passRate, recorded, note, findings } = recordBaseline(plan, runs);
  return {
    json: { verdict: 'pass', file: shownPath(plan.baselineFile), runs: runs.length, recorded, passRate, findings },
    text: () => [note, ...findings.map(({ message }) => `  warn  ${message}`)].join('\n'),
  };
}
