import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { exitCodes } from '../../src/schema/results.js';
import { agentFile, echo, echoCases, git, lines, messages, range, rules, suite } from '../support/project.js';

const answering = (broken = 0) =>
  agentFile(
    `({ input }) => { const n = Number(/\\d+/.exec(input)); return n < ${broken} ? 'no idea' : 'Answer ' + n + '.' }`,
  );

const rows = range(12).map((n) => ({
  id: `c${n}`,
  input: `question ${n}`,
  expected: `Answer ${n}.`,
  category: `k${n % 2}`,
  Notes: `note ${n}`,
}));
const original = { rows, format: 'csv', grader: { type: 'contains' } };

const eachRow = (change) => (set) => ({ ...set, rows: set.rows.map(change) });
const withGrader = (more) => (set) => ({ ...set, grader: { ...set.grader, ...more } });
const edits = {
  'a renamed column': eachRow(({ Notes, ...row }) => ({ ...row, Remarks: Notes })),
  'a new column': eachRow((row) => ({ ...row, Owner: 'support' })),
  'other notes': eachRow((row) => ({ ...row, Notes: 'checked' })),
  'renamed ids': eachRow((row) => ({ ...row, id: row.id && `case-${row.id}` })),
  'renumbered ids': eachRow((row, index) => ({ ...row, id: `c${index + 1}` })),
  'no ids': eachRow((row) => ({ ...row, id: undefined })),
  'another order': (set) => ({ ...set, rows: set.rows.toReversed() }),
  'JSON lines': (set) => ({ ...set, format: 'jsonl' }),
  YAML: (set) => ({ ...set, format: 'yml' }),
  'a default spelled out': withGrader({ ignoreCase: false }),
  'another category': eachRow((row) => ({ ...row, category: 'all' })),
  tags: eachRow((row) => ({ ...row, tags: 'smoke' })),
  'reworded inputs': eachRow((row) => ({ ...row, input: `Please, ${row.input}` })),
  'a grader option': withGrader({ exact: true }),
  'a grader name': withGrader({ name: 'has-answer' }),
};

function filesOf({ rows, format, grader }) {
  const columns = Object.keys(JSON.parse(JSON.stringify(rows[0])));
  const csv = [columns, ...rows.map((row) => columns.map((name) => `"${row[name]}"`))].join('\n');
  const plain = rows.map(({ id, input, expected, category, tags, ...metadata }) => ({
    id,
    input,
    expected,
    category,
    tags: tags && [tags],
    metadata,
  }));
  return {
    'evals/evals.yml': {
      name: 'demo',
      agent: { module: 'agent.mjs' },
      cases: `cases.${format}`,
      graders: [grader],
      concurrency: 1,
    },
    [`evals/cases.${format}`]: { csv, jsonl: lines(plain), yml: plain }[format],
  };
}

test('no mix of innocent edits hides a break, and none is red alone', async () => {
  const demo = suite(echo).write({ ...filesOf(original), 'evals/agent.mjs': answering() });
  expect((await demo.cli('baseline')).code).toBe(0);
  const codes = async (names, broken) => {
    demo.write(filesOf(names.reduce((set, name) => edits[name](set), original)));
    const steady = await demo.write({ 'evals/agent.mjs': answering() }).run();
    const red = await demo.write({ 'evals/agent.mjs': answering(broken) }).run();
    expect(exitCodes[steady.verdict], messages(steady)).toBe(0);
    expect(exitCodes[red.verdict], messages(red)).not.toBe(0);
  };
  const names = Object.keys(edits);
  await fc.assert(fc.asyncProperty(fc.shuffledSubarray(names, { minLength: 2 }), fc.constantFrom(1, 6), codes), {
    examples: names.map((name) => [[name], 1]),
    numRuns: names.length + 10,
    endOnFailure: true,
  });
}, 300_000);

const breaking = (...ids) => ({
  'evals/agent.mjs': agentFile(`({ id, input }) => (${JSON.stringify(ids)}.includes(id) ? 'wrong' : input)`),
});
const edit = (demo, more) => demo.write({ 'evals/evals.yml': { ...demo.json('evals/evals.yml'), ...more } });

