import { readdirSync } from 'node:fs';
import { evaluate } from '../../src/index.js';
import { expect, test } from 'vitest';
import { fakeModel, good } from '../support/fake-model.js';
import { bundled, echo, echoCases, messages, start, suite } from '../support/project.js';

test('the library leaves its host process as it found it', async () => {
  const model = await fakeModel(() => good);
  const demo = suite(echo, { gateway: true, judge: model.settings(), graders: [{ type: 'judge', rubric: 'kind' }] });
  const script = `import { cachedDataVersionTag } from 'node:v8';
import { pathToFileURL } from 'node:url';
const state = () => JSON.stringify([process.env, process.cwd(), process.exitCode, process.eventNames(), cachedDataVersionTag(), globalThis.AI_SDK_LOG_WARNINGS]);
const whoseFetch = () => { try { globalThis[Symbol.for('undici.globalDispatcher.1')].dispatch(); } catch ({ stack }) { return stack; } };
const before = state();
const { evaluate, loadGrader } = await import(pathToFileURL(${JSON.stringify(bundled('index.js'))}));
await Promise.all([evaluate('evals'), evaluate({ agent: () => 'a', cases: [{ input: 'a' }], graders: [() => true] })]);
const { grade, close } = await loadGrader('evals');
const { status } = await grade({ output: 'hello' });
close();
console.log(status, state() === before && whoseFetch().includes('node:internal/deps/undici'));`;
  expect((await start(process.execPath, ['--input-type=module', '-e', script], { cwd: demo.root })).stdout).toBe(
    'pass true\n',
  );
  expect(readdirSync(demo.root)).toEqual(['evals']);
});

const echoing = { agent: ({ input }) => input, cases: echoCases(3), graders: [{ type: 'contains' }] };

test('several suites of functions run at once, and closures with the same source stay apart', async () => {
  const startsWith =
    (start) =>
    ({ reply }) =>
      reply.output.startsWith(start);
  const seen = [];
  const [one, two] = await Promise.all([
    evaluate(
      { ...echoing, graders: [startsWith('text'), { type: 'custom', name: 'first', module: startsWith('text 0') }] },
      { thresholds: { floor: 1 } },
    ),
    evaluate(echoing, { trials: 2, case: 'c1', onTrial: ({ id, trial, status }) => seen.push([id, trial, status]) }),
  ]);
  expect([one.verdict, one.criteria.custom.passRate, one.criteria.first.passRate]).toEqual(['fail', 1, 1 / 3]);
  expect([two.verdict, seen]).toEqual([
    'pass',
    [
      ['c1', 1, 'pass'],
      ['c1', 2, 'pass'],
    ],
  ]);
});

test('a function cannot change a case for the next trial, and its streams, crashes and timeouts are read as a worker’s are', async () => {
  const answers = {
    counts: ({ environment }) => String(++environment.count),
    streams: async function* () {
      yield '1';
    },
    throws: () => Promise.reject(new Error('no')),
    hangs: () => new Promise(() => undefined),
  };
  const cases = Object.keys(answers).map((id) => ({ id, input: id, environment: { count: 0 }, expected: '1' }));
  const results = await evaluate({
    agent: (request) => answers[request.id](request),
    cases,
    graders: [{ type: 'equals' }],
    timeout: 0.2,
    trials: 2,
  });
  expect(results.cases.map(({ trials }) => trials[1].grades[0].reason ?? trials[1].status)).toEqual([
    'pass',
    'pass',
    expect.stringContaining('no'),
    'timed out after 0.2 s',
  ]);
});

test('bad configuration rejects with the command line’s message', async () => {
  const demo = suite(echo, { graders: [{ type: 'contain' }] });
  await expect(evaluate(demo.path('evals'))).rejects.toThrow(new Error(messages(await demo.run())));
  await expect(evaluate({ ...echoing, cases: [] })).rejects.toThrow('the suite has no cases');
  await expect(evaluate(echoing, { tokenbudget: 5 })).rejects.toThrow('Did you mean "tokenBudget"');
  await expect(evaluate(echoing, { trials: 0 })).rejects.toThrow('trials:');
  await expect(
    evaluate(echoing, {
      onTrial: () => {
        throw new Error('mine');
      },
    }),
  ).rejects.toThrow('mine');
});

test.each([
  [/text/, 'a RegExp'],
  [new Map([['b', 2]]), 'a Map'],
  [() => 'text', 'a Function'],
  [NaN, 'NaN'],
])('a check for %s, which JSON would lose, is refused', async (value, what) => {
  const graders = [{ type: 'contains', value, not: true }];
  await expect(evaluate({ ...echoing, graders })).rejects.toThrow(`\`value\` is ${what}, which a suite cannot hold.`);
});

test('an error that is returned is a crash, in our process and in Python’s', async () => {
  const graders = [{ type: 'contains', value: 'sorry', not: true }];
  const python = suite(
    echo,
    { agent: { python: 'agent.py:run' }, graders },
    { 'evals/agent.py': 'def run(request):\n    return {"output": ValueError("no stock")}' },
  );
  for (const results of [
    await evaluate({ ...echoing, graders, agent: () => new Error('no stock') }),
    await python.cliJson('run'),
  ])
    expect(results.cases[0].trials[0].grades).toMatchObject([
      { name: 'completed', reason: expect.stringContaining('no stock') },
    ]);
});

test('an abort is an error that keeps its trials, and with `out` they are resumed and compared with a baseline', async () => {
  const [demo, controller, asked] = [suite(echo, { cases: echoCases(3) }), new AbortController(), []];
  await demo.run({ command: 'baseline' });
  const counting = { ...echoing, agent: ({ id, input }) => (asked.push(id), input) };
  const options = { out: demo.path('from-code'), concurrency: 1, baseline: demo.path('evals/baseline.json') };
  const stopped = await evaluate(counting, {
    ...options,
    signal: controller.signal,
    onTrial: () => controller.abort('enough'),
  });
  expect([stopped.verdict, stopped.summary.trials, demo.json('from-code/results.json').verdict]).toEqual([
    'error',
    1,
    'error',
  ]);
  const { verdict, cases } = await evaluate(counting, { ...options, resume: true });
  expect([verdict, cases[0].change, asked]).toEqual(['pass', 'same', ['c0', 'c1', 'c2']]);
});
