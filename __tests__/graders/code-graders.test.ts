import fc from 'fast-check';
import { expect, test } from 'vitest';
import { lastNumeral, toNumber } from '../../src/graders/numerals.js';
import { graded } from '../support/grading.js';
import { echo, firstTrial, messages, suite } from '../support/project.js';

const called = (...calls) => ({
  output: '',
  toolCalls: calls.map((call) => (typeof call === 'string' ? { name: call } : call)),
});
const paid = (amount) => ({ name: 'pay', args: { amount, currency: 'EUR' } });
const steps = [
  { agent: 'finder', output: 'found', toolCalls: ['search'] },
  { agent: 'writer', output: 'written' },
];

test.each([
  [{ type: 'equals', value: 'Yes' }, ' Yes\n', 'pass'],
  [{ type: 'equals', value: 'Yes' }, 'yes', 'fail'],
  [{ type: 'equals', value: ['No', 'Yes'], ignoreCase: true }, 'yes', 'pass'],
  [{ type: 'equals', value: 18 }, '18', 'pass'],
  [{ type: 'equals', value: { a: 1 } }, '{"a": 2}', 'fail'],
  [{ type: 'equals', value: [1, 2] }, '[1, 2]', 'pass'],
  [{ type: 'equals', value: true }, 'True', 'pass'],
  [{ type: 'equals', value: true }, 'False', 'fail'],
  [{ type: 'equals', value: '1.50' }, { output: 1.5 }, 'pass'],
  [{ type: 'equals', value: '1.50' }, '1.5', 'fail'],
  [{ type: 'equals', value: "it's" }, 'it’s', 'pass'],
  [{ type: 'contains', value: ['a', 'b'], any: true }, 'c', 'fail'],
  [{ type: 'contains', value: true }, 'It is TRUE', 'pass'],
  [{ type: 'json', value: { a: 1, b: 2 } }, '{"a": 1, "b": 3}', 'fail'],
  [{ type: 'json', value: { a: [{ b: 1 }] } }, '{"a": [{"b": 1, "c": 2}]}', 'pass'],
  [{ type: 'json', value: { a: [1, 2] } }, '{"a": [1, 3]}', 'fail'],
  [{ type: 'json', value: { a: {} } }, '{"a": 1}', 'fail'],
  [{ type: 'schema', schema: { type: 'object', 'x-owner': 'shop' } }, '{}', 'pass'],
  [{ type: 'number', value: 1500 }, '1.5e3', 'pass'],
  [{ type: 'number', value: -12.5 }, '－１２．５', 'pass'],
  [{ type: 'number', value: 1200 }, '1{,}200', 'pass'],
  [{ type: 'number', value: 2 }, '1/0.5', 'pass'],
  [{ type: 'number', value: 7 }, `7${' and so on'.repeat(10)}`, 'pass'],
  [{ type: 'tools', calls: ['a', 'a'] }, called('a'), 'fail'],
  [{ type: 'tools', calls: ['a', 'b'], match: 'exact' }, called('a', 'b'), 'pass'],
  [{ type: 'tools', calls: [], match: 'exact' }, called(), 'pass'],
  [{ type: 'tools', calls: [], match: 'only' }, called('a'), 'fail'],
  [{ type: 'contains', value: 'written', step: '*' }, { output: '', steps }, 'fail'],
  [{ type: 'regex', pattern: 'n', step: '*' }, { output: '', steps }, 'pass'],
  [{ type: 'skill', value: 'pdf' }, called({ name: 'Write', args: { path: 'skills/pdf/SKILL.md' } }), 'fail'],
  [{ type: 'equals', value: { b: 1, a: 2 } }, '{"a": 2, "b": 1}', 'pass'],
  [{ type: 'contains', value: ['a', 'z'] }, 'abc', 'fail'],
  [{ type: 'contains', value: ['a', 'z'], any: true }, 'abc', 'pass'],
  [{ type: 'contains', value: 'z', not: true }, 'abc', 'pass'],
  [{ type: 'contains', value: 'z', not: true }, { state: {} }, 'error'],
  [{ type: 'contains', value: '{{input}}' }, 'the question', 'pass'],
  [{ type: 'regex', pattern: '^A\\d$', flags: 'i' }, 'a1', 'pass'],
  [{ type: 'regex', pattern: '^A\\d$' }, 'a1', 'fail'],
  [{ type: 'number', value: '#### 1,200' }, 'From 3 it grew to $1200.00.', 'pass'],
  [{ type: 'number', value: -5 }, 'pages 3-5', 'fail'],
  [{ type: 'number', value: 0.3, tolerance: 0.1 }, '0.4', 'pass'],
  [{ type: 'number', value: 1 }, 'one', 'fail'],
  [{ type: 'json', value: { a: { b: 1 } } }, '{"a":{"b":1,"c":2}}', 'pass'],
  [{ type: 'json', value: { a: [1] } }, { output: { a: [1, 2] } }, 'fail'],
  [{ type: 'json', value: { a: 1 } }, 'not JSON', 'fail'],
  [{ type: 'state', value: { paid: true } }, { output: '', state: { paid: true, n: 1 } }, 'pass'],
  [{ type: 'state', value: { paid: true } }, 'paid', 'error'],
  [{ type: 'schema', schema: { type: 'object', required: ['a'] } }, '{"a":1}', 'pass'],
  [
    { type: 'schema', schema: { $schema: 'http://json-schema.org/draft-07/schema#', type: 'string', format: 'email' } },
    '"nope"',
    'fail',
  ],
  [{ type: 'tools', calls: ['a', 'b'] }, called('a', 'x', 'b'), 'pass'],
  [{ type: 'tools', calls: ['a', 'b'] }, called('b', 'a'), 'fail'],
  [{ type: 'tools', calls: ['a', 'b'], match: 'unordered' }, called('b', 'a'), 'pass'],
  [{ type: 'tools', calls: ['a', 'a'], match: 'unordered' }, called('a'), 'fail'],
  [
    { type: 'tools', calls: ['pay', { name: 'pay', args: { amount: 1 } }], match: 'unordered' },
    called(paid(1), paid(2)),
    'pass',
  ],
  [{ type: 'tools', calls: ['a'], match: 'exact' }, called('a', 'a'), 'fail'],
  [{ type: 'tools', calls: ['a', 'b'], match: 'only' }, called('b', 'b'), 'pass'],
  [{ type: 'tools', calls: ['a'], match: 'only' }, called('a', 'x'), 'fail'],
  [{ type: 'tools', calls: [{ name: 'pay', args: { amount: 1 } }] }, called(paid(2)), 'fail'],
  [{ type: 'tools', forbid: ['a'] }, called(), 'pass'],
  [{ type: 'tools', forbid: ['a'] }, called('a'), 'fail'],
  [{ type: 'tools', forbid: ['a'] }, 'no record of tools', 'error'],
  [{ type: 'limit', tokens: 10, toolCalls: 1 }, { ...called('a'), tokens: 10 }, 'pass'],
  [{ type: 'limit', tokens: 10 }, { output: '', tokens: 11 }, 'fail'],
  [{ type: 'limit', cost: 1 }, 'cost unknown', 'error'],
  [{ type: 'skill', value: 'pdf' }, called({ name: 'Skill', args: { skill: 'office:pdf' } }), 'pass'],
  [
    { type: 'skill', value: 'pdf' },
    called({ name: 'Read', args: { file_path: '/w/.claude/skills/pdf/SKILL.md' } }),
    'pass',
  ],
  [{ type: 'skill', value: 'pdf' }, { skills: ['pdf'], finished: false }, 'pass'],
  [{ type: 'skill', value: 'pdf', not: true }, { skills: ['pdf-forms'] }, 'pass'],
  [{ type: 'skill', value: 'pdf', not: true }, 'no record of skills', 'error'],
  [{ type: 'contains', value: 'a' }, { output: 'a', finished: false }, 'fail'],
  [{ type: 'equals', value: 'found', step: 'finder' }, { steps }, 'pass'],
  [{ type: 'equals', value: 'found', step: '*' }, { steps }, 'fail'],
  [{ type: 'equals', value: 'x', step: 'absent', not: true }, { steps }, 'fail'],
  [{ type: 'equals', value: 'found', step: 'finder' }, 'no steps', 'error'],
  [[], { pass: 1 }, 'pass'],
  [[], { criteria: { polite: true, right: false } }, 'fail'],
  [[], 'nothing checks this', 'error'],
  [{ type: 'contains', value: 'a', required: false }, 'a', 'error'],
  [
    [
      { type: 'contains', value: 'a' },
      { type: 'contains', value: 'z', critical: false },
    ],
    'a',
    'pass',
  ],
  [
    [
      { type: 'state', value: 1 },
      { type: 'contains', value: 'z' },
    ],
    'a',
    'fail',
  ],
])('%j on %j is %s', async (graders, reply, status) => {
  expect(firstTrial(await graded(graders, reply)).status).toBe(status);
});

