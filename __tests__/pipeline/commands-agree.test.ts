import { describe, expect, test } from 'vitest';
import { agentFile, echo, echoCases, messages, rules, suite } from '../support/project.js';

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
  test.fails.each([
    ['after one trial', 1, {}],
    ['after enough trials to confirm it', 5, {}],
    ['once the control’s folder has been deleted', 5, { control: null }],
  ])('excuses the break that the run’s control excused, %s', async (_, trials, files) => {
    const demo = await withControl();
    const run = await demo.cliJson(`run --control control --trials ${trials} --out first`);
    const regraded = await demo.write(files).cliJson('regrade --from first --out second');
    expect({ run: outcome(run), regraded: outcome(regraded) }).toEqual({ run: excused, regraded: excused });
  });

  test.fails('keeps the name of the run’s variant', async () => {
    const demo = suite(echo, { variants: { current: {}, mini: { env: { MODEL: 'mini' } } } });
    await demo.run({ variant: 'mini', out: 'first' });
    expect(await demo.cliJson('regrade --from first --out second')).toMatchObject({
      code: 0,
      run: { variant: 'mini' },
    });
  });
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

  test.fails('warns, as `run` does, that a reasoning block was graded', async () => {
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
