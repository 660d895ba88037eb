// An agent may give a grade of its own only at times, such as `pass: false` from a catch block.
import { expect, test } from 'vitest';
import { agentFile, echoCases, messages, rules, suite } from '../support/project.js';

const objecting = (when, grade = 'pass: false') =>
  `({ id, input, trial }) => ({ output: input, ...((${when}) && { ${grade} }) })`;
const named = 'criteria: { inTime: false }';

async function change(before, after, { cases = 2, ...files } = {}) {
  const repo = suite(before, { cases: echoCases(cases), concurrency: 1 });
  await repo.run({ command: 'baseline' });
  return repo.write({ 'evals/agent.mjs': agentFile(after), ...files }).run();
}

test.each([
  ['`pass`, which the baseline never saw', 'false', undefined, 10],
  ['`pass`, which failed one baseline trial', 'id === "c0" && trial === 3', undefined, 9],
  ['a criterion that failed one baseline trial', 'id === "c0" && trial === 3', named, 9],
])('a case that now always fails %s broke', async (_, before, grade, passed) => {
  const results = await change(objecting(before, grade), objecting('id === "c0"', grade));
  expect([results.verdict, rules(results, 'warn'), results.cases[0].change, results.cases[0].baseline]).toEqual([
    'fail',
    [],
    'broke',
    { passed, trials: 10 },
  ]);
});

test('a reply that leaves the grade out clears a suspect, and is compared with the same record', async () => {
  const results = await change(objecting('trial === 3'), objecting('id === "c0" && trial === 1'));
  expect([results.verdict, messages(results), results.cases[0].change]).toEqual(['pass', '', 'flaky']);
  expect(results.cases.map(({ baseline }) => baseline.passed)).toEqual([9, 9]);
});

test('a new grader stays out of the comparison when no reply gives the grade', async () => {
  const graders = [{ type: 'contains' }, { type: 'regex', pattern: 'never' }];
  const results = await change(objecting('trial === 3'), objecting('false'), {
    'evals/evals.yml': { name: 'demo', agent: { module: 'agent.mjs' }, cases: echoCases(2), graders },
  });
  expect([results.verdict, results.cases[0].uncompared]).toEqual(['inconclusive', ['regex']]);
});

test('a criterion that the baseline never saw is a new grader, and one that it always saw is missed', async () => {
  const added = await change(objecting('false'), objecting('true', named));
  const dropped = await change(objecting('true', 'criteria: { inTime: true }'), objecting('false'));
  expect([added.verdict, messages(dropped)]).toEqual([
    'inconclusive',
    'The agent no longer reports inTime on cases where the baseline has it.',
  ]);
});