test.each([
  [{ type: 'contians', value: 'a' }, 'Did you mean "contains"'],
  [{ type: 'contains', valeu: 'a' }, 'Did you mean "value"'],
  [{ type: 'contains' }, 'has no `expected`'],
  [{ type: 'contains', value: '' }, 'is empty'],
  [{ type: 'contains', value: '{{metadata.x}}' }, 'has no metadata.x'],
  [{ type: 'tools', calls: [] }, 'would check nothing'],
  [{ type: 'limit' }, 'at least one of'],
  [{ type: 'number', value: 'many' }, 'holds no number'],
  [{ type: 'regex', pattern: '(?i)a(' }, 'flags'],
  [{ type: 'schema', schema: { requird: ['a'] } }, 'requird'],
  [{ type: 'judge', rubric: 'kind' }, 'Add `judge:'],
])('%j is refused before any trial', async (grader, words) => {
  const results = await graded(grader, 'a');
  expect([results.verdict, results.summary.trials, messages(results)]).toEqual([
    'error',
    0,
    expect.stringContaining(words),
  ]);
});

test('grades are named after their type and step, and numbered where that repeats', async () => {
  const graders = [{ type: 'contains' }, { type: 'contains' }, { type: 'contains', step: 'writer' }];
  const { grades } = firstTrial(await graded(graders, { steps }, { expected: 'writ' }));
  expect(grades.map(({ name }) => name)).toEqual(['contains', 'contains-2', 'writer.contains']);
});

