import { expect, test } from 'vitest';
import { agentFile, echo, echoCases, messages, suite } from '../support/project.js';

const failing = (test) => ({
  'evals/agent.mjs': agentFile(`({ id, input, trial }) => ({ output: ${test} ? 'no' : input, tokens: 10 })`),
});
const row = (demo, name) =>
  demo
    .read('out/report.md')
    .split('\n')
    .find((line) => line.startsWith(`| ${name} (`));

async function recorded(cases) {
  const demo = suite(echo, { cases, concurrency: 1 }).write(failing('false'));
  await demo.run({ command: 'baseline' });
  return demo;
}

test('a red run that was cut short gives no tick to a category that did not run', async () => {
  const demo = await recorded(echoCases(4, (n) => ({ category: n ? 'rest' : 'first' })));
  demo.write({ ...failing('true'), 'evals/thresholds.yml': { categories: { first: { floor: 1 } } } });
  const { verdict, cases } = await demo.run({ tokenBudget: 10 });
  expect([verdict, row(demo, 'rest'), cases[1].change]).toEqual([
    'fail',
    '| rest (3) | 100% | 0 of 3 ran | – | – |  |',
    'not-run',
  ]);
});

test('a row that fell to 0% by chance has no tick, and the report says why there is no finding', async () => {
  const demo = await recorded(echoCases(30, (n) => ({ category: n ? 'rest' : 'one' })));
  expect((await demo.write(failing(`id === 'c0' && trial === 1`)).run()).verdict).toBe('pass');
  expect([row(demo, 'one'), demo.read('out/report.md')]).toEqual([
    '| one (1) | 100% | 0% | −100 pts | – |  |',
    expect.stringContaining('could not tell that from chance'),
  ]);
});

test('a finding whose rate is not the table’s says why, under a headline that reads as a sentence', async () => {
  const demo = await recorded(echoCases(40, (n) => ({ category: n < 20 ? 'refunds' : 'status' })));
  await demo.write(failing(`id === 'c0' || (id.slice(1) < 14 && trial !== 3)`)).run({ trials: 1 });
  expect(demo.read('out/report.md')).toMatch(
    /the pass rate fell in the whole suite and refunds\n[^]*A finding's figure can differ, as it may use the trials that were run to confirm/,
  );
});

test('crashes are not called errors, and errors get no rate', async () => {
  const demo = suite('() => { throw new Error("no") }', { retries: 0 });
  await demo.run();
  expect(demo.read('out/report.md')).toContain('not checked: the agent crashed in every trial');
  await demo.write({ 'evals/agent.mjs': agentFile('() => process.exit(75)') }).run();
  expect(row(demo, 'default')).toBe('| default (1) | – | 1 error | – | – |  |');
});

test('a failure on a new grader is not said to have no baseline, and a ban is called one', async () => {
  const demo = await recorded(echoCases(1));
  const graders = [{ type: 'contains' }, { type: 'contains', value: 'text', not: true }];
  const results = await demo.write({ 'evals/evals.yml': { ...demo.json('evals/evals.yml'), graders } }).run();
  expect([messages(results), demo.read('out/report.md')]).toEqual([
    expect.stringContaining('failed a grader that is new since the baseline'),
    expect.stringMatching(/which is forbidden[^]*Reproduce: `npx agent-evals run/),
  ]);
});

test.each(['system.md', 'prompts/support.txt'])('the agent’s revision follows its prompt in %s', async (file) => {
  const demo = suite(`() => fs.readFileSync('${file}', 'utf8')`);
  const revisionWith = async (text) => (await demo.write({ [`evals/${file}`]: text }).run()).revisions.agent;
  expect(await revisionWith('hello')).not.toBe(await revisionWith('hello there'));
});
