import { expect, test } from 'vitest';
import { appendTrials } from '../../src/baseline/merge-entries.js';
import { weakenedBaseline, weakenedThresholds } from '../../src/baseline/weakened.js';
import { thresholdsSchema } from '../../src/schema/thresholds.js';
import { many, play } from '../support/gate-input.js';

const uses = {
  e: { calls: 2, errors: 2, error: 'boom' },
  r: { calls: 2, errors: 1 },
  p: { calls: 1, errors: 0 },
  u: { calls: 0, errors: 0, unmarked: 1 },
};

/** `letters` spell the tool's trials: e if every call erred, r if a retry worked, p if none erred, u if the format cannot tell, - if it was not called. */
const withTool = (letters, more = {}) => [
  {
    entry: { toolErrors: { lookup: { called: 10 } } },
    tools(trial) {
      const use = uses[letters[trial - 1] ?? letters.at(-1)];
      return use && [{ name: 'lookup', ...use }];
    },
    ...more,
  },
  ...many(24),
];

test('a tool that never erred and now always does breaks its case, and is quoted', () => {
  const { verdict, calls, findings, change } = play(withTool('e'));
  expect({ verdict, calls, change: change(0), messages: findings.map(({ message }) => message) }).toEqual({
    verdict: 'fail',
    calls: 27,
    change: 'broke',
    messages: ['c0 got an error from every call of `lookup` in 3 of 3 trials ("boom"); the baseline had none in 10.'],
  });
});

test.each([
  ['an error that does not repeat is cleared', withTool('eep'), 'pass'],
  ['an error that a retry overcomes does not count', withTool('r'), 'pass'],
  ['a trial that does not call the tool clears nothing', withTool('e-e'), 'fail'],
  ['a tool that is too seldom called to confirm is unproven', withTool('e-'), 'inconclusive'],
  ['an outage does not clear it', withTool('e', { runs: 'pe' }), 'error'],
  ['an entry with no record of tools is left alone', withTool('e', { entry: {} }), 'pass'],
  [
    'a tool that erred before is left alone',
    withTool('e', { entry: { toolErrors: { lookup: { called: 10, erred: [4] } } } }),
    'pass',
  ],
  ['a slip on a grader does not clear it', withTool('e', { runs: 'fp' }), 'fail'],
  ['a challenge case does not gate on it', withTool('e', { bank: 'challenge' }), 'pass'],
])('%s', (_title, specs, verdict) => {
  expect(play(specs).verdict).toBe(verdict);
});

test('a case that breaks on its graders and on a tool is one broken case', () => {
  expect(play(withTool('e', { runs: 'f' }), { brokenCases: 1 }).verdict).toBe('pass');
});

test.each([{ toolErrors: 'warn' }, { mode: 'literal' }])('with %o it warns, and no trial is added', (settings) => {
  expect(play(withTool('e'), settings)).toMatchObject({
    verdict: 'pass',
    calls: 25,
    findings: [{ level: 'warn', message: expect.stringContaining('boom') }],
  });
});

test('turning the rule into a warning weakens the thresholds', () => {
  const found = weakenedThresholds(thresholdsSchema.parse({}), thresholdsSchema.parse({ toolErrors: 'warn' }));
  expect(found).toMatchObject([{ rule: 'weakened', message: expect.stringContaining('tool') }]);
});

test('pooling remembers a tool’s error for as long as its trial is kept', () => {
  const entry = (trials, lookup) => ({ trials, passed: trials, graders: {}, toolErrors: lookup && { lookup } });
  const pooled = (older, trials) => appendTrials(entry(10, older), entry(trials, { called: trials })).toolErrors.lookup;
  expect({
    kept: pooled({ called: 10, erred: [3] }, 2),
    dropped: pooled({ called: 10, erred: [3] }, 3),
    unknownBefore: pooled(undefined, 2),
  }).toEqual({ kept: { called: 10, erred: [1] }, dropped: { called: 10 }, unknownBefore: { called: 2 } });
});

test('a format that cannot mark the errors that the baseline could see gives a warning, and breaks nothing', () => {
  expect(play(withTool('u'))).toMatchObject({
    verdict: 'pass',
    calls: 25,
    findings: [{ rule: 'weakened', message: expect.stringMatching(/`lookup`.*no mark.*\(c0\)/) }],
  });
  expect({
    neverSeen: play(withTool('u', { entry: {} })).findings,
    notCalled: play(withTool('-')).findings,
  }).toEqual({ neverSeen: [], notCalled: [] });
});

test('recording errors for a tool that had none weakens the baseline', () => {
  const baseline = (lookup) => ({ cases: [{ id: 'a', passed: 10, trials: 10, toolErrors: lookup && { lookup } }] });
  const erring = { called: 10, erred: [2] };
  const weakened = (before) =>
    weakenedBaseline(baseline(before), baseline(erring), [{ id: 'a' }]).map(({ message }) => message);
  expect({ sound: weakened({ called: 10 }), erred: weakened(erring), unknown: weakened(undefined) }).toEqual({
    sound: ['This change records errors as normal for a tool that had none, in 1 case: a (`lookup`).'],
    erred: [],
    unknown: [],
  });
});
