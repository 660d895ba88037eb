import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { project, repository } from '../support/project.js';

// These files were written by release 1.0.0, and are never written again. If a test here fails, users' files would too.
function stored() {
  const demo = project();
  cpSync(join(repository, '__tests__/samples/format-1'), demo.root, { recursive: true });
  return demo;
}

test('a baseline and a manifest of format 1 still match their suite', async () => {
  const results = await stored().cliJson('run');
  expect([
    results.verdict,
    results.dataset.frozen,
    results.cases.map(({ change, baseline }) => [change, baseline.passed]),
  ]).toEqual([
    'pass',
    'matches',
    [
      ['same', 5],
      ['same', 4],
      ['same', 5],
    ],
  ]);
});

test('a journal of format 1 is resumed whole', async () => {
  expect(await stored().cliJson('run --resume run')).toMatchObject({
    verdict: 'pass',
    run: { reusedTrials: 15 },
    summary: { tokens: 150 },
  });
});

test('results of format 1 are shown, and pool into the baseline that they gave then', async () => {
  const demo = stored();
  const before = demo.json('evals/baseline.json');
  expect((await demo.cli('show flaky --out run')).stdout).toContain('passed 4/5');
  await demo.write({ 'evals/baseline.json': null }).cli('baseline --from run');
  expect(demo.json('evals/baseline.json')).toEqual(before);
});
