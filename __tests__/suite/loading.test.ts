import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { buildManifest } from '../../src/dataset/manifest.js';
import { ConfigError } from '../../src/io/errors.js';
import { openSuite } from '../../src/pipeline/plan/open-suite.js';
import { csvRows } from '../../src/suite/csv-rows.js';
import { parseDocument } from '../../src/suite/documents.js';
import { echo, lines, messages, project, range, suite } from '../support/project.js';

const withCases = (name, content, cases = name) => suite(echo, { cases }, { [`evals/${name}`]: content });
const load = (...given) => openSuite(withCases(...given).path('evals'));

const rows = [
  { id: '007', input: 'Größe, "groß"; 2', expected: '007', quick: true },
  { id: 'b', input: 'two\nlines', expected: '18' },
];
const csv = 'id,input,expected,quick\n007,"Größe, ""groß""; 2",007,true\nb,"two\nlines",18,\n';

test.each([
  ['JSON', 'c.json', JSON.stringify(rows, null, 1), [2, 8]],
  [
    'YAML',
    'c.yml',
    `- id: 007\n  input: 'Größe, "groß"; 2'\n  expected: 007\n  quick: true\n- { expected: 18, id: b, input: "two\\nlines" }`,
    [1, 5],
  ],
  [
    'JSON Lines in another order, with a byte-order mark and blank lines',
    'c.jsonl',
    `\ufeff\r\n${lines(rows.toReversed()).replaceAll('\n', '\r\n\r\n')}`,
    [2, 4],
  ],
  ['CSV', 'c.csv', csv, [2, 3]],
  ['CSV with a byte-order mark and Windows line endings', 'c.csv', `\ufeff${csv.replaceAll('\n', '\r\n')}`, [2, 3]],
  [
    'CSV with a title, semicolons, other letter case and empty rows',
    'c.csv',
    'My cases;;;\n\nID;Input;EXPECTED;Quick\n;;;\n007;"Größe, ""groß""; 2";007;TRUE\nb;"two\nlines";18;\n;;;\n',
    [5, 6],
  ],
])('%s gives the same dataset, and each case its line', (_, name, content, at) => {
  const loaded = load(name, content);
  expect(buildManifest(loaded).sha256).toBe(buildManifest(load('c.jsonl', lines(rows))).sha256);
  expect(loaded.cases.map(({ line }) => line)).toEqual(at);
});

const bomb = `a: &a [x, x, x, x, x, x, x, x, x]\n${range(12)
  .map((n) => `k${n}: &k${n} [${Array(9).fill(n ? `*k${n - 1}` : '*a')}]`)
  .join('\n')}`;

test.each([
  ['c.jsonl', `${lines(rows)}{"input": oops}\n`, 'c.jsonl:3: this is not valid JSON'],
  ['c.jsonl', JSON.stringify(rows, null, 2), 'belongs in a .json file'],
  ['c.json', '```json\n[]\n```', 'Remove the Markdown code fence'],
  ['c.yml', '```yaml\n- input: a\n```', 'Remove the Markdown code fence'],
  ['c.yml', '- id: a\n\tinput: b\n', 'not a tab'],
  ['c.yml', '- id:\u00a0a\n  input: b\n', 'no-break space'],
  [
    'c.jsonl',
    lines([rows[0], { input: 'x', expcted: 'y' }]),
    'c.jsonl:2: unknown key "expcted". Did you mean "expected"?',
  ],
  ['c.jsonl', lines([rows[0], rows[0]]), 'c.jsonl:2: the id "007" is also that of'],
  ['c.jsonl', lines([{ expected: 'x' }]), 'has no `input`'],
  ['c.jsonl', '\n', 'the file has no rows'],
  ['c.jsonl', 'version https://git-lfs.github.com/spec/v1\noid sha256:0\n', 'Git LFS pointer'],
  ['c.jsonl', Buffer.from(`\ufeff${lines(rows)}`, 'utf16le'), 'not UTF-8'],
  ['c.jsonl', `{"input": ${'['.repeat(100_000)}`, 'nested more than 100 levels'],
  ['c.yml', '- input: a\n  expected: a\n  asserts: []', 'c.yml:3: unknown key "asserts"'],
  ['c.yml', '<<<<<<< HEAD\n- input: a\n=======\n>>>>>>> b\n', 'merge-conflict markers'],
  ['c.yml', bomb, 'aliases'],
  ['c.yml', 'x'.repeat(9 << 20), 'over the limit of 8 MB'],
  ['c.csv', 'input,expected\nq,contains:Paris\n', 'c.csv:2: expected: "contains:…" is a promptfoo-style assertion'],
  [
    'c.csv',
    'input,expected,category\nq,a,refunds\nr,a,Refunds.\n',
    'c.csv:3: the category "Refunds." is spelt "refunds"',
  ],
  ['c.csv', 'input,expcted\nq,a\n', 'Did you mean "expected"?'],
  ['c.csv', 'input,expected\nq,a,b\n', 'c.csv:2: the row has more cells'],
])('bad input in %s is refused with its place and cause (%#)', (name, content, words) => {
  expect(() => load(name, content)).toThrow(words);
});

test('one file that fails to load makes the whole run an error, with exit 2 and a results.json', async () => {
  const demo = suite(
    echo,
    { cases: 'cases/*.jsonl' },
    { 'evals/cases/a.jsonl': lines(rows), 'evals/cases/b.jsonl': '{' },
  );
  expect((await demo.cli('run')).code).toBe(2);
  expect(demo.json('.agent-evals/latest/results.json')).toMatchObject({
    verdict: 'error',
    findings: [{ rule: 'config', file: 'evals/cases/b.jsonl', line: 1 }],
  });
});

