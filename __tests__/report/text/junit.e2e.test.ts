import { expect, test } from 'vitest';
import { suite } from '../../support/project.js';

const LATEST = '.agent-evals/latest';
const strict = { 'evals/thresholds.yml': 'floor: 1' };

test('JUnit gives the reason as text too, which is all that GitLab shows', async () => {
  const demo = suite('() => "wrong"', {}, strict);
  await demo.cli('run');
  expect(demo.read(`${LATEST}/junit.xml`)).toMatch(/<failure message="[^"]+">[^<]*hello[^<]*<\/failure>/);
});
