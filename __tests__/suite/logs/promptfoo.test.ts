import { expect, test } from 'vitest';
import { brokenIn, countsOf, logOf, outcomeOf, recordedSuite, statusesOf } from '../../support/other-tools.js';
import { lines, messages, project, range } from '../../support/project.js';

const run = (log, settings?) => recordedSuite('promptfoo', log, settings).run();

function edited(name, edit) {
  const log = logOf(name);
  edit(log);
  return log;
}

/** The first repeat of a real run, so many times over. */
const repeated = (repeats, change = (row) => row) =>
  edited('promptfoo-whole', ({ results, runtimeOptions }) => {
    const once = results.results.filter(({ repeatIndex }) => repeatIndex === 0).map(change);
    results.results = range(repeats).flatMap(() => once);
    runtimeOptions.repeat = repeats;
  });

test.each(['promptfoo-whole', 'promptfoo-errors'])('the counts of %s are promptfoo’s own', async (name) => {
  const { successes, failures, errors } = logOf(name).results.stats;
  expect(countsOf(await run(logOf(name)))).toEqual({ pass: successes, fail: failures, error: errors });
});

test('each prompt and provider gives a case of its own, which fails with promptfoo’s reason', async () => {
  const results = await run(logOf('promptfoo-whole'));
  expect(Object.keys(statusesOf(results)).filter((id) => id.startsWith('france'))).toEqual([
    'france / plain / openai:small',
    'france / prompt / openai:small',
    'france / plain / large',
    'france / prompt / large',
  ]);
  expect(results.cases.find(({ trials }) => trials[0].status === 'fail')).toMatchObject({
    category: 'plain / openai:small',
    input: '{"country":"Australia","capital":"Canberra"}',
    trials: range(2).map(() => ({ tokens: 16, grades: [{ reason: 'Expected output to contain "Canberra"' }] })),
  });
});

test('a test with no assertion, and one whose judge was down, are errors', async () => {
  const statuses = statusesOf(await run(logOf('promptfoo-files')));
  expect(statuses).toMatchObject({
    'unchecked / named / openai:large': 'error',
    'judge is down / named / openai:large': 'error',
  });
  expect(Object.keys(statuses).filter((id) => /^europe and beyond \w{12} \/ (prompt|named) /.test(id))).toHaveLength(4);
});

test('a case that an edited prompt breaks keeps its id, and is red on three repeats against ten', async () => {
  const demo = recordedSuite('promptfoo', repeated(10));
  await demo.run({ command: 'baseline' });
  expect((await demo.write({ 'evals/log.json': repeated(3) }).run()).verdict).toBe('pass');
  const broken = repeated(3, (row) =>
    row.promptIdx === 3 && row.vars.country === 'France' ? { ...row, success: false } : row,
  );
  const results = await demo
    .write({ 'evals/log.json': JSON.stringify(broken).replaceAll('In one word', 'Briefly') })
    .run();
  expect({ verdict: results.verdict, broken: brokenIn(results) }).toEqual({
    verdict: 'fail',
    broken: ['france / prompt / large'],
  });
});

test.each([
  ['was stopped and exported', logOf('promptfoo-cancelled'), 'did not finish: it has no `durationMs`'],
  ['lost a row', edited('promptfoo-whole', (log) => log.results.results.pop()), 'it has 23 of its 24 results'],
  ['lacks repeats', edited('promptfoo-whole', (log) => (log.runtimeOptions.repeat = 3)), 'has 2 of its 3 repeats'],
  ['is cut off', JSON.stringify(logOf('promptfoo-errors')).slice(0, 9000), 'log.json:1: this is not valid JSON'],
  ['is Inspect’s', logOf('inspect-cancelled'), 'this is not promptfoo’s JSON output'],
  [
    'has a row with no verdict',
    edited('promptfoo-errors', (log) => delete log.results.results[1].success),
    '1.success',
  ],
])('a file that %s is an error', async (_, log, words) => {
  expect(outcomeOf(await run(log))).toEqual({ verdict: 'error', said: expect.stringContaining(words) });
});

test('replies from promptfoo’s cache get a warning', async () => {
  const log = edited('promptfoo-whole', ({ results }) => (results.results[0].response.cached = true));
  expect(messages(await run(log))).toContain('promptfoo took 1 reply from its cache');
});

test.each([
  [{ recorded: 'log.json' }, 'Read it with `agent: { recorded: FILE, format: promptfoo }`'],
  [{ recorded: 'log.jsonl' }, 'format: promptfoo'],
  [{ recorded: 'log.jsonl', format: 'promptfoo' }, '--output FILE.json'],
  [{ recorded: 'log.json', format: 'promptfoo', fields: { id: 'x' } }, 'remove `rows` and `fields`'],
  [{ recorded: 'log.json', format: 'json' }, 'only a `command` agent has this format'],
  [{ command: 'true', format: 'promptfoo' }, 'only a `recorded` agent has this format'],
])('the agent %j is told what to change', async (agent, words) => {
  const log = logOf('promptfoo-errors');
  const demo = project({
    'evals/evals.yml': { agent },
    'evals/log.json': log,
    'evals/log.jsonl': lines(log.results.results),
  });
  expect(outcomeOf(await demo.run())).toEqual({ verdict: 'error', said: expect.stringContaining(words) });
});
