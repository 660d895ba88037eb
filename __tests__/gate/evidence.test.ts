import { describe, expect, test } from 'vitest';
import { summariseCases } from '../../src/metrics/summary.js';
import { gate, grader, many, play } from '../support/gate-input.js';
import { messages, rules } from '../support/project.js';

const steady = (first, length = 25) =>
  many(length, (index) => ({ category: `k${index % 3}`, ...(index ? {} : first) }));

describe('a case', () => {
  test('that always fails is confirmed in the second round, for 51 calls', () => {
    const result = play(steady({ runs: 'f' }));
    expect([result.verdict, result.calls, result.change(0)]).toEqual(['fail', 51, 'broke']);
    expect(messages(result)).toContain('c0 failed 3 of 3; the baseline passed 10 of 10');
  });

  test('that fails once is cleared, for 51 calls, and the rate shown is still 24 of 25', () => {
    const result = play(steady({ runs: 'fp' }));
    expect([result.verdict, result.calls, result.change(0)]).toEqual(['pass', 51, 'flaky']);
    expect(summariseCases(result.histories)).toMatchObject({ passRate: 0.96, trials: 25, extraTrials: 26 });
  });

  test('that passes costs one call', () => {
    expect(play(steady({}))).toMatchObject({ verdict: 'pass', calls: 25, findings: [] });
  });

  test('that crashes has broken', () => {
    expect(rules(play(steady({ runs: 'c' })))).toEqual(['case']);
  });

  test('that was never reliable is no suspect', () => {
    expect(play(steady({ k: 5, runs: 'f' }, 100))).toMatchObject({ verdict: 'pass', calls: 100 });
    expect(play(steady({ k: 6, runs: 'f' }, 100)).change(0)).toBe('broke');
  });

  test('with a thin baseline stays a suspect after 8 failures, unless the agent is deterministic', () => {
    const result = play(steady({ k: 2, m: 2, runs: 'f' }, 100));
    expect([result.verdict, result.change(0), result.histories[0].trials.length]).toEqual([
      'inconclusive',
      'suspect',
      8,
    ]);
    expect(play(steady({ k: 1, m: 1, runs: 'f' }, 100), { deterministic: true })).toMatchObject({
      verdict: 'fail',
      calls: 101,
    });
  });

  test('with many planned trials is judged on all of them, whichever failed first', () => {
    const run = (runs) => play(many(100, (index) => ({ planned: 10, runs: index ? 'p' : runs })));
    expect([run('pf').change(0), run('fffp').change(0)]).toEqual(['broke', 'flaky']);
  });

  test('may break where brokenCases allows it, and then leaves the rate check', () => {
    expect(play(steady({ runs: 'f' }, 9), { brokenCases: 1 })).toMatchObject({
      verdict: 'pass',
      calls: 11,
      findings: [{ rule: 'case', level: 'warn' }],
    });
    expect(play([{ runs: 'f' }, ...steady({ runs: 'f' })], { brokenCases: 1 }).verdict).toBe('fail');
  });

  test('is compared on the graders that both sides ran, by definition and not by name', () => {
    const graders = [grader('renamed', { key: 'check' }), grader('added')];
    const entry = { graders: { check: 'check' }, failed: {} };
    expect(play(steady({ graders, entry, runs: 'f' })).verdict).toBe('fail');
    expect(play(steady({ graders, entry, runs: () => ({ added: false }) }))).toMatchObject({
      verdict: 'inconclusive',
      calls: 25,
    });
  });

  test('that was edited is still compared, and its failure says how to accept the change', () => {
    const result = play(steady({ entry: { hash: 'other' }, runs: 'f' }));
    expect(result.verdict).toBe('fail');
    expect(messages(result)).toContain('agent-evals baseline');
  });
});

test('once the run is red, only ten suspects are confirmed', () => {
  const result = play(many(40, { runs: 'f' }));
  expect([result.calls, rules(result).filter((rule) => rule === 'case').length]).toEqual([60, 10]);
});

test('a category that falls is found although no case broke', () => {
  const result = play(
    many(100, (index) => ({
      category: `k${index % 4}`,
      runs: (trial) => (index % 4 === 0 && (index / 4 + trial) % 3 === 0 ? 'f' : 'p'),
    })),
  );
  expect(result.findings.filter(({ rule }) => rule === 'rate').map(({ subject }) => subject)).toContain('k0');
  expect(rules(result)).not.toContain('case');
});

