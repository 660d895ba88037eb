import { appendFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { echo, echoCases, suite } from '../support/project.js';

const LATEST = '.agent-evals/latest';

test('results past the limit of other files are still shown', async () => {
  const demo = suite(echo, { cases: echoCases(30) });
  await demo.cli('run');
  const padded = demo.read(`${LATEST}/results.json`).split('\n');
  demo.write({ [`${LATEST}/results.json`]: '' });
  for (const line of padded)
    appendFileSync(
      demo.path(`${LATEST}/results.json`),
      `${line}${line.includes('"trials":[') ? ' '.repeat(9 << 20) : ''}\n`,
    );
  expect(await demo.cli('show c7')).toMatchObject({ code: 0, stdout: expect.stringContaining('text 7') });
});
