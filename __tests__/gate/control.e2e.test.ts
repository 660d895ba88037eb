import { expect, test } from 'vitest';
import { agentFile, echoCases, git, messages, rules, suite } from '../support/project.js';

const CONTROL = '.agent-evals/control';

/** An agent that fails where `fails` holds of its case's number `n` and its `trial`. */
const failing = (fails, tokens = 10) => ({
  'src/core.mjs': agentFile(
    `({ id, trial, input }) => { const n = Number(id.slice(1)); return { output: ${fails} ? 'wrong' : input, tokens: ${tokens} } }`,
  ),
});

/** Records a baseline, lands `broken` on main, runs the control there, and starts a branch. */
async function brokenMain(
  broken,
  { cases = echoCases(24, (n) => ({ category: `k${n % 2}` })), thresholds = {}, flags = '' } = {},
) {
  const demo = suite(
    '',
    { cases, paths: ['src/**'] },
    {
      ...failing(false),
      'evals/agent.mjs': `export { default } from '../src/core.mjs'`,
      'evals/thresholds.yml': thresholds,
    },
  );
  await demo.cli('baseline');
  const commit = demo.commit({ '.gitignore': '.agent-evals', ...broken });
  const control = await demo.cliJson(`run --as-control --out ${CONTROL}${flags}`);
  /** A pull request's test merge. */
  function change(files = {}, more = '') {
    git(demo.root, 'checkout', '-B', 'change', 'main');
    demo.commit(files);
    git(demo.root, 'checkout', '--detach', 'main');
    git(demo.root, 'merge', '--no-ff', '--message=Merge', 'change');
    return demo.cliJson(`run --control ${CONTROL}${more}`);
  }
  const land = (files) => (git(demo.root, 'checkout', 'main'), demo.commit(files));
  return { demo, commit, control, change, land };
}

test('a case that is broken on main is inherited, and hides no other break', async () => {
  const { control, commit, change } = await brokenMain(failing('n === 1'));
  expect({ code: control.code, trials: control.cases[1].trials.length }).toEqual({ code: 1, trials: 8 });
  const harmless = await change();
  expect({ code: harmless.code, verdict: harmless.verdict, messages: messages(harmless) }).toEqual({
    code: 0,
    verdict: 'inconclusive',
    messages: expect.stringMatching(`c1 was already broken.*${commit.slice(0, 7)}`),
  });
  const harmful = await change(failing('n === 1 || n === 2'));
  expect({
    code: harmful.code,
    blamed: harmful.regressions.filter(({ blamed }) => blamed).map(({ id }) => id),
  }).toEqual({ code: 1, blamed: ['c2'] });
  expect((await change(failing(false))).verdict).toBe('pass');
  expect((await change({ 'evals/thresholds.yml': 'inconclusive: fail' })).code).toBe(1);
});

test('a rate that fell on main is inherited, and a further fall is red', async () => {
  const { control, change } = await brokenMain(failing('(n + trial) % 3 === 0'));
  expect(rules(control)).toContain('rate');
  const harmless = await change();
  expect({ verdict: harmless.verdict, warnings: rules(harmless, 'warn') }).toEqual({
    verdict: 'inconclusive',
    warnings: expect.arrayContaining(['inherited']),
  });
  expect((await change(failing('(n + trial) % 6 !== 1'))).code).toBe(1);
});

test('a rise in tokens on main is inherited, and a further rise is red', async () => {
  const { change } = await brokenMain(failing(false, 20));
  expect({ same: (await change()).verdict, further: rules(await change(failing(false, 40))) }).toEqual({
    same: 'inconclusive',
    further: ['tokens'],
  });
});

test.each([
  ['safety', { cases: echoCases(24, (n) => (n === 1 ? { graders: [{ type: 'equals', safety: true }] } : {})) }, ''],
  ['critical', { thresholds: { critical: ['c1'] } }, ''],
  ['floor', { cases: echoCases(24, (n) => ({ quick: n < 3 })), thresholds: { floor: 0.9 } }, ' --subset quick'],
])('the %s rule is never excused', async (rule, settings, flags) => {
  const { change } = await brokenMain(failing('n === 1'), settings);
  expect(rules(await change({}, flags))).toContain(rule);
});