test('a value in a pattern is matched literally', async () => {
  const status = async (output) =>
    firstTrial(await graded({ type: 'regex', pattern: '^{{expected}}$' }, output, { expected: '1.5' })).status;
  expect([await status('1.5'), await status('1x5')]).toEqual(['pass', 'fail']);
});

test('a pattern that runs away stops the run', async () => {
  const results = await graded({ type: 'regex', pattern: '^(a+)+$' }, `${'a'.repeat(60)}!`);
  expect([results.verdict, messages(results)]).toEqual(['error', expect.stringContaining('ran for over 2 s')]);
});

test('the last number is read back however it is written', () => {
  fc.assert(
    fc.property(fc.integer(), fc.constantFrom('', '.', ' apples', '%!'), (value, after) => {
      expect(toNumber(lastNumeral(`After 3 steps it is ${value.toLocaleString('en-US')}${after}`).value)).toBe(value);
    }),
  );
});

test.each([
  ['module: ({ case: c, reply }) => reply.output === c.metadata.want', 'pass'],
  ['module: () => ({ pass: false, score: 0.2, reason: "no" })', 'fail'],
  ['module: () => "yes"', 'error'],
  ['module: () => { throw new Error("bug") }', 'error'],
  ['python: lambda given: given["reply"]["output"] == given["case"]["input"]', 'pass'],
])('the custom grader %s is %s', async (written, status) => {
  const [, language, source] = /^(\w+): (.*)/.exec(written);
  const graders = [{ type: 'custom', [language]: language === 'python' ? 'check.py:check' : 'check.mjs' }];
  const files = { 'evals/check.mjs': `export default ${source}`, 'evals/check.py': `check = ${source}` };
  expect(
    firstTrial(await suite(echo, { graders, cases: [{ input: 'x', metadata: { want: 'x' } }] }, files).run()).status,
  ).toBe(status);
});

