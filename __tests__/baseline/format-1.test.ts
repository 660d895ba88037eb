import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { project, repository, rules } from '../support/project.js';

/** A suite with the baseline that version 1.0 recorded for it. Each edit is a file, a text in it, and what replaces that. */
function edited(...edits) {
  const demo = project();
  cpSync(join(repository, '__tests__/samples/format-1-custom-grader'), demo.root, { recursive: true });
  for (const [file, from, to] of edits) {
    expect(demo.read(`evals/${file}`)).toContain(from);
    demo.write({ [`evals/${file}`]: demo.read(`evals/${file}`).replace(from, to) });
  }
  return demo;
}

const addCase = (more = '') => ['evals.yml', 'cases:', `cases:\n  - { id: three, input: hi, expected: hi${more} }`];

test.each([
  ['nothing', [], 'same same'],
  ['a case’s id', [['evals.yml', 'id: one', 'id: first']], 'same same'],
  ['an added case', [addCase()], 'new same same'],
  ['an added case with a grader of its own', [addCase(', graders: [{ type: equals }]')], 'new same same'],
  ['what a case expects', [['evals.yml', 'expected: hello', 'expected: hell']], 'edited same'],
  ['the custom grader’s code', [['short.mjs', '10', '20']], 'edited edited'],
])('a baseline of format 1 is compared after a change of %s', async (_, edits, changes) => {
  const results = await edited(...edits).run();
  expect([results.verdict, results.cases.map(({ change }) => change).join(' ')]).toEqual(['pass', changes]);
});

test('a case that was renamed since, and now fails the custom grader, is red', async () => {
  const results = await edited(
    ['evals.yml', 'id: two', 'id: second'],
    ['agent.mjs', '=> input', '=> `${input} now`'],
  ).run();
  expect([results.verdict, rules(results), results.cases.map(({ change }) => change)]).toEqual([
    'fail',
    ['case'],
    ['same', 'broke'],
  ]);
});