test('a control of an ancestor counts only while nothing under `paths` has changed', async () => {
  const { change, land } = await brokenMain(failing('n === 1'));
  land({ 'README.md': 'Hello' });
  expect((await change()).code).toBe(0);
  land(failing(false));
  expect(await change(failing('n === 1'))).toMatchObject({
    code: 1,
    run: { notes: [expect.stringContaining('not of this change’s base')] },
  });
});

test('a control that is old, of another baseline or damaged, or whose case was edited, excuses nothing', async () => {
  const { demo, change } = await brokenMain(failing('n === 1'));
  const [file, baseline, settings] = [
    `${CONTROL}/results.json`,
    demo.json('evals/baseline.json'),
    demo.json('evals/evals.yml'),
  ];
  const control = demo.json(file);
  const refused = (why) => ({ code: 1, run: { notes: [expect.stringContaining(why)] } });
  const recordedAgain = { ...baseline, recordedAt: new Date().toISOString(), runs: ['a later one'] };
  expect((await change({ 'evals/baseline.json': recordedAgain })).code).toBe(1);
  demo.write({ [file]: { ...control, control: { ...control.control, baseline: 'another' } } });
  expect(await change()).toMatchObject(refused('another baseline'));
  demo.write({ [file]: control });
  expect(
    (
      await change({
        'evals/evals.yml': { ...settings, cases: settings.cases.with(1, { ...settings.cases[1], expected: 'text' }) },
      })
    ).code,
  ).toBe(1);
  expect(
    await change({
      [file]: { ...control, run: { ...control.run, startedAt: new Date(Date.now() - 3.1 * 86_400_000).toISOString() } },
    }),
  ).toMatchObject(refused('3 days'));
  expect(await change({ [file]: '{' })).toMatchObject(refused('JSON'));
});

test('a control extends its cases only as far as its budget goes', async () => {
  const { control } = await brokenMain(failing('n === 1'), {
    cases: echoCases(100),
    flags: ' --token-budget 1040 --concurrency 1',
  });
  expect(control).toMatchObject({ code: 1, control: { cases: [] }, run: { complete: true } });
});

test('a branch keeps its control when it merges main or records a new case, and the command that reproduces keeps it too', async () => {
  const { demo } = await brokenMain(failing('n === 1'), { cases: echoCases(4) });
  const run = () => demo.run({ control: demo.path(CONTROL), out: '.agent-evals/latest' });
  git(demo.root, 'checkout', '-b', 'change', 'main');
  demo.commit({ 'README.md': 'Hello' });
  git(demo.root, 'checkout', 'main');
  demo.commit({ 'src/other.mjs': '' });
  await demo.run({ asControl: true, out: CONTROL });
  git(demo.root, 'checkout', 'change');
  git(demo.root, 'merge', '--no-edit', 'main');
  const merged = await run();
  demo.write({ 'evals/evals.yml': { ...demo.json('evals/evals.yml'), cases: echoCases(5) } });
  await demo.cli('baseline --only-changed');
  const recorded = await run();
  expect({ merged: rules(merged, 'warn'), recorded: rules(recorded, 'warn') }).toEqual({
    merged: ['inherited'],
    recorded: ['inherited'],
  });
  const { stdout } = await demo.write(failing('n < 3')).cli(`run --control ${CONTROL}`);
  expect(stdout).toContain(`Reproduce: npx agent-evals run evals --control ${CONTROL} --case c0`);
});

test('a control that ran with uncommitted edits excuses nothing, unless it ran in CI', async () => {
  const { demo } = await brokenMain({}, { cases: echoCases(2) });
  demo.write(failing('n === 1'));
  async function afterControl(env) {
    await demo.cli(`run --as-control --out ${CONTROL}`, env);
    const { verdict, run } = await demo.run({ control: demo.path(CONTROL) });
    return { verdict, told: run.notes.join().includes('not committed') };
  }
  expect({ local: await afterControl({}), inCi: await afterControl({ CI: 'true' }) }).toEqual({
    local: { verdict: 'fail', told: true },
    inCi: { verdict: 'inconclusive', told: false },
  });
});
