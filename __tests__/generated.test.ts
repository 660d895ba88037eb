// `npm run generate` rewrites what these tests compare with.
import { Ajv } from 'ajv';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { markdownReport } from '../src/report/text/markdown.js';
import { HARNESS_VERSION } from '../src/schema/results.js';
import { filesIn, readRepository, sections } from './support/docs.js';
import { project } from './support/project.js';
import { referencePage, schemas } from './support/reference.js';

test.each(Object.entries(schemas))('schemas/%s.json is what the zod schema gives', async (name, schema) => {
  await expect(`${JSON.stringify(schema, null, 2)}\n`).toMatchFileSnapshot(`../schemas/${name}.json`);
});

const wrongGrader = { graders: [{ type: 'nothing' }] };

test.each([
  ['suite', 'evals-example/retrieval/judged/evals.yml', wrongGrader],
  ['suite', '__tests__/samples/format-1/evals/evals.yml', { trials: 0 }],
  ['cases', 'evals-example/skill/tasks.yml', wrongGrader],
  ['thresholds', 'evals-example/thresholds.yml', { mode: 'lenient' }],
  ['results', '__tests__/samples/format-1/run/results.json', { verdict: 'green' }],
])('the %s schema takes %s, and refuses it with %j', (name, file, wrong) => {
  const valid = new Ajv({ strict: false }).compile(schemas[name]);
  const right = parse(readRepository(file));
  const spoil = (value) => ({ ...value, ...wrong });
  expect([valid(right), valid(Array.isArray(right) ? right.map(spoil) : spoil(right))]).toEqual([true, false]);
});

test('the reference is what action.yml and the commands give', async () => {
  await expect(referencePage()).toMatchFileSnapshot('../docs/reference.md');
});

test('the README shows the comment that its edit really gives', async () => {
  const demo = project(filesIn(sections.find(({ title }) => title === 'README.md: An example')));
  await demo.cli('baseline');
  const results = await demo
    .write({ 'evals/agent.ts': demo.read('evals/agent.ts').replace('30', '60') })
    .cliJson('run');
  const [shown] = markdownReport(results, { pullRequest: true, acceptLabel: 'evals-accepted' }).split(
    '\n\nIf the change',
  );
  const quoted = shown
    .split('\n')
    .map((line) => `> ${line}`.trim())
    .join('\n');
  const readme = readRepository('README.md').replace(
    /(?<=<!-- prettier-ignore-start -->\n)[^]*(?=<!-- prettier-ignore-end -->)/,
    () => `${quoted}\n`,
  );
  await expect(readme).toMatchFileSnapshot('../README.md');
});

test('the version is the package’s', () => {
  expect(JSON.parse(readRepository('package.json')).version).toBe(HARNESS_VERSION);
});