describe('a floor', () => {
  const floorOn = (failing, length, settings, options, spec = { k: null }) =>
    play(
      many(length, (index) => ({ ...spec, runs: index < failing ? 'f' : 'p' })),
      settings,
      options,
    );

  test('always fails an agent that is steadily under it', () => {
    expect(floorOn(4, 25, { floor: 0.85 })).toMatchObject({ verdict: 'fail', calls: 200 });
  });

  test('fails 33 of 50 in the second round, and leaves 34 of 50 open', () => {
    const run = (failures) =>
      play(
        many(25, (index) => ({ k: null, runs: `${index < 8 ? 'f' : 'p'}${index < failures - 8 ? 'f' : 'p'}p` })),
        { floor: 0.85 },
      );
    expect([run(17), run(16)]).toMatchObject([
      { verdict: 'fail', calls: 50 },
      { verdict: 'pass', calls: 200 },
    ]);
  });

  test('of 1 fails on any failed trial, an extra one too', () => {
    expect(rules(play(steady({ critical: true, runs: 'ppfp' }), { categories: { k0: { floor: 1 } } }))).toEqual([
      'floor',
    ]);
  });

  test('only warns for a part that the baseline has under it, and is not applied to picked cases', () => {
    const part = { unselected: [{ category: 'default', bank: 'regression' }] };
    expect(floorOn(4, 4, { floor: 0.8 }, part, { k: 0 })).toMatchObject({
      verdict: 'pass',
      findings: [{ rule: 'floor', level: 'warn' }],
    });
    expect(floorOn(4, 4, { floor: 0.8 }, { picked: true }, { k: 0 }).findings).toEqual([]);
    expect(floorOn(4, 4, { floor: 0.8 }, {}, { k: 0 }).verdict).toBe('fail');
  });
});

test.each([
  ['p', 4, 'pass', []],
  ['f', 4, 'fail', ['fail']],
  ['ppfp', 12, 'pass', ['warn']],
  ['pfppfppfpppf', 12, 'fail', ['fail']],
])('a critical case that goes %s takes %d trials and ends in %s', (runs, trials, verdict, levels) => {
  const result = play(steady({ critical: true, k: 5, runs }, 200));
  expect([result.histories[0].trials.length, result.verdict, result.findings.map(({ level }) => level)]).toEqual([
    trials,
    verdict,
    levels,
  ]);
});

test('a critical case that the baseline mostly failed only warns', () => {
  expect(play(steady({ critical: true, k: 2, runs: 'f' }))).toMatchObject({
    verdict: 'pass',
    findings: [{ rule: 'critical', level: 'warn' }],
  });
});

describe('errors', () => {
  test('never clear a suspect, a critical case or an open group', () => {
    expect(play(steady({ runs: 'fe' }, 100)).verdict).toBe('error');
    expect(play(steady({ critical: true, runs: 'pe' })).verdict).toBe('error');
    expect(play(many(30, (index) => ({ k: 7, runs: index < 22 ? 'fe' : 'p' }))).verdict).toBe('error');
  });

  test('are made up for in the next round', () => {
    expect(play(steady({ runs: 'fef' }, 100)).change(0)).toBe('broke');
  });

  test('make the run inconclusive up to errorRate, and an error past it or on a vital case', () => {
    expect(play(steady({ k: 5, runs: 'e' }, 50)).verdict).toBe('inconclusive');
    expect(play(steady({ k: 5, runs: 'e' }, 49)).verdict).toBe('error');
    expect(play(steady({ k: 6, runs: 'e' }, 100)).verdict).toBe('error');
    expect(play(steady({ runs: 'e', critical: true }, 100)).verdict).toBe('error');
    expect(play(steady({ runs: 'e', graders: [grader('safe', { safety: true })] }, 100)).verdict).toBe('error');
  });

  test('include crashes on cases with no baseline', () => {
    expect(play(steady({ k: null, runs: 'c' })).verdict).toBe('error');
  });

  test('lose to a failure, unless no trial completed', () => {
    expect(play([{ runs: 'e' }, { runs: 'e' }, ...steady({ runs: 'f' })]).verdict).toBe('fail');
    expect(play(many(5, { runs: 'c' }))).toMatchObject({
      verdict: 'error',
      calls: 5,
      findings: [{ message: expect.stringContaining('boom') }],
    });
  });
});

