import { expect, test } from 'vitest';
import { show } from '../../src/cli/show.js';
import { describeDeparture } from '../../src/report/causes.js';
import { aboutFacts } from '../../src/report/facts.js';
import { headline } from '../../src/report/summary.js';
import { terminalReport } from '../../src/report/text/terminal.js';
import { agentFile, echo, echoCases, messages, suite } from '../support/project.js';

test.each([
  ['a b', 'a b', undefined],
  ['a b', 'a b c', 'added a call of `c`'],
  ['a b', 'a c b', 'added a call of `c`'],
  ['a b', 'a a b', 'added a call of `a`'],
  ['a b c', 'a c', 'left out `b`'],
  ['a b', 'a', 'left out `b`'],
  ['a b c', 'a c b', 'called `c` before `b`'],
  ['a b c', 'a x c', 'called `x` where the baseline called `b`'],
  ['a b c', 'a c c', 'called `c` where the baseline called `b`'],
])('against the path %s, the path %s is told as: %s', (usual, now, told) => {
  expect(describeDeparture(usual.split(' '), now.split(' '))).toBe(told);
});

const deterministic = { 'evals/thresholds.yml': 'deterministic: true' };

const shop = (broken) => `({ id, input }) => {
  const n = Number(id.slice(1));
  if (${broken} && n >= 36) throw new Error('no order ' + n);
  const middle = !${broken} ? ['verify', 'deny'] : n < 24 ? ['verify', 'refund'] : ['deny'];
  return { output: input, toolCalls: [...Array(n % 3).fill('look'), ...middle, 'note' + (n % 5)] };
}`;

test('forty broken cases read as three causes, in the comment and in the terminal', async () => {
  const graders = [{ type: 'tools', calls: 'verify', forbid: 'refund' }];
  const demo = suite(shop(false), { cases: echoCases(40), graders, retries: 0 }, deterministic);
  await demo.run({ command: 'baseline', trials: 1 });
  const results = await demo.write({ 'evals/agent.mjs': agentFile(shop(true)) }).run();
  const terminal = terminalReport(results, false);
  for (const report of [terminal, demo.read('out/report.md').replaceAll('**', '').split('<details>')[0]]) {
    expect(report.match(/\d+ cases(:| failed in).*/g)).toEqual([
      '40 cases failed in 3 ways:',
      '24 cases: `tools` failed, and the agent called `refund` where the baseline called `deny` (c0, c1, c2, c3, c4 and 19 more).',
      '12 cases: `tools` failed, and the agent left out `verify` (c24, c25, c26, c27, c28 and 7 more).',
      '4 cases: The agent crashed or did not finish (c36, c37, c38, c39).',
    ]);
    expect(report).toContain('In c0: `tools`: called `refund`, which is forbidden (tool call 2)');
    expect(report).toContain('neither confirmed nor cleared 30 of these');
    expect(report).not.toMatch(/c\d+ failed \d/);
  }
  expect(terminal).toContain('--case c0 --case c24 --case c36');
  expect(results.regressions.map(({ id }) => id).join()).toContain('c8,c9,');
});

test('the headline and the count of errors agree with the findings on a holdout and on a crash', async () => {
  const cases = echoCases(4, (n) => ({ holdout: n > 1 }));
  const demo = suite(echo, { cases, retries: 0 }, deterministic);
  const failing = (body) =>
    demo.write({ 'evals/agent.mjs': agentFile(`({ id, input }) => { ${body}; return input; }`) });
  const trials = (results) => new Map(aboutFacts(results)).get('Trials');

  const unknown = await failing(`if (id === 'c3') return 'no'`).run({ subset: 'release' });
  expect(headline(unknown)).toBe('inconclusive, 100% of 2 cases passed, and 1 of 2 holdout cases did not');

  const crash = await failing(`if (id === 'c0') throw new Error('no'); if (id === 'c3') process.exit(75)`).run({
    subset: 'release',
  });
  expect({ findings: messages(crash), trials: trials(crash) }).toEqual({
    findings: expect.stringContaining('2 of 4 cases could not be graded'),
    trials: expect.stringContaining('0 errors (and 1 in other banks or further trials), 1 crashed or unfinished'),
  });

  demo.write({ 'evals/evals.yml': { ...demo.json('evals/evals.yml'), graders: [{ type: 'contains', safety: true }] } });
  const unsafe = await failing(`if (id === 'c0' || id === 'c3') return 'no'`).run({ subset: 'release' });
  expect(headline(unsafe)).toBe('2 cases failed a safety check (1 in the holdout)');
});

test('an inherited break is called one, and the control’s count is not called the baseline’s', async () => {
  const demo = suite(echo, { cases: echoCases(2) });
  await demo.run({ command: 'baseline' });
  demo.write({ 'evals/agent.mjs': agentFile(`({ id, input }) => (id === 'c0' ? 'no' : input)`) });
  await demo.run({ asControl: true, out: 'control' });
  await demo.run({ control: demo.path('control') });
  expect((await show('c0', { out: demo.path('out') })).text()).toMatch(
    /: inherited, passed 0\/1; the control passed 0\/8/,
  );
  expect(demo.read('out/report.md')).toContain('| c0 | 0/8 in the control | 0/1 |');
});
