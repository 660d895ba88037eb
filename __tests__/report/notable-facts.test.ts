import { expect, test } from 'vitest';
import { notableFacts } from '../../src/report/notable-facts.js';
import { terminalReport } from '../../src/report/text/terminal.js';
import { echo, echoCases, suite } from '../support/project.js';

test('a row reaches the terminal only when it is out of the ordinary', async () => {
  const ran = await suite(echo, { cases: echoCases(2) }).run({ trials: 2 });
  const plain = { ...ran, suite: { name: 'demo', path: 'evals' } };
  const changed = (key, more) => ({ ...plain, [key]: { ...plain[key], ...more } });
  const recordedIn = (source) => changed('baseline', { source, ageDays: 1 });
  const [first] = plain.cases;
  const runs = {
    plain,
    ownBaseline: recordedIn('evals/baseline.json'),
    otherBaseline: recordedIn('evals/baseline.json on main'),
    paid: changed('summary', { tokens: 10 }),
    flaky: changed('summary', { passHatK: [0.75, 0.5] }),
    cutShort: changed('summary', { missingTrials: 1 }),
    erred: { ...plain, cases: [{ ...first, trials: [{ ...first.trials[0], status: 'error' }] }] },
    provisional: changed('summary', { guarded: { recorded: 1, provisional: 1, unguarded: 0 } }),
    drifted: changed('dataset', { frozen: 'drifted' }),
    faulty: changed('dataset', { audit: { status: 'failed' } }),
    excluded: changed('dataset', { excluded: [{ id: 'c9', reason: 'draft' }] }),
    quick: changed('run', { subset: 'quick' }),
    holdout: changed('banks', { holdout: plain.summary }),
    literal: changed('run', { mode: 'literal' }),
    variant: changed('run', { variant: 'mini' }),
  };
  const labels = (results) => notableFacts(results).map(([label]) => label);
  expect(Object.fromEntries(Object.entries(runs).map(([name, results]) => [name, labels(results)]))).toEqual({
    plain: [],
    ownBaseline: [],
    otherBaseline: ['Baseline'],
    paid: ['Spent'],
    flaky: ['pass^2', 'pass@2'],
    cutShort: ['Trials'],
    erred: ['Trials'],
    provisional: ['Guarded cases'],
    drifted: ['Dataset'],
    faulty: ['Audit'],
    excluded: ['Excluded'],
    quick: ['Ran'],
    holdout: ['Ran'],
    literal: ['Gate'],
    variant: ['Variant'],
  });
});

test('the table has a column only where some row has a value for it', async () => {
  const demo = suite(echo, { cases: echoCases(2, (n) => ({ category: n ? 'a' : 'b' })) });
  const header = async () =>
    /^ {2}Category.*/m
      .exec(terminalReport(await demo.run(), false))[0]
      .trim()
      .split(/ {2,}/);
  expect(await header()).toEqual(['Category', 'This run']);
  demo.write({ 'evals/thresholds.yml': { categories: { a: { floor: 0.5 } } } });
  expect(await header()).toEqual(['Category', 'This run', 'Floor']);
});

test('a long list of suspect cases pushes no other warning or error out of the terminal', async () => {
  const about = (rule, level, scope, subject) => ({ rule, level, scope, subject, message: `About ${subject}.` });
  const findings = [
    ...Array.from({ length: 20 }, (_, n) => about('case', 'warn', 'case', `c${n}`)),
    about('budget', 'error', undefined, 'the budget'),
    about('inherited', 'warn', 'case', 'c20'),
    about('weakened', 'warn', undefined, 'the thresholds'),
  ];
  expect(terminalReport({ ...(await suite(echo).run()), findings }, false)).toMatch(
    /About c14\.\n.*the budget\.\n.*c20\.\n.*the thresholds\.\n +… and 5 more findings/,
  );
});
