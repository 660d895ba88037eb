import fc from 'fast-check';
import { expect, test } from 'vitest';
import { openSuite } from '../../src/pipeline/plan/open-suite.js';
import { echo, firstTrial, lines, messages, project, suite, testOnPosix } from '../support/project.js';

/** The status of each `[grader, output]`, from one run. */
async function statuses(rows) {
  const { cases } = await project({
    'evals/evals.yml': { agent: { recorded: 'r.jsonl' }, cases: 'c.jsonl' },
    'evals/c.jsonl': lines(rows.map(([grader], id) => ({ id, graders: [grader] }))),
    'evals/r.jsonl': lines(rows.map(([, output], id) => ({ id, ...(output.toolCalls ? output : { output }) }))),
  }).run();
  return cases.map(({ trials }, index) => [...rows[index].slice(0, 2), trials[0].status]);
}

const number = (value, more?) => ({ type: 'number', value, ...more });

test('a number is read whole and by its value, and an ambiguous one never passes by accident', async () => {
  const rows = [
    [number(0.75), 'It is 3/4.', 'pass'],
    [number('\\dfrac{6}{8}'), '$\\frac34$', 'pass'],
    [number(-1.5), '\\boxed{-1\\frac{1}{2}}', 'pass'],
    [number(2.5), '2½ cups', 'pass'],
    [number(1 / 3), '1/3', 'pass'],
    [number(0.5), 'about .5', 'pass'],
    [number(1234567), "CHF 1'234'567", 'pass'],
    [number('2,5'), 'Es sind 2,5 kg', 'pass'],
    [number('\\frac{\\pi}{4}'), 'so \\frac{\\pi}{4}', 'pass'],
    [number(5), '2,5', 'fail'],
    [number(25), '2,5', 'fail'],
    [number(5, { not: true }), '2,5', 'error'],
    [number(250), '7 250', 'fail'],
    [number(30), 'at 3:30', 'fail'],
    [number(3), '10^{3}', 'fail'],
    [number(2), '\\sqrt{2}', 'fail'],
    [number(2), '2\\pi', 'fail'],
    [number(4), '\\frac{\\pi}{4}', 'fail'],
    [number('\\frac{\\sqrt{3}}{2}'), '\\frac{\\sqrt{5}}{2}', 'fail'],
    [number(2024), '12/25/2024', 'fail'],
    [number(1.2), 'version 1.2.3', 'fail'],
    [number(1), '1/0', 'fail'],
    [number(1), '1'.repeat(5000), 'fail'],
  ];
  expect(await statuses(rows)).toEqual(rows);
});

test('a fraction passes for every spelling of its value, and for no other value', async () => {
  const spell = fc.constantFrom(
    (a, b) => `${a}/${b}`,
    (a, b) => `\\frac{${a}}{${b}}`,
    (a, b) => `\\boxed{\\dfrac{${2 * a}}{${2 * b}}}`,
  );
  const small = fc.integer({ min: 1, max: 999 });
  const rows = fc
    .sample(fc.tuple(spell, spell, fc.integer({ min: -999, max: 999 }), small, fc.constantFrom(0, 1)), { numRuns: 300 })
    .map(([wanted, given, a, b, error]) => [
      number(wanted(a, b)),
      `After 2 steps: ${given(a + error, b)}.`,
      error ? 'fail' : 'pass',
    ]);
  expect(await statuses(rows)).toEqual(rows);
});

test('the output is matched as it is or folded, and the value is never folded', async () => {
  const rows = [
    [{ type: 'contains', value: "can't" }, 'can’t', 'pass'],
    [{ type: 'contains', value: "can't", exact: true }, 'can’t', 'fail'],
    [{ type: 'contains', value: '’', not: true }, "can't", 'pass'],
    [{ type: 'contains', value: '’', not: true }, 'can’t', 'fail'],
    [{ type: 'contains', value: 'voucher', not: true }, 'vou\u200bcher', 'fail'],
    [{ type: 'regex', pattern: "can't", not: true }, 'can’t', 'fail'],
    [{ type: 'regex', pattern: '^[^’]*$' }, 'can’t', 'fail'],
    [{ type: 'regex', pattern: '^[\\x00-\\x7f]*$' }, 'can’t', 'fail'],
  ];
  expect(await statuses(rows)).toEqual(rows);
});

