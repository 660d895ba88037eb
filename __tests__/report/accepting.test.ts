import { expect, test } from 'vitest';
import { acceptingStep } from '../../src/report/accepting.js';

const cases = [
  { id: 'a', category: 'refunds' },
  { id: 'b', category: 'refunds' },
  { id: 'secret', category: 'refunds', bank: 'holdout' },
  { id: "it's $HOME", category: 'other' },
  { id: 'back`tick', category: 'other' },
];
const failure = (rule, scope, subject) => ({ level: 'fail', rule, scope, subject });
const broke = (id) => failure('case', 'case', id);

const step = (findings, blamed = [], context = {}, run = {}) =>
  acceptingStep(
    { suite: { path: 'evals' }, run, cases, findings, regressions: blamed.map((id) => ({ id, blamed: true })) },
    context,
  );

test.each([
  ['a broken case', [broke('a')], ['a'], ' --case a'],
  ['a fall that a broken case explains', [broke('a'), failure('rate', 'suite', 'suite')], ['a'], ' --case a'],
  ['a fall of a category', [failure('rate', 'category', 'refunds')], ['a'], ' --case a --case b'],
  ['a fall across the suite', [broke('a'), failure('rate', 'suite', 'suite')], ['a', 'b'], ''],
  ['a fall of the holdout', [broke('a'), failure('rate', 'holdout', 'holdout')], ['a'], ''],
  ['a rise in tokens', [broke('a'), failure('tokens', 'suite', 'suite')], ['a'], ''],
  ['an id that a shell would read', [broke("it's $HOME")], [], ` --case 'it'\\''s $HOME'`],
  ['an id that would end the code span', [broke('back`tick')], [], ''],
])('the command for %s records what it affects', (_, findings, blamed, flags) => {
  expect(step(findings, blamed)).toContain(`\`npx agent-evals baseline evals${flags}\``);
});

test('the command keeps the run’s variant and baseline, and a pull request is also told the Action’s input', () => {
  const context = { pullRequest: true, acceptLabel: 'ok', baseline: 'small.json' };
  expect(step([broke('a'), broke('b')], [], context, { variant: 'small' })).toMatch(
    /evals --variant small --baseline small.json --case a --case b`.*label `ok`.*`cases` set to `a,b`/,
  );
});

test('a floor or a safety check cannot be accepted', () => {
  expect(step([failure('floor', 'suite', 'suite'), failure('safety', 'case', 'a')])).toBeUndefined();
});
