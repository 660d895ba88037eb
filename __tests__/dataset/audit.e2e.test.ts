import fc from 'fast-check';
import { expect, test } from 'vitest';
import { NEAR, nearCopies } from '../../src/dataset/near-copies.js';
import { lines, range, suite } from '../support/project.js';

const questions = [
  'How do I change the delivery address of an order that has already left the warehouse',
  'Where is it',
  'Cancel please',
  'My card was charged twice',
  'Any discounts',
];
const valid = questions.map((input, n) => ({
  id: `c${n}`,
  input,
  expected: `answer ${n}`,
  quick: true,
  provenance: { source: 'tickets' },
}));
const extra = {
  id: 'x',
  input: 'Can a gift be wrapped in blue paper',
  expected: 'yes',
  provenance: { source: 'tickets' },
};
const holdout = { ...extra, holdout: true };

const planted = (more, settings = {}, files = {}) =>
  suite(
    '() => note(1)',
    { cases: 'cases.jsonl', graders: [], ...settings },
    {
      'evals/cases.jsonl': lines([...valid, ...more].map((item) => ({ graders: [{ type: 'contains' }], ...item }))),
      ...files,
    },
  );

test('a valid dataset passes with no agent call, and its coverage is printed', async () => {
  const demo = planted([{ ...holdout, tags: ['gifts'], reference: 'yes, it can' }]);
  const { code, stdout } = await demo.cli('check');
  expect([code, demo.has('calls.log')]).toEqual([0, false]);
  expect(stdout).toMatch(/0 faults, 0 warnings.*holdout 1, regression 5.*gifts 1.*tickets 6.*70%.*does not prove/s);
});

test.each([
  [
    'group',
    [
      { ...holdout, group: 'g' },
      { ...extra, id: 'y', input: 'Other', group: 'g' },
    ],
  ],
  ['copy', [{ ...holdout, input: 'Where is it' }]],
  ['copy', [{ ...holdout, input: `${questions[0].toUpperCase()} today?` }]],
  ['tuned', [{ ...holdout, provenance: { source: 's', tuned: true } }]],
  [
    'quoted',
    [holdout],
    { paths: ['prompts/**'] },
    { 'prompts/system.md': 'Example:\n"Can a gift be\nwrapped in blue paper?"' },
  ],
  ['cutoff', [{ ...extra, provenance: { source: 's', date: '2026-02-01' } }], { dataset: { cutoff: '2026-01-31' } }],
  ['reference', [{ ...extra, reference: 'no' }]],
  ['empty', [{ ...extra, graders: [{ type: 'contains', value: 'sorry', not: true }] }]],
  ['empty', [{ ...extra, expected: undefined, graders: [{ type: 'regex', pattern: '.*' }] }]],
  ['pair', [{ ...extra, pair: 'p' }]],
])('the fault %s is found on its line (%#)', async (rule, more, settings, files) => {
  expect(await planted(more, settings, files).cliJson('check')).toMatchObject({
    code: 1,
    findings: [{ rule, level: 'fail', file: 'evals/cases.jsonl', line: 6 }],
  });
});

test('a changed frozen version and an edited manifest are faults, annotated in a workflow', async () => {
  const demo = planted([], { dataset: { version: '1.0.0' } });
  await demo.cli('freeze');
  const [cases, manifest] = ['evals/cases.jsonl', 'evals/manifests/1.0.0.json'].map(demo.read);
  const { code, stderr } = await demo
    .write({ 'evals/cases.jsonl': cases.replace('answer 1', 'other') })
    .cli('check', { GITHUB_ACTIONS: 'true' });
  expect([code, stderr]).toEqual([
    1,
    expect.stringMatching(/^::error file=evals\/evals.yml,line=\d+,title=frozen::.*relabelled: c1/),
  ]);
  demo.write({ 'evals/cases.jsonl': cases, 'evals/manifests/1.0.0.json': manifest.replace('"c1"', '"c9"') });
  expect((await demo.cliJson('check')).findings[0].message).toContain('edited after it was frozen');
});

const labelled = (input) =>
  range(12).map((n) => ({ ...extra, id: `l${n}`, input: input(n), expected: n % 2 ? 'spam' : 'ham' }));

test.each([
  [['provenance'], [{ ...extra, provenance: undefined }], 'no `provenance.source`'],
  [['quick', 'few'], [{ ...extra, category: 'lonely' }], 'lonely has no `quick` case'],
  [
    ['shortcut'],
    labelled((n) => `${'pad '.repeat(n)}${n % 2 ? 'winner' : `hello${n}`}`),
    'the word "winner" alone predicts',
  ],
  [['shortcut'], labelled((n) => `w${n}`.repeat(n % 2 ? 90 : 1)), 'input length'],
])('the warning %j leaves the exit code alone', async (expected, more, words) => {
  const { code, findings } = await planted(more).cliJson('check');
  expect([code, [...new Set(findings.map(({ rule }) => rule))], findings.map(({ message }) => message).join()]).toEqual(
    [0, expected, expect.stringContaining(words)],
  );
});

test('the index finds a near copy exactly where comparing all pairs would', () => {
  const texts = fc.array(fc.array(fc.constantFrom(...'abc'), { minLength: 1, maxLength: 9 }), { maxLength: 8 });
  const shingles = (words) => new Set([...words, ...words.slice(1).map((word, n) => words[n] + word)]);
  const alike = (a, b) => [...a].filter((each) => b.has(each)).length / new Set([...a, ...b]).size >= NEAR;
  fc.assert(
    fc.property(texts, texts, (probes, others) => {
      expect(nearCopies(probes, others).map(Boolean)).toEqual(
        probes.map((probe) => others.some((other) => alike(shingles(probe), shingles(other)))),
      );
    }),
    { numRuns: 1000 },
  );
});
