import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { fakeModel, shown } from '../support/fake-model.js';
import { agentFile, echoCases, messages, project, repository, suite } from '../support/project.js';

const noting = '({ input }) => (note(input), { output: input, tokens: 1000 })';

function edit(demo, settings) {
  return demo.write({ 'evals/evals.yml': { ...demo.json('evals/evals.yml'), ...settings }, 'calls.log': null });
}

async function judged() {
  const model = await fakeModel((body) => ({
    verdict: { reason: 'Seen.', score: Number(shown(body).rubric !== 'strict' || shown(body).output === 'text 0') },
  }));
  const judges = (...rubrics) =>
    rubrics.map((rubric, index) => ({ type: 'judge', name: ['tone', 'facts'][index], rubric }));
  return {
    model,
    judges,
    demo: suite(noting, { judge: model.settings(), cases: echoCases(3), graders: judges('kind', 'lenient') }),
  };
}

test('only the changed judge is called, the flips are listed, the earlier run stays, and the baseline needs no agent call', async () => {
  const { demo, model, judges } = await judged();
  await demo.cli('baseline --trials 5 --out first');
  const [before, paid] = [demo.read('first/trials.jsonl') + demo.read('first/results.json'), model.requests.length];
  const [tone, facts] = judges('kind', 'strict');
  edit(demo, { graders: [{ ...tone, name: 'manners' }, facts] }).write({
    'evals/agent.mjs': 'throw new Error("not to be loaded")',
  });
  const results = await demo.cliJson('regrade --from first --out second --token-budget 2000');
  expect(model.requests.slice(paid).map((body) => shown(body).rubric)).toEqual(Array(15).fill('strict'));
  expect([results.code, results.summary.tokens, results.regraded.flips.length]).toEqual([1, 1650, 10]);
  expect(demo.read('second/report.md')).toContain('`facts` went from pass to fail in c1 (5 trials), c2 (5 trials).');
  expect(demo.read('first/trials.jsonl') + demo.read('first/results.json')).toBe(before);
  expect((await demo.cli('baseline --from second')).code).toBe(0);
  expect([
    demo.json('evals/baseline.json').cases.map(({ passed, trials }) => `${passed}/${trials}`),
    demo.has('calls.log'),
  ]).toEqual([['5/5', '0/5', '0/5'], false]);
});

test('a new label and a new grader reach the baseline that was recorded from the same replies', async () => {
  const demo = suite(noting, { cases: echoCases(2) });
  await demo.cli('baseline --trials 5');
  edit(demo, {
    cases: echoCases(2, (n) => (n ? { expected: 'other' } : {})),
    graders: [{ type: 'contains' }, { type: 'regex', pattern: 't' }],
  });
  await demo.cli('regrade');
  await demo.cli('baseline --from .agent-evals/regraded');
  expect(
    demo
      .json('evals/baseline.json')
      .cases.map(({ passed, trials, graders }) => [passed, trials, Object.keys(graders).length]),
  ).toEqual([
    [5, 5, 2],
    [0, 5, 2],
  ]);
});

test.each([
  [
    'a changed input',
    { cases: echoCases(100, (n) => (n ? {} : { input: 'text 0 now' })) },
    /\(c0\): what the agent is given has changed/,
  ],
  [
    'a new shell check',
    { cases: echoCases(100, (n) => (n ? {} : { checks: 'git --version' })) },
    /\(c0\): `shell` would need more than the stored reply/,
  ],
  ['a new case', { cases: echoCases(101) }, /\(c100\): the run has no reply/],
])('%s is named and is no pass, however few cases it touches', async (_, settings, message) => {
  const demo = suite(noting, { cases: echoCases(100) });
  await demo.cli('run');
  const results = await edit(demo, settings).cliJson('regrade');
  expect([results.code, messages(results), demo.has('calls.log')]).toEqual([2, expect.stringMatching(message), false]);
  expect((await demo.cliJson('regrade --from .agent-evals/regraded --out twice')).code).toBe(2);
});

test('with nothing changed, a red run stays red, and a crash stays a failure', async () => {
  const demo = suite(noting, { cases: echoCases(20) });
  await demo.cli('baseline');
  await demo
    .write({ 'evals/agent.mjs': agentFile(`({ id, input }) => (id === 'c0' ? input.no.such : input)`) })
    .cli('run');
  expect(await demo.cliJson('regrade')).toMatchObject({
    verdict: 'fail',
    regraded: { flips: [] },
    regressions: [{ id: 'c0', blamed: true }],
  });
  expect(
    await edit(demo, { cases: echoCases(20, (n) => (n === 1 ? { expected: 'other' } : {})) }).cliJson('regrade'),
  ).toMatchObject({ verdict: 'fail' });
});

test('one that runs out of budget goes on from its own output, and pays for no grade twice', async () => {
  const { demo, model, judges } = await judged();
  await demo.cli('run');
  const stopped = await edit(demo, { graders: judges('kind', 'fair') }).cliJson(
    'regrade --token-budget 100 --concurrency 1',
  );
  expect([stopped.code, stopped.regraded.notRedone.length]).toEqual([2, 2]);
  expect((await demo.cliJson('regrade --from .agent-evals/regraded --out rest')).verdict).toBe('pass');
  expect(model.requests).toHaveLength(9);
  expect((await demo.cli('regrade --from rest --out ./rest')).stderr).toContain('another folder');
  expect(demo.json('rest/results.json').verdict).toBe('pass');
});

