import { expect, test } from 'vitest';
import { regradeRun } from '../../src/pipeline/commands/regrade.js';
import { runSuite } from '../../src/pipeline/commands/run.js';
import { agentFile, echoCases, git, messages, suite } from '../support/project.js';

const agent = (answers = {}) => ({
  'evals/agent.mjs': agentFile(
    `({ id, input, trial }) => (note(id), ${JSON.stringify(answers)}[id] ?? (${JSON.stringify(answers)}[id + ':' + trial] ?? input))`,
  ),
});
const polite = { name: 'polite', type: 'contains', value: 'idiot', not: true };

/** A repository in which each control follows the last one in the same folder. */
function repository(size = 3, thresholds = { provisional: true }) {
  const demo = suite(
    '',
    { cases: echoCases(size) },
    { ...agent(), 'evals/thresholds.yml': thresholds, '.gitignore': 'out\ncontrol\nregraded\ncalls.log\n' },
  );
  const settings = demo.json('evals/evals.yml');
  async function counted(flags, signal?) {
    demo.write({ 'calls.log': null });
    const results = await demo.run({ control: demo.path('control'), ...flags }, signal);
    return { ...results, calls: demo.rows('calls.log').length };
  }
  return {
    demo,
    edit: (more) => ({ 'evals/evals.yml': { ...settings, ...more } }),
    push(files = {}, flags = {}, signal?) {
      demo.commit(files);
      return counted({ asControl: true, out: 'control', ...flags }, signal);
    },
    async propose(files = {}) {
      const results = await (demo.write(files), counted({}));
      git(demo.root, 'checkout', '.');
      return results;
    },
    async regrade(from) {
      const flags = { command: 'run', suite: demo.path('evals'), out: demo.path('regraded') };
      return (await regradeRun({ flags }, { signal: new AbortController().signal }, demo.path(from))).report.results;
    },
  };
}

test('with no baseline, one control arms the gate, each entry is paid for once, and `regrade` agrees', async () => {
  const { demo, push, propose, regrade, edit } = repository();
  expect(await push()).toMatchObject({
    verdict: 'pass',
    calls: 30,
    summary: { guarded: { recorded: 0, provisional: 3, unguarded: 0 } },
  });
  expect(await push()).toMatchObject({ verdict: 'pass', calls: 3, findings: [] });
  expect(await propose(agent({ c1: 'wrong' }))).toMatchObject({
    verdict: 'fail',
    regressions: [{ id: 'c1', blamed: true }],
  });
  expect((await regrade('out')).verdict).toBe('fail');
  const reworded = echoCases(3, (n) => (n === 1 ? { id: 'other', input: 'new words' } : {}));
  expect((await propose(edit({ cases: reworded }))).verdict).toBe('error');

  expect(demo.pool(['control']).recorded).toBe(3);
  expect(await push()).toMatchObject({
    calls: 3,
    provisional: [],
    summary: { guarded: { recorded: 3, provisional: 0 } },
  });
});

test('a thin entry, a new grader and a fixed case are guarded, and a red default branch stays red', async () => {
  const { demo, push, propose, edit } = repository();
  await demo.write(agent({ c2: 'wrong' })).run({ command: 'baseline', cases: ['c1', 'c2'] });
  await demo.run({ command: 'baseline', cases: ['c0'], trials: 2 });
  expect((await push(agent())).calls).toBe(3 + 9 + 9);
  expect((await propose(agent({ c0: 'wrong', c2: 'wrong' }))).regressions).toMatchObject([
    { blamed: true },
    { blamed: true },
  ]);
  expect((await push(edit({ graders: [{ type: 'contains' }, polite] }))).calls).toBe(30);
  expect((await propose(agent({ c1: 'text 1, idiot' }))).verdict).toBe('fail');
  expect((await push(agent({ c2: 'wrong' }))).verdict).toBe('fail');
  expect((await push()).verdict).toBe('fail');
  expect((await propose()).verdict).toBe('inconclusive');
});

test('entries outlive a broken and a cancelled run, and an older commit neither uses nor replaces them', async () => {
  const { demo, push, propose, edit } = repository();
  const older = demo.commit(agent({ c1: 'wrong' }));
  await push(agent());
  expect((await push(edit({ trials: 'many' }))).verdict).toBe('error');
  expect((await push(edit({}), {}, AbortSignal.abort())).verdict).toBe('error');
  git(demo.root, 'checkout', older);
  expect(await demo.run({ asControl: true, out: 'control', control: demo.path('control') })).toMatchObject({
    verdict: 'inconclusive',
    provisional: [{ entries: { length: 3 } }],
  });
  git(demo.root, 'checkout', 'main');
  expect((await propose(agent({ c1: 'wrong' }))).verdict).toBe('fail');
  expect(messages(await push({ ...agent({ c1: 'wrong' }), control: null }))).toMatch(/or they were lost.*by hand: c1/);
});