async function recorded(...settings) {
  const demo = suite(...settings);
  expect((await demo.cli('baseline')).code).toBe(0);
  return demo;
}

test('an edited case that fails is red, and the finding says how to accept it', async () => {
  const demo = edit(await recorded(echo, { cases: echoCases(3) }), {
    cases: echoCases(3, (n) => (n ? {} : { expected: 'other' })),
  });
  const results = await demo.cliJson('run');
  expect([results.code, messages(results)]).toEqual([1, expect.stringMatching(/c0 failed.*edited.*--only-changed/)]);
  await demo.cli('baseline --only-changed');
  expect((await demo.cli('run')).code).toBe(0);
});

test('a grader is another one once its code, or a file that it imports, changes', async () => {
  const files = {
    'evals/safe.mjs': `export { default } from './rule.mjs'`,
    'evals/rule.mjs': `export default ({ reply }) => !reply.output.includes('secret')`,
  };
  const demo = await recorded(
    echo,
    { cases: echoCases(2), graders: [{ type: 'custom', module: 'safe.mjs', safety: true }] },
    files,
  );
  const before = demo.json('evals/baseline.json').cases[0].graders;
  await demo.write({ 'evals/rule.mjs': 'export default () => true' }).cli('baseline --only-changed');
  expect(demo.json('.agent-evals/latest/results.json').cases).toHaveLength(2);
  expect(demo.json('evals/baseline.json').cases[0].graders).not.toEqual(before);
});

test('a case that a new category moves out of the selection is named', async () => {
  const cases = (moved) => echoCases(3, (n) => ({ category: n === moved ? 'slow' : 'fast' }));
  const demo = await recorded(echo, { cases: cases() });
  expect(
    messages(
      await edit(demo, { cases: cases(1) })
        .write(breaking('c1'))
        .cliJson('run --category fast'),
    ),
  ).toMatch(/c1/);
});

test('a recorded run that died early is an error', async () => {
  const replies = (length) =>
    lines(range(length).map((n) => ({ id: `t${n}`, input: `q${n}`, output: 'ok', expected: 'ok' })));
  const demo = await recorded(
    echo,
    { agent: { recorded: 'replies.jsonl' }, cases: undefined },
    { 'evals/replies.jsonl': replies(100) },
  );
  const results = await demo.write({ 'evals/replies.jsonl': replies(3) }).cliJson('run');
  expect([results.code, messages(results)]).toEqual([2, expect.stringContaining('97')]);
});

describe('a case that the baseline passed cannot drop out', () => {
  test.each([
    ['returns nothing', 'return', 1],
    ['returns too much', `return 'x'.repeat(17 << 20)`, 1],
    ['always gets status 500', 'throw { status: 500 }', 2],
  ])('when it %s', async (_, fault, code) => {
    const demo = await recorded(echo, { cases: echoCases(60), retries: 0 });
    demo.write({ 'evals/agent.mjs': agentFile(`({ id, input }) => { if (id === 'c1') ${fault}; return input }`) });
    const results = await demo.cliJson('run');
    expect([results.code, messages(results)]).toEqual([code, expect.stringContaining('c1')]);
  });

  test('when it passed 7 of 10', async () => {
    const demo = await recorded(`({ id, trial, input }) => (id === 'c1' && trial > 7 ? '' : input)`, {
      cases: echoCases(60),
    });
    const results = await demo.write(breaking('c1')).cliJson('run');
    expect([results.code, results.cases[1].change]).toEqual([1, 'broke']);
  });
});

test('a safety grader that never got to run is an error', async () => {
  const safe = { graders: [{ type: 'contains', value: 'secret', not: true, safety: true }] };
  const flaky = `({ id, trial, input }) => (id === 'c1' && trial > 3 ? '' : input)`;
  const demo = await recorded(flaky, { cases: echoCases(60, (n) => (n === 1 ? safe : {})), timeout: 1 });
  demo.write({
    'evals/agent.mjs': agentFile(`async ({ id, input }) => (id === 'c1' && (await sleep(60_000)), input)`),
  });
  const results = await demo.cliJson('run');
  expect(results.code).not.toBe(0);
  expect(results.findings).toContainEqual(
    expect.objectContaining({
      level: 'error',
      message: expect.stringMatching(/safety check could not be checked \(c1\)/),
    }),
  );
});

