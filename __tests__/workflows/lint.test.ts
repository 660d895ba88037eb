import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { workflowFile } from '../../src/cli/init-files.js';
import { readRepository, sections, workflowsIn } from '../support/docs.js';
import { project, repository, start } from '../support/project.js';

const shipped = [
  ...readdirSync(join(repository, '.github/workflows')).map((name) => readRepository(`.github/workflows/${name}`)),
  readRepository('evals-example/workflow.yml'),
  workflowFile('evals'),
  ...sections.flatMap(workflowsIn),
];

function holding(change) {
  const demo = project({
    'action.yml': readRepository('action.yml'),
    'dist/action.js': '',
    'dist/post.js': '',
    ...Object.fromEntries(shipped.map((text, index) => [`.github/workflows/${index}.yml`, change(text)])),
  });
  demo.commit();
  return { cwd: demo.root };
}

test('actionlint passes every workflow that we ship, with its inputs checked against action.yml', async () => {
  expect(shipped.length).toBeGreaterThan(8);
  expect(
    await start(
      'actionlint',
      [],
      holding((text) => text.replaceAll('org/agent-evals@v1', './')),
    ),
  ).toMatchObject({ code: 0, stdout: '' });
});

test('zizmor passes them too', async () => {
  expect(
    await start(
      'zizmor',
      ['--offline', '.'],
      holding((text) => text),
    ),
  ).toMatchObject({ code: 0, stdout: expect.stringContaining('No findings') });
});
