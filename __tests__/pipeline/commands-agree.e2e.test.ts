import { describe, expect, test } from 'vitest';
import { agentFile, echo, echoCases, lines, messages, rules, suite } from '../support/project.js';

const breakingOne = agentFile(`({ id, input }) => (id === 'c1' ? 'wrong' : input)`);

/** Records a baseline, breaks one case, and runs the control on that break. */
async function withControl() {
  const demo = suite(echo, { cases: echoCases(24) });
  await demo.run({ command: 'baseline' });
  await demo.write({ 'evals/agent.mjs': breakingOne }).run({ asControl: true, out: 'control' });
  return demo;
}

const outcome = (results) => ({
  code: results.code,
  verdict: results.verdict,
  inherited: rules(results, 'warn').includes('inherited'),
});
const excused = { code: 0, verdict: 'inconclusive', inherited: true };

describe('`regrade` with nothing edited', () => {
  test.each([
    ['after one trial', 1, {}],
    ['after enough trials to confirm it', 5, {}],
    ['once the control’s folder has been deleted', 5, { control: null }],
  ])('excuses the break that the run’s control excused, %s', async (_, trials, files) => {
    const demo = await withControl();
    const run = await demo.cliJson(`run --control control --trials ${trials} --out first`);
    const regraded = await demo.write(files).cliJson('regrade --from first --out second');
    expect({ run: outcome(run), regraded: outcome(regraded) }).toEqual({ run: excused, regraded: excused });
  });

  test('keeps the name of the run’s variant', async () => {
    const demo = suite(echo, { variants: { current: {}, mini: { env: { MODEL: 'mini' } } } });
    await demo.run({ variant: 'mini', out: 'first' });
    expect(await demo.cliJson('regrade --from first --out second')).toMatchObject({
      code: 0,
      run: { variant: 'mini' },
    });
  });
});

describe('the control that a run keeps', () => {
  test('holds no reply, and still excuses the break after two rounds of `regrade`', async () => {
    const demo = await withControl();
    await demo.run({ control: demo.path('control'), out: 'first' });
    await demo.cli('regrade --from first --out second');
    expect(demo.read('first/control.json')).not.toMatch(/wrong|text 1/);
    expect(outcome(await demo.cliJson('regrade --from second --out third'))).toEqual(excused);
  });

  test('is passed over with a note once the baseline has been recorded again', async () => {
    const demo = await withControl();
    await demo.run({ control: demo.path('control'), trials: 5, out: 'first' });
    await demo.write({ 'evals/agent.mjs': agentFile(echo) }).run({ command: 'baseline' });
    expect(await demo.cliJson('regrade --from first --out second')).toMatchObject({
      verdict: 'fail',
      run: { notes: ['The control was not used, because it was compared with another baseline.'] },
    });
  });

  test('is in the command that `regrade` suggests, with the variant, and that command works', async () => {
    const demo = suite(echo, { cases: echoCases(24), variants: { current: {}, mini: {} } });
    await demo.run({ command: 'baseline' });
    await demo.write({ 'evals/agent.mjs': breakingOne }).run({ asControl: true, out: 'control' });
    await demo.run({ variant: 'mini', control: demo.path('control'), out: 'first' });
    const cases = echoCases(24, (n) => (n === 2 ? { expected: 'other' } : {}));
    demo.write({ 'evals/evals.yml': { ...demo.json('evals/evals.yml'), cases }, control: null });
    const [, command] = /`npx agent-evals (run .*?)`/.exec(
      messages(await demo.cliJson('regrade --from first --out second')),
    );
    expect(command).toMatch(/--variant mini --control \S*control.json\S* --resume second$/);
    expect(outcome(await demo.cliJson(command))).toEqual({ code: 1, verdict: 'fail', inherited: true });
  });
});

test('a case with no reply stays named in a journal that says so only in words', async () => {
  const demo = suite(echo, { cases: echoCases(1) });
  await demo.run({ out: 'first' });
  demo.write({ 'evals/evals.yml': { ...demo.json('evals/evals.yml'), cases: echoCases(2) } });
  await demo.cli('regrade --from first --out second');
  const older = demo.rows('second/trials.jsonl').map((row) => ({ ...row, unanswered: undefined }));
  const { regraded } = await demo.write({ 'second/trials.jsonl': lines(older) }).cliJson('regrade --from second');
  expect(regraded.notRedone).toEqual([{ id: 'c1', reason: 'the run has no reply for it.' }]);
});

test('a control excuses nothing once the case has a grader that the control lacked', async () => {
  const demo = await withControl();
  const run = () => demo.run({ control: demo.path('control') });
  const sameGraders = await run();
  const graders = [{ type: 'contains' }, { type: 'regex', pattern: '.' }];
  demo.write({ 'evals/evals.yml': { ...demo.json('evals/evals.yml'), graders } });
  expect({ sameGraders, otherGraders: await run() }).toMatchObject({
    sameGraders: { verdict: 'inconclusive' },
    otherGraders: { verdict: 'fail', regressions: [{ id: 'c1', blamed: true }] },
  });
});

describe('`compare`', () => {
  const variants = { current: {}, other: { env: { OTHER: 'yes' } } };

  test('warns, as `run` does, that a reasoning block was graded', async () => {
    const demo = suite(
      `({ input }) => (process.env.OTHER ? '<think>Hm.</think>' : '') + input`,
      { variants, graders: [{ type: 'equals' }] },
      { 'evals/thresholds.yml': 'deterministic: true' },
    );
    const warning = expect.stringMatching(/start with a reasoning block.*`agent.unwrap`/);
    expect({
      run: messages(await demo.run({ variant: 'other' })),
      compare: messages(await demo.cliJson('compare')),
    }).toEqual({ run: warning, compare: warning });
  });

  test.each([
    ['names the variant that a warning is true of', 'process.env.OTHER', /^other: The answers to a start/],
    ['gives a warning that is true of all variants once, with no name', 'true', /^The answers to a start/],
  ])('%s, whether it runs them or reads their folders', async (_, condition, message) => {
    const demo = suite(
      `({ input }) => (${condition} ? '<think>Hm.</think>' : '') + input`,
      { variants },
      { 'evals/thresholds.yml': 'deterministic: true' },
    );
    const live = await demo.cliJson('compare --out both');
    const stored = await demo.cliJson('compare --from both/variants/current both/variants/other --out again');
    const warned = { findings: [{ level: 'warn', message: expect.stringMatching(message) }] };
    expect({ live, stored }).toMatchObject({ live: warned, stored: warned });
  });

  test('counts no quarantined or challenge case, whether it runs the variants or reads their folders', async () => {
    const demo = suite(
      `({ id, input }) => (process.env.OTHER && ['c0', 'c1'].includes(id) ? 'wrong' : input)`,
      { variants, cases: echoCases(4, (n) => (n === 1 ? { bank: 'challenge' } : {})) },
      { 'evals/thresholds.yml': { deterministic: true, quarantine: ['c0'] } },
    );
    const live = await demo.cliJson('compare --case c0 --case c1 --case c2 --case c3 --out both');
    const stored = await demo.cliJson('compare --from both/variants/current both/variants/other --out again');
    const unmoved = { variants: { other: { trials: 4, passRate: 1, change: 0, broke: [] } } };
    expect({ live, stored }).toMatchObject({ live: unmoved, stored: unmoved });
  });
});
