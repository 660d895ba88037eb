import { expect, test, vi } from 'vitest';
import { describeChangedDependencies } from '../../src/baseline/dependencies.js';
import { lines, messages, project, range } from '../support/project.js';

const replies = (pass) => lines(range(10).map(() => ({ id: 'a', output: 'x', pass })));

test('a red run names the dependencies that changed since the baseline, and a green one does not', async () => {
  const demo = project({
    'evals/evals.yml': { agent: { recorded: 'runs.jsonl' } },
    'evals/runs.jsonl': replies(true),
    'evals/uv.lock': 'a',
    'package-lock.json': '1',
    'elsewhere/yarn.lock': '1',
  });
  demo.commit();
  vi.stubEnv('ImageOS', 'ubuntu24');
  vi.stubEnv('ImageVersion', '1');
  await demo.run({ command: 'baseline' });
  expect(demo.json('evals/baseline.json').dependencies).toEqual({
    image: 'ubuntu24 1',
    lockfiles: { 'evals/uv.lock': 'ca978112ca1b', 'package-lock.json': '6b86b273ff34' },
  });
  vi.stubEnv('ImageVersion', '2');
  demo.write({ 'package-lock.json': '2', 'elsewhere/yarn.lock': '2' });
  expect(messages(await demo.run())).not.toContain('Dependencies');
  expect(messages(await demo.write({ 'evals/runs.jsonl': replies(false) }).run())).toContain(
    'Dependencies changed since the baseline: the runner image (ubuntu24 1 to ubuntu24 2), package-lock.json.',
  );
});

test('what only one side knows is not a change', () => {
  expect({
    olderBaseline: describeChangedDependencies(undefined, { lockfiles: { 'uv.lock': 'a' } }),
    laptop: describeChangedDependencies({ lockfiles: {} }, { image: 'node:24', lockfiles: {} }),
  }).toEqual({});
});
