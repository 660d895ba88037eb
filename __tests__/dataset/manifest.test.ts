import { expect, test } from 'vitest';
import { freeze } from '../../src/dataset/freeze.js';
import { openSuite } from '../../src/pipeline/plan/open-suite.js';
import { echo, echoCases, messages, suite } from '../support/project.js';

const cases = echoCases(2, () => ({ fixture: 'repo', metadata: { word: 'text' } }));
const graders = [
  { type: 'contains' },
  { type: 'contains', value: '{{metadata.word}}' },
  { type: 'custom', module: 'check.mjs' },
];

function frozen() {
  const demo = suite(
    echo,
    { cases, graders, dataset: { version: '1.2.3' } },
    { 'evals/repo/file': 'a\nb\n', 'evals/check.mjs': 'export default () => true' },
  );
  const set = (more) => demo.write({ 'evals/evals.yml': { ...demo.json('evals/evals.yml'), ...more } });
  const again = () => freeze(openSuite(demo.path('evals')));
  again();
  return { demo, set, again };
}

const first = (change) => ({ cases: cases.with(0, { ...cases[0], ...change }) });

test.each([
  ['a tag', first({ tags: ['new'] }), {}, '1.2.4'],
  ['provenance', first({ provenance: { source: 'x' } }), {}, '1.2.4'],
  ['an added case', { cases: [...cases, { ...cases[0], id: 'more' }] }, {}, '1.3.0'],
  ['a removed case', { cases: cases.slice(1) }, {}, '1.3.0'],
  ['an input', first({ input: 'other' }), {}, '1.3.0'],
  ['a bank', first({ bank: 'dev' }), {}, '1.3.0'],
  ['a fixture’s content', {}, { 'evals/repo/file': 'c' }, '1.3.0'],
  ['an expected answer', first({ expected: 'other' }), {}, '2.0.0'],
  ['metadata that a grader reads', first({ metadata: { word: 'other' } }), {}, '2.0.0'],
  ['a grader', { graders: graders.slice(1) }, {}, '2.0.0'],
  ['a custom grader’s code', {}, { 'evals/check.mjs': 'export default () => false' }, '2.0.0'],
])('a change to %s demands its bump, and never rewrites the frozen version', (_, settings, files, version) => {
  const { demo, set, again } = frozen();
  const before = demo.read('evals/manifests/1.2.3.json');
  set(settings).write(files);
  expect(again).toThrow(`set \`dataset.version\` to ${version}`);
  set({ dataset: { version } });
  expect(again()).toMatchObject({ written: true, previous: '1.2.3' });
  expect(demo.read('evals/manifests/1.2.3.json')).toBe(before);
});

test('order, line endings and the agent are no part of the identity', () => {
  const { set, again } = frozen();
  set({ cases: cases.toReversed() }).write({ 'evals/repo/file': 'a\r\nb\r\n', 'evals/agent.mjs': '' });
  expect(again().written).toBe(false);
});

test('freezing lists what was added, removed and relabelled, and a run says that it has drifted', async () => {
  const { demo, set, again } = frozen();
  set({
    cases: [
      { ...cases[0], expected: 'text' },
      { ...cases[1], id: 'new' },
    ],
  });
  expect(messages(await demo.run())).toContain('drifted from its frozen version 1.2.3');
  set({ dataset: { version: '2.0.0' } });
  expect(again()).toMatchObject({ added: ['new'], removed: ['c1'], relabelled: ['c0'] });
});