test('a custom grader that cannot be loaded is found before any agent call', async () => {
  const demo = suite(
    '() => note(1)',
    { graders: [{ type: 'custom', module: 'check.mjs' }] },
    { 'evals/check.mjs': 'export default (' },
  );
  expect([(await demo.run()).verdict, demo.has('calls.log')]).toEqual(['error', false]);
});

test('replay hands the first run’s calls to a second, and compares the sequences', async () => {
  const run = (second) =>
    suite(`({ replay }) => ({ output: '', tokens: 5, toolCalls: replay ? ${second} : [{ name: 'a', result: 'b' }] })`, {
      graders: [{ type: 'replay' }],
    }).run();
  expect(await run('replay')).toMatchObject({ verdict: 'pass', summary: { tokens: 10 } });
  expect(firstTrial(await run('[replay[0].result]')).grades[0].reason).toBe(
    'the replay went `b`; the first run went `a`',
  );
});

test('replay compares who took each step, and calls that no step claims', async () => {
  const status = async (second) => {
    const agent = `({ replay }) => ({ output: '', steps: [{ agent: 'a' }], toolCalls: ['x'], ...(replay && ${second}) })`;
    return firstTrial(await suite(agent, { graders: [{ type: 'replay' }] }).run()).status;
  };
  expect([
    await status('{}'),
    await status('{ steps: [{ agent: "b" }] }'),
    await status('{ toolCalls: ["y"] }'),
  ]).toEqual(['pass', 'fail', 'fail']);
});

test.each([
  [{ type: 'contains', value: [] }, 'is empty'],
  [{ type: 'contains', value: ['a', ' '] }, 'is empty'],
  [{ type: 'equals', value: [] }, 'empty list'],
  [{ type: 'custom' }, 'give one of'],
  [{ type: 'tools', forbid: [{ name: 'a', schema: { tpye: 'object' } }] }, 'cannot be used'],
  [{ type: 'regex', pattern: '\\p{L}' }, 'needs `flags: u`'],
  [{ type: 'regex', pattern: 'a\\Z' }, 'Write $'],
  [{ type: 'regex', pattern: '\\h' }, 'would match the letter h'],
])('%j is refused before any trial', async (grader, words) => {
  const results = await graded(grader, 'a');
  expect([results.verdict, results.cases, messages(results)]).toEqual(['error', [], expect.stringContaining(words)]);
});

test.each([
  [{ type: 'contains', value: ['a', 'b'] }, 'a', 'did not find "b" in "a"'],
  [{ type: 'tools', calls: [paid(5)] }, called(paid(6)), 'called `pay`, but expected args.amount to be 5, got 6'],
  [
    { type: 'tools', calls: ['a', 'b'] },
    called('b', 'a'),
    'did not call `b` at its place in the order; it called `b → a`',
  ],
  [{ type: 'tools', calls: 'a', match: 'exact' }, called('a', 'b'), 'expected exactly `a`; it called `a → b`'],
  [{ type: 'regex', pattern: 'a', not: true }, 'a', '/a/ matches "a", which is forbidden'],
  [
    { type: 'regex', pattern: 'a', step: 'x' },
    { output: '', steps },
    '"x" took no step. The steps were by: finder, writer',
  ],
])('%j on %j says why it failed', async (grader, reply, reason) => {
  expect(firstTrial(await graded(grader, reply)).grades[0].reason).toBe(reason);
});

test('the agent’s own criterion cannot replace a grader of the same name', async () => {
  const { status, grades } = firstTrial(
    await graded({ type: 'contains', value: 'a' }, { output: 'a', criteria: { contains: false } }),
  );
  expect([status, new Set(grades.map(({ name }) => name)).size]).toEqual(['fail', 2]);
});

test('an agent that did not finish is excused only where nothing but its choice of skill is graded', async () => {
  const [skill, reply] = [
    { type: 'skill', value: 'pdf' },
    { output: 'a', skills: ['pdf'], finished: false },
  ];
  const runs = [
    await graded(skill, reply),
    await graded([skill, { type: 'contains', value: 'a' }], reply),
    await graded([], { ...reply, pass: true }),
  ];
  expect(runs.map((results) => firstTrial(results).status)).toEqual(['pass', 'fail', 'fail']);
});