test('the same command again goes on where the budget ran out, with all flips, and pays only for a judge that changed', async () => {
  const { demo, model, judges } = await judged();
  await demo.cli('run');
  await edit(demo, { graders: judges('kind', 'strict') }).cli('regrade --token-budget 200 --concurrency 1');
  const { regraded } = await demo.cliJson('regrade');
  expect([model.requests.length, regraded.notRedone, regraded.flips.map(({ id }) => id)]).toEqual([
    9,
    [],
    ['c1', 'c2'],
  ]);
  await edit(demo, { graders: judges('warm', 'strict') }).cli('regrade');
  expect(model.requests.slice(9).map((body) => shown(body).rubric)).toEqual(Array(3).fill('warm'));
  await demo.write({ 'evals/agent.mjs': agentFile(`() => 'another reply'`) }).cli('run');
  await edit(demo, { graders: judges('kind', 'strict') }).cli('regrade --out elsewhere');
  expect((await edit(demo, { graders: judges('warm', 'lenient') }).cliJson('regrade')).regraded.flips).toHaveLength(3);
});

test.each(['run --trials 10', 'baseline'])(
  'what `%s` left when it was cut short never becomes a whole run',
  async (command) => {
    const demo = suite(noting, { cases: echoCases(2) });
    await demo.cli(`${command} --token-budget 4000 --concurrency 1`);
    const results = await demo.cliJson('regrade');
    expect([results.code, messages(results)]).toEqual([2, expect.stringContaining('was cut short')]);
    expect((await demo.cli('regrade --from .agent-evals/regraded --out twice')).code).toBe(2);
    expect([(await demo.cli('baseline --from twice')).code, demo.has('evals/baseline.json')]).toEqual([2, false]);
    await demo.cli('run --resume twice --out whole');
    expect((await demo.cli('regrade --from whole')).code).toBe(0);
  },
);

test.each([1, 2])(
  'pooling a run from before a grader changed takes none of %i out of the baseline',
  async (graders) => {
    const [custom, code] = [{ type: 'custom', module: 'check.mjs' }, 'export default () => true;'];
    const demo = suite(
      noting,
      { graders: [custom, { type: 'contains' }].slice(0, graders) },
      { 'evals/check.mjs': code },
    );
    await demo.cli('baseline --trials 5');
    const before = demo.read('evals/baseline.json');
    const { code: exit, stderr } = await demo
      .write({ 'evals/check.mjs': `${code} // edited` })
      .cli('baseline --from .agent-evals/latest');
    expect([exit, stderr, demo.read('evals/baseline.json')]).toEqual([
      2,
      expect.stringContaining('agent-evals regrade'),
      before,
    ]);
    await demo.cli('regrade');
    expect((await demo.cli('baseline --from .agent-evals/regraded')).code).toBe(0);
  },
);

test('a run of format 1 can be graded again', async () => {
  const demo = project();
  cpSync(join(repository, '__tests__/samples/format-1'), demo.root, { recursive: true });
  const { regraded, summary } = await demo.cliJson('regrade --from run');
  expect([regraded.notRedone, regraded.flips, summary.passRate]).toEqual([
    [],
    [],
    demo.json('run/results.json').summary.passRate,
  ]);
});

test('a failure that only more trials could confirm is no pass, and resuming confirms it', async () => {
  const demo = suite(noting, { cases: echoCases(4) });
  await demo.cli('baseline');
  await demo.cli('run');
  edit(demo, { cases: echoCases(4, (n) => (n ? {} : { expected: 'other' })) });
  expect((await demo.cliJson('regrade')).verdict).toBe('inconclusive');
  expect(await demo.cliJson('run --resume .agent-evals/regraded')).toMatchObject({
    verdict: 'fail',
    run: { reusedTrials: 4 },
  });
});

test('after a comparison, it does not take the older run that lies beside it', async () => {
  const demo = suite(noting, { variants: { one: {}, two: {} } });
  await demo.cli('run');
  await demo.cli('compare');
  expect(messages(await demo.cliJson('regrade'))).toContain('--from .agent-evals/latest/variants/one');
  expect((await demo.cliJson('regrade --from .agent-evals/latest/variants/one')).verdict).toBe('pass');
});

test('an unnamed grader that is inserted before one of its type is new, and no flip of that one', async () => {
  const old = { type: 'contains', value: 'absent' };
  const demo = suite(noting, { cases: echoCases(1), graders: [old] });
  await demo.cli('run');
  const graders = [{ type: 'contains', value: 'text' }, { type: 'contains', value: 'missing' }, old];
  expect((await edit(demo, { graders }).cliJson('regrade')).regraded.flips).toEqual([
    { id: 'c0', trial: 1, grade: 'contains-2', from: null, to: false },
  ]);
});