test('tool names may be globs, and arguments may be checked against a schema', async () => {
  const refund = (args) => ({ toolCalls: [{ name: 'issue.refund', args }] });
  const small = { type: 'tools', calls: [{ name: 'issue*', schema: { properties: { amount: { maximum: 50 } } } }] };
  const large = {
    type: 'tools',
    forbid: [{ name: '*', schema: { required: ['amount'], properties: { amount: { minimum: 51 } } } }],
  };
  const rows = [
    [small, refund({ amount: 50 }), 'pass'],
    [small, refund({ amount: 51 }), 'fail'],
    [small, refund("{'amount': 51}"), 'error'],
    [large, refund({ amount: 50 }), 'pass'],
    [large, refund({ amount: 51 }), 'fail'],
    [{ type: 'tools', forbid: 'issue?refund' }, refund({}), 'fail'],
    [{ type: 'tools', forbid: 'iss.e*' }, refund({}), 'pass'],
    [
      { type: 'tools', forbid: { name: '*', args: { id: '12345678901234567891' } } },
      refund('{"id": 12345678901234567891}'),
      'fail',
    ],
    [
      { type: 'schema', schema: { oneOf: [{ type: 'object' }], discriminator: { propertyName: 'kind' } } },
      '{}',
      'pass',
    ],
  ];
  expect(await statuses(rows)).toEqual(rows);
});

test.each([
  [{ type: 'contains', value: ['a', 'b'], not: true, safety: true }, 'error', 'Add `any: true`'],
  [{ type: 'contains', critical: true }, 'pass', 'write `safety: true`'],
  [{ type: 'contains', value: '{{name}}', not: true }, 'pass', '{{name}} is taken as plain text'],
  [{ type: 'regex', pattern: '[[:digit:]]' }, 'error', 'no classes'],
  [{ type: 'tools', forbid: 'wipe, drop' }, 'error', 'is not one tool’s name'],
])('%j gives %s, and says why it may not check what was meant', async (grader, verdict, words) => {
  const results = await suite(echo, { graders: [grader] }).run();
  expect([results.verdict, messages(results)]).toEqual([verdict, expect.stringContaining(words)]);
});

const load = (cases, files) => openSuite(suite(echo, { cases, graders: [] }, files).path('evals'));

test('JSON keeps the spelling of numbers that are text, and may have comment lines', () => {
  const text =
    '// Prices\n[{"input": {"id": 12345678901234567891, "n": 1.50}, "a": 19.90, "graders": [{"type": "contains", "value": [3.10]}]},\n{"input": "b", "a": 18.0}]';
  expect(load({ path: 'c.json', fields: { expected: 'a' } }, { 'evals/c.json': text }).cases).toMatchObject([
    {
      input: { id: '12345678901234567891', n: 1.5 },
      expected: '19.90',
      graders: [{ options: { value: ['3.10'] } }],
      line: 2,
    },
    { expected: 18 },
  ]);
});

test('the agent is not given an answer that stands inside its input', () => {
  const files = { 'evals/c.jsonl': lines([{ vars: { q: 'Why?', answer: 'So.' } }]) };
  expect(load({ path: 'c.jsonl', fields: { input: 'vars', expected: 'vars.answer' } }, files).cases[0].input).toEqual({
    q: 'Why?',
  });
});

test('stray quotes that merge CSV rows are named, and a hint is given only for a near miss', () => {
  const { warnings } = load('c.csv', {
    'evals/c.csv': 'id,input,expected\n1,"5 inch,a\n2,b,b\n3,6 inch",c\n4,"two\nlines",d\n',
  });
  expect(warnings).toMatchObject([{ line: 2, message: expect.stringContaining('lines 2 to 4 are read as one row') }]);
  expect(() => load([{ input: 'a', weather: 1 }], {})).toThrow(/unknown key "weather"\. Known/);
});

test('rows leads to a nested list of recorded replies', async () => {
  const files = { 'evals/r.json': { run: { rows: [{ id: 'a', output: 'hello' }] } } };
  for (const agent of [{ recorded: 'r.json', rows: 'run.rows' }, { recorded: { path: 'r.json', rows: 'run.rows' } }])
    expect((await suite(echo, { agent }, files).run()).verdict).toBe('pass');
});

test('a failed check keeps the start and the end of what it printed, with its line breaks', async () => {
  const source = `console.log('first\\n' + 'filler line\\n'.repeat(3000) + 'last'); process.exitCode = 1`;
  const demo = suite(echo, { graders: [{ type: 'shell', cmd: 'node check.cjs' }] }, { 'evals/check.cjs': source });
  expect(firstTrial(await demo.run()).grades[0].reason).toMatch(/: first\nfiller[^]*\n…\n[^]*\nlast$/);
});

testOnPosix('forbidden can look at removed lines, also those of a deleted file', async () => {
  const graders = ['added', 'removed', 'both'].map((which) => ({
    type: 'forbidden',
    pattern: 'test\\(',
    lines: which,
  }));
  const demo = suite(
    echo,
    { agent: { command: 'rm a.js' }, fixture: 'shop', graders },
    { 'evals/shop/a.js': 'test(1)\n' },
  );
  const reason = expect.stringContaining('(a.js: test(1))');
  expect(firstTrial(await demo.run()).grades).toMatchObject([{ pass: true }, { pass: false, reason }, { pass: false }]);
});
