import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { project, repository } from '../support/project.js';

// These files are never written again. If a test here fails, users' files would too.
function stored(format = 1, kind = 'format') {
  const demo = project();
  cpSync(join(repository, `__tests__/samples/${kind}-${format}`), demo.root, { recursive: true });
  return demo;
}

test.each([1, 2])('a baseline and a manifest of format %d still match their suite', async (format) => {
  const results = await stored(format).cliJson('run');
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

test.each([1, 2])('the journal beside format %d is resumed whole', async (format) => {
  expect(await stored(format).cliJson('run --resume run')).toMatchObject({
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
  const counts = ({ cases }) =>
    cases.map(({ id, passed, trials, failed, tools }) => ({ id, passed, trials, failed, tools }));
  expect(counts(demo.json('evals/baseline.json'))).toEqual(counts(before));
  expect((await demo.cliJson('run')).cases.map(({ change }) => change)).toEqual(['same', 'same', 'same']);
});

test('provisional entries of format 1 still guard, and the run that they and a control excused is graded alike', async () => {
  const demo = stored(1, 'provisional');
  const broken = await demo.cliJson('run --control control', { BROKEN: 'second' });
  const regraded = await demo.cliJson('regrade --from run');
  expect({ broken: broken.regressions, regraded: regraded.findings }).toMatchObject({
    broken: [{ id: 'second', blamed: true }],
    regraded: [{ rule: 'inherited', subject: 'first' }],
  });
});
