import { expect, test } from 'vitest';
import { fakeModel, shown } from '../support/fake-model.js';
import { agentFile, echoCases, messages, rules, suite } from '../support/project.js';

test('a fall in a judge’s score is shown, warns, fails past `scoreTolerance`, and is inherited from a control', async () => {
  const model = await fakeModel((body) => ({ verdict: { reason: 'Seen.', score: Number(shown(body).output) } }));
  const demo = suite(`() => '0.98'`, {
    judge: model.settings(),
    cases: echoCases(20),
    graders: [{ type: 'judge', name: 'helpful', rubric: 'It helps.', threshold: 0.3 }],
  });
  const scoring = (score) => demo.write({ 'evals/agent.mjs': agentFile(`() => '${score}'`) });
  await demo.cli('baseline --trials 5');

  const { code, stdout } = await scoring(0.72).cli('run --out out');
  const warned = demo.json('out/results.json');
  expect({ code, warnings: rules(warned, 'warn'), ...warned.criteria.helpful }).toMatchObject({
    code: 0,
    warnings: ['score'],
    score: 0.72,
    baselineScore: 0.98,
  });
  for (const report of [stdout, demo.read('out/report.md'), demo.read('out/report.html').replace(/<[^>]*>/g, ' ')])
    expect(report).toMatch(/helpful \(20\)[ |]+0.98[ |]+0.72[ |]+−0.26/);

  demo.write({ 'evals/thresholds.yml': { criteria: { helpful: { scoreTolerance: 0.1 } } } });
  const control = await demo.cliJson('run --as-control --out control');
  expect({ code: control.code, failures: rules(control) }).toEqual({ code: 1, failures: ['score'] });
  expect(demo.read('control/report.md')).toContain('the score got worse in helpful');

  const harmless = await demo.cliJson('run --control control');
  expect({ code: harmless.code, messages: messages(harmless) }).toEqual({
    code: 0,
    messages: expect.stringContaining('The score of `helpful` was already worse'),
  });
  expect(messages(await scoring(0.5).cliJson('run --control control'))).toContain('from 0.72 to 0.50');
});