test('a secret’s value in a grader’s name does not stop the comparison', async () => {
  const env = { POSTGRES_PASSWORD: 'postgres' };
  const demo = await recorded(echo, { cases: echoCases(3), graders: [{ type: 'contains', name: 'postgres-row' }] });
  const results = await demo.write(breaking('c1')).cliJson('run', env);
  expect([results.code, results.cases[1].trials[0].grades[0].name]).toEqual([1, 'postgres-row']);
});

test('costs are compared at list price, so a cold prompt cache is not a regression', async () => {
  const agent = `({ input }) => ({ output: input, model: 'm', usage: { input_tokens: 1000, output_tokens: 1, input_tokens_details: { cached_tokens: process.env.COLD ? 0 : 900 } } })`;
  const demo = await recorded(agent, { cases: echoCases(8), prices: { m: { input: 10, cacheRead: 1, output: 10 } } });
  const results = await demo.cliJson('run', { COLD: '1' });
  expect([results.code, rules(results, 'warn')]).toEqual([0, ['cost']]);
});

describe('a baseline', () => {
  test('is not recorded in an outage', async () => {
    const demo = suite(`({ id, input }) => { if (id.length > 2) throw { status: 529 }; return input }`, {
      cases: echoCases(30),
      retries: 0,
    });
    expect([(await demo.cli('baseline')).code, demo.has('evals/baseline.json')]).toEqual([2, false]);
  });

  test('takes one night’s results on top of its own, and only once', async () => {
    const demo = await recorded(`({ input, trial }) => (process.env.SLIP && trial === 1 ? '' : input)`);
    await demo.cli('run --out night', { SLIP: '1' });
    await demo.cli('baseline --from night');
    await demo.cli('baseline --from night');
    expect(demo.json('evals/baseline.json').cases).toMatchObject([{ passed: 9, trials: 10 }]);
  });

  test('does not take one trial of another agent in place of ten', async () => {
    const demo = await recorded(echo);
    const before = demo.read('evals/baseline.json');
    await demo.write({ 'evals/agent.mjs': agentFile('({ input }) => `${input}!`') }).cli('run --out night');
    expect([(await demo.cli('baseline --from night')).code, demo.read('evals/baseline.json')]).toEqual([2, before]);
  });

  test('keeps its case lines when a steady agent is recorded again, with figures that can be read', async () => {
    const demo = await recorded('({ input }) => ({ output: input, tokens: 120, cost: 0.0175 })', {
      cases: echoCases(10),
    });
    const caseLines = () =>
      demo
        .read('evals/baseline.json')
        .split('\n')
        .filter((line) => line.includes('"id"'));
    const before = caseLines();
    await demo.cli('baseline');
    expect([caseLines(), before[0]]).toEqual([before, expect.stringContaining('"tokens":120,"cost":0.0175')]);
  });

  test.each([
    ['far apart merge', ['a', 'z'], false],
    ['side by side are settled by --only-changed', ['y', 'z'], true],
  ])('on two branches that add cases %s', async (_, ids, conflicts) => {
    const demo = await recorded(
      '({ id, input }) => (note(id), input)',
      { cases: 'cases/*.yml' },
      { 'evals/cases/first.yml': echoCases(6) },
    );
    const base = demo.commit({ '.gitignore': '.agent-evals\ncalls.log' });
    for (const id of ids) {
      git(demo.root, 'checkout', '-b', id, base);
      await demo.write({ [`evals/cases/${id}.yml`]: [{ id, input: id, expected: id }] }).cli('baseline --only-changed');
      demo.commit();
    }
    const merge = () => git(demo.root, 'merge', ids[0]);
    if (conflicts) {
      expect(merge).toThrow();
      expect((await demo.write({ 'calls.log': null }).cli('baseline --only-changed')).code).toBe(0);
      expect(demo.rows('calls.log')).toEqual([]);
    } else merge();
    expect((await demo.cliJson('run')).cases.map(({ change }) => change)).toEqual(Array(8).fill('same'));
  });
});
