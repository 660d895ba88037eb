import fc from 'fast-check';
import { expect, test } from 'vitest';
import { lastNumeral, toNumber } from '../../src/graders/numerals.js';
import { echo, firstTrial, lines, messages, project, suite } from '../support/project.js';

/** Runs a grader, through the loader and the run, on one recorded reply. */
const graded = (graders, reply, more = {}) =>
  project({
    'evals/evals.yml': {
      agent: { recorded: 'replies.jsonl' },
      cases: [{ id: 'a', input: 'question', graders: [graders].flat(), ...more }],
    },
    'evals/replies.jsonl': lines([{ id: 'a', ...(typeof reply === 'string' ? { output: reply } : reply) }]),
  }).run();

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
