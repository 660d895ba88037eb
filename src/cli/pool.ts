import type { JobOptions } from '../job/options.js';
import { planJob } from '../job/plan.js';
import { poolable, recordBaseline } from '../job/record.js';
import { ConfigError, shownPath } from '../records/errors.js';
import { count, percent } from '../records/text.js';
import type { Said } from './shell.js';

/** `baseline --from`: records from earlier runs, with no call. */
export async function pool(options: JobOptions, paths: string[]): Promise<Said> {
  if (options.shard ?? options.resume)
    throw new ConfigError('`--from` runs nothing, so it takes neither `--shard` nor `--resume`.');
  const plan = await planJob(options);
  const runs = poolable(paths, plan.suite.name);
  const { baseline, recorded, findings } = recordBaseline(plan, runs);
  const file = shownPath(plan.baselineFile);
  return {
    json: { verdict: 'pass', file, runs: runs.length, recorded, passRate: baseline.passRate, findings },
    text: () =>
      [
        `Recorded ${count(recorded, 'case')} from ${count(runs.length, 'run')} in ${file}, which now has ${count(baseline.cases.length, 'case')} at ${percent(baseline.passRate)}.`,
        ...findings.map(({ message }) => `  warn  ${message}`),
      ].join('\n'),
  };
}