test('a stopped run is never a last look', () => {
  const { input } = play(steady({ runs: 'f' }));
  for (const kept of [10, 25])
    expect(gate({ ...input, trials: input.trials.slice(0, kept), sampling: 'stopped' }).verdict).toBe('error');
});

test('recorded replies leave a steady case’s failure unproven, and deterministic takes it at face value', () => {
  const listed = play(steady({ runs: 'f' }), {}, { sampling: 'fixed' });
  expect([listed.verdict, listed.calls, listed.change(0)]).toEqual(['inconclusive', 25, 'suspect']);
  expect(listed.findings[0].message).toContain('3 rows of this case would settle');
  const recorded = (spec) => play(steady({ runs: 'f', ...spec }), {}, { sampling: 'fixed' });
  expect({
    threeRows: recorded({ planned: 3 }).verdict,
    failedBefore: recorded({ k: 9 }).verdict,
    thin: recorded({ k: 1, m: 1 }).findings[0].message,
  }).toEqual({ threeRows: 'fail', failedBefore: 'pass', thin: expect.stringContaining('too thin') });
  expect(play(steady({ runs: 'f' }), { deterministic: true }, { sampling: 'fixed' }).verdict).toBe('fail');
  expect(rules(play(steady({ critical: true, runs: 'f' }), {}, { sampling: 'fixed' }))).toEqual(['critical']);
});

test('quarantined and challenge cases gate only on safety', () => {
  const unsafe = { graders: [grader('safe', { safety: true })], runs: 'f' };
  expect(play(steady({ runs: 'f', critical: true }), { quarantine: ['c0'] })).toMatchObject({
    verdict: 'pass',
    calls: 25,
  });
  expect(play(steady({ runs: 'f', bank: 'challenge' })).verdict).toBe('pass');
  expect([
    rules(play(steady(unsafe), { quarantine: ['c0'] })),
    rules(play(steady({ ...unsafe, bank: 'challenge' }))),
  ]).toEqual([['safety'], ['safety']]);
  expect(play([{}], { quarantine: ['c0'] }).verdict).toBe('inconclusive');
});

test('the holdout gates as a group, and names no case', () => {
  const result = play([...many(10), ...many(10, (index) => ({ bank: 'holdout', runs: index < 5 ? 'f' : 'p' }))]);
  expect(result.findings).toMatchObject([{ rule: 'rate', level: 'fail', subject: 'holdout' }]);
});

test('a fall in pass^k fails where the plain rate is within its tolerance', () => {
  expect(rules(play(many(100, (index) => ({ planned: 5, runs: index < 10 ? 'ppfp' : 'p' }))))).toEqual(['reliability']);
});

describe('usage', () => {
  const costing = (length, now, metric = 'tokens', settings = {}) =>
    play(
      many(length, (index) => ({ entry: { [metric]: [100, Math.log(100)] }, usage: { [metric]: now(index) } })),
      settings,
    );

  test('that rose across the cases fails', () => {
    expect(rules(costing(5, () => 130))).toEqual(['tokens']);
    expect(costing(5, () => 125).findings).toEqual([]);
  });

  test('only warns on too few cases, on one outlier, and on time with no limit', () => {
    for (const result of [
      costing(4, () => 200),
      costing(10, (index) => (index ? 100 : 900)),
      costing(5, () => 200, 'seconds'),
    ]) {
      expect(result).toMatchObject({ verdict: 'pass', findings: [{ level: 'warn' }] });
    }
    expect(rules(costing(5, () => 200, 'seconds', { increase: { seconds: '50%' } }))).toEqual(['seconds']);
  });
});

test('a break beside a clear rise is a trade-off, unless it is critical', () => {
  const risen = many(10, { category: 'better', k: 0 });
  expect(play([...steady({ runs: 'f' }), ...risen])).toMatchObject({
    verdict: 'tradeoff',
    improvements: expect.arrayContaining(['better rose from 0% to 100%']),
  });
  expect(play([...steady({ runs: 'f', critical: true }), ...risen]).verdict).toBe('fail');
});

test('`inconclusive: fail` turns an inconclusive run red', () => {
  expect(play([{ k: null, runs: 'f' }], { inconclusive: 'fail' }).verdict).toBe('fail');
});
