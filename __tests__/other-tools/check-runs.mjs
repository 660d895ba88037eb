// Gates the long runs that make-logs.mjs wrote, with the bundle.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const [tool, longRuns] = process.argv.slice(2);
const cwd = mkdtempSync(join(tmpdir(), 'other-tools-'));
writeFileSync(join(cwd, 'evals.yml'), `agent: { recorded: log.json, format: ${tool} }\n`);

const theirPasses = {
  promptfoo: ({ results }) => results.stats.successes,
  inspect: ({ results }) => Math.round(results.scores[0].metrics.accuracy.value * results.total_samples),
};

for (const [command, name, wanted] of [
  ['baseline', 'ten', 0],
  ['run', 'three', 0],
  ['run', 'three-broken', 1],
]) {
  cpSync(join(longRuns, `${tool}-${name}.json`), join(cwd, 'log.json'));
  const cli = join(import.meta.dirname, '../../dist/cli.js');
  const { status, stdout } = spawnSync(process.execPath, [cli, command, '.', '--json'], { cwd, encoding: 'utf8' });
  const { cases } = JSON.parse(stdout);
  const trials = cases.flatMap((item) => item.trials);
  const ours = trials.filter((trial) => trial.status === 'pass').length;
  const theirs = theirPasses[tool](JSON.parse(readFileSync(join(cwd, 'log.json'), 'utf8')));
  const broken = cases.filter(({ change }) => change === 'broke').map(({ id }) => id);
  console.log(`${tool} ${name}: exit ${status}, ${ours} of ${trials.length} passed, theirs ${theirs}.`, broken);
  assert.deepEqual({ status, passes: ours }, { status: wanted, passes: theirs });
}