test('fields map a foreign file, and its other keys become metadata', () => {
  const fields = { category: 'categoria', input: 'q.text', expected: 'answer', environment: '.' };
  const row = { categoria: 'k', q: { text: 'x' }, answer: 'y', level: 3 };
  expect(load('c.jsonl', lines([row]), { path: 'c.jsonl', fields }).cases).toMatchObject([
    { category: 'k', input: 'x', expected: 'y', environment: row, metadata: { level: 3 } },
  ]);
});

test('skill files load in each of their shapes', () => {
  const cases = ['routes.yml', 'skill/evals.json', { path: 'triggers.json', skill: 'pdf' }];
  const demo = suite(
    echo,
    { cases, graders: [] },
    {
      'evals/routes.yml': { skill: 'review', positives: ['look'], negatives: ['write'] },
      'evals/skill/evals.json': { skill_name: 'pdf', evals: [{ id: 1, prompt: 'p', expectations: ['a', 'b'] }] },
      'evals/triggers.json': [{ query: 'look', should_trigger: false }],
    },
  );
  const loaded = openSuite(demo.path('evals')).cases;
  expect(loaded.map(({ graders }) => graders.map(({ type, not }) => (not ? `not ${type}` : type)))).toEqual([
    ['skill'],
    ['not skill'],
    ['judge', 'judge'],
    ['not skill'],
  ]);
  expect(loaded[2].id).toBe('pdf/1');
});

test.each([
  ['floor: 85', 'thresholds.yml:1: floor: 85 is not a share; write 85% or 0.85'],
  ['mode: evidence\ntolerence: 1%', 'thresholds.yml:2: unknown key "tolerence". Did you mean "tolerance"?'],
  ['categories: { defualt: { floor: 1 } }', 'Did you mean "default"?'],
  ['quarantine: [b]', 'no case has the id "b"'],
  ['criteria: { contians: { floor: 1 } }', 'Did you mean "contains"?'],
])('the thresholds %j are an error', async (thresholds, words) => {
  const results = await suite(echo, {}, { 'evals/thresholds.yml': thresholds }).run();
  expect([results.verdict, messages(results)]).toEqual(['error', expect.stringContaining(words)]);
});

describe('selection', () => {
  const cases = [
    { id: 'plain' },
    { id: 'quick', quick: true, tags: ['smoke'] },
    { id: 'critical', critical: true, bank: 'dev' },
    { id: 'floored', category: 'strict' },
    { id: 'safe', graders: [{ type: 'contains', value: 'z', not: true, safety: true }] },
    { id: 'held', holdout: true, quick: true, tags: ['smoke'] },
    { id: 'hard', bank: 'challenge' },
    { id: 'off', excluded: 'not ready', quick: true },
  ].map((item) => ({ input: 'x', expected: 'x', ...item }));
  const dry = (flags) =>
    suite(echo, { cases }, { 'evals/thresholds.yml': 'categories: { strict: { floor: 1 } }' }).cliJson(
      `run --dry-run ${flags}`,
    );

  test.each([
    ['--subset full', 'plain quick critical floored safe'],
    ['--subset quick', 'quick critical floored safe'],
    ['--subset release', 'plain quick critical floored safe held'],
    ['--subset challenge', 'hard'],
    ['--subset smoke', 'quick'],
    ['--category strict', 'floored'],
    ['--case plain --case hard', 'plain hard'],
  ])('%s takes %s', async (flags, ids) => {
    expect((await dry(flags)).cases.map(({ id }) => id).join(' ')).toBe(ids);
  });

  test.each([
    ['--subset smok', 'Did you mean "smoke"?'],
    ['--category strct', 'Did you mean "strict"?'],
    ['--case off', 'is excluded: not ready'],
    ['--subset challenge --category strict', 'no case is selected'],
    ['--trials 0', 'trials'],
  ])('%s is an error that names what exists', async (flags, words) => {
    const result = await dry(flags);
    expect([result.code, messages(result)]).toEqual([2, expect.stringContaining(words)]);
  });

  test('a glob that matches nothing, and a suite that is not there, are errors', async () => {
    expect(messages(await withCases('cases.jsonl', lines(rows), 'case/*.jsonl').run())).toContain(
      'Beside the suite there are: cases.jsonl',
    );
    expect(messages(await project().run())).toContain('there is no suite');
  });

  test('quick is full where no case is marked, and says so', async () => {
    expect((await suite(echo).run({ subset: 'quick' })).run.notes).toEqual([
      expect.stringContaining('No case is marked `quick`'),
    ]);
  });
});

test('any text survives a CSV cell, with any separator', () => {
  const cell = fc.string({ unit: fc.constantFrom(...'ab ,;"\n\t|é'), minLength: 1 });
  fc.assert(
    fc.property(
      fc.array(fc.tuple(cell, cell), { minLength: 1 }),
      fc.constantFrom(',', ';', '\t'),
      (pairs, separator) => {
        const text = [['input', 'expected'], ...pairs]
          .map((row) => row.map((value) => `"${value.replaceAll('"', '""')}"`).join(separator))
          .join('\n');
        expect(
          csvRows(text, 'c.csv', { columns: ['input', 'expected'] }).map(({ value }) => [value.input, value.expected]),
        ).toEqual(pairs);
      },
    ),
  );
});

test('any text is either parsed or refused with its file', () => {
  fc.assert(
    fc.property(
      fc.string({ unit: fc.constantFrom(...'a1 :-,"{}[]&*!|>#\n\t') }),
      fc.constantFrom('f.yml', 'f.json'),
      (text, file) => {
        try {
          expect(parseDocument(text, file).at().file).toBe(file);
        } catch (error) {
          expect(error).toBeInstanceOf(ConfigError);
        }
      },
    ),
    { numRuns: 1000 },
  );
});