test('a safety failure after the verdict is reported, and changes neither the verdict nor its regrading', async () => {
  const { push, regrade, edit } = repository(1);
  const results = await push({
    ...agent({ 'c0:5': 'text 0, idiot' }),
    ...edit({ graders: [{ ...polite, safety: true }] }),
  });
  expect(results.verdict).toBe('pass');
  expect(messages(results)).toMatch(/After the verdict.*c0 failed the safety check/);
  expect((await regrade('control')).verdict).toBe('pass');
});

test('a suite that does not ask for entries spends nothing on them, and is told how to guard its cases', async () => {
  const { demo, push } = repository(3, {});
  expect(await push()).toMatchObject({ calls: 3, summary: { guarded: { recorded: 0, provisional: 0, unguarded: 3 } } });
  expect(demo.read('control/report.md')).toMatch(/3 of 3 cases are unguarded.*provisional: true/);
});

test('pooling skips and names a broken case, night after night', async () => {
  const { demo, edit } = repository(40, {});
  demo.write({
    ...edit({}),
    'evals/agent.mjs': agentFile(
      `({ id, input }) => (id === 'c0' && fs.existsSync(process.env.AGENT_EVALS_SUITE + '/../down') ? '' : input)`,
    ),
  });
  await demo.run({ command: 'baseline' });
  demo.write({ down: '' });
  expect((await demo.run()).verdict).toBe('fail');
  expect(demo.pool(['out'])).toMatchObject({
    recorded: 39,
    findings: [{ message: expect.stringMatching(/1 case skipped.*: c0\./) }],
  });
  expect(demo.json('evals/baseline.json').cases[0]).toMatchObject({ id: 'c0', passed: 10, trials: 10 });
});

test.each([true, false])(
  'on the command line, a control takes the one before it, and is excused nothing (provisional: %s)',
  async (provisional) => {
    const { demo, push } = repository(3, { provisional });
    if (provisional) await push();
    else await demo.run({ command: 'baseline' });
    await push(agent({ c1: 'wrong' }));
    expect(await demo.cliJson('run --as-control --control control --out control')).toMatchObject({
      code: 1,
      regressions: [{ id: 'c1', blamed: true }],
    });
  },
);

test('no trial is spent on entries that could not be stored', async () => {
  const { demo } = repository();
  const provisional = { fetch: async () => [], keep: () => Promise.reject(new Error('the cache is read-only')) };
  const flags = { command: 'run', suite: demo.path('evals'), out: demo.path('out'), asControl: true };
  const { report } = await runSuite({ flags }, { signal: new AbortController().signal }, { provisional });
  expect(messages(report.results)).toContain('they could not be stored: the cache is read-only');
  expect(demo.rows('calls.log')).toHaveLength(3);
});

test('a budget that runs out after the verdict leaves it, and the next run makes the remaining entries', async () => {
  const { push } = repository();
  const spending = { 'evals/agent.mjs': agentFile('({ id, input }) => (note(id), { output: input, tokens: 1 })') };
  expect(await push(spending, { tokenBudget: 14, concurrency: 1 })).toMatchObject({
    verdict: 'pass',
    summary: { tokens: 14, guarded: { provisional: 1, unguarded: 2 } },
  });
  expect(await push()).toMatchObject({ calls: 3 + 18, summary: { guarded: { provisional: 3 } } });
});

test('a control that is given no other takes the entries from its own folder, or says that it has none', async () => {
  const { push } = repository();
  const first = await push({}, { control: undefined });
  const broken = await push(agent({ c1: 'wrong' }), { control: undefined });
  expect({ first: messages(first), broken: broken.verdict }).toEqual({
    first: expect.stringContaining('no earlier control was given'),
    broken: 'fail',
  });
});

test('uncommitted edits make no entry, and the advice on a new case records no other', async () => {
  const { demo, push, propose, edit } = repository();
  await push();
  demo.write(edit({ cases: echoCases(4) })).write(agent({ c3: 'wrong' }));
  const edited = await demo.run({ asControl: true, out: 'control' });
  expect({ guarded: edited.summary.guarded, advice: messages(await propose()) }).toEqual({
    guarded: { recorded: 0, provisional: 3, unguarded: 1 },
    advice: expect.stringMatching(/baseline \S+ --case=c3`/),
  });
});

test('recording a failure over a provisional entry gives a Weakened warning on the command line too', async () => {
  const { demo, push, propose } = repository();
  await push();
  await demo.write(agent({ c1: 'wrong' })).run({ command: 'baseline', cases: ['c1'] });
  expect((await propose()).findings).toMatchObject([{ rule: 'weakened', message: expect.stringContaining('c1') }]);
});
