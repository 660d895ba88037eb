import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { project } from '../support/project.js';

test('the starter is armed by one push, and that is promised only where `init` wrote the thresholds', async () => {
  const fresh = project();
  const own = project({ 'evals/thresholds.yml': 'tolerance: 1%' });
  const promises = async (demo) => (await demo.cli('init')).stdout.includes('one push to the default branch');
  expect({ fresh: await promises(fresh), own: await promises(own) }).toEqual({ fresh: true, own: false });
  expect(parse(fresh.read('evals/thresholds.yml')).provisional).toBe(true);
});
