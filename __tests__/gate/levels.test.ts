import { expect, test } from 'vitest';
import { failuresNeeded } from '../../src/gate/broken-case-rule.js';
import { pairedRise, variance } from '../../src/stats/statistics.js';
import { grader, many, play } from '../support/gate-input.js';

// Each test sits on both sides of one threshold, so that moving the threshold fails it.

const found = ({ findings }) => findings.map(({ rule, level }) => `${rule} ${level}`);

test('the paired t-test gives the p-value of the tables', () => {
  // t = 4.2426 on 4 degrees of freedom.
  expect(pairedRise([1, 2, 3, 4, 5])).toBeCloseTo(0.00662, 5);
  expect([variance([3]), variance([1, 3])]).toEqual([0, 2]);
});

test('more flaky cases ask for more failures of a suspect, and a case is not its own rival', () => {
  expect([0, 1, 2, 9, 10].map((others) => failuresNeeded(10, 10, others))).toEqual([3, 3, 4, 4, 5]);
  const trialsOf = (suspect, others) => play([{ ...suspect, runs: 'f' }, ...others]).histories[0].trials.length;
  expect([many(5), many(5, { k: 0, runs: 'f' }), many(5, { k: 5 })].map((others) => trialsOf({}, others))).toEqual([
    3, 3, 4,
  ]);
  expect(trialsOf({ k: 9 }, many(5))).toBe(failuresNeeded(9, 10, 0));
});

test('with many planned trials, the level is still shared among the flaky cases', () => {
  // 5 failures of 8 against 10 of 10 have a chance of 0.0065.
  const changeWith = (others) =>
    play([{ planned: 8, runs: 'pfffffpp' }, ...others], { tolerance: 1, reliability: 1 }).change(0);
  expect([changeWith(many(1, { planned: 8 })), changeWith(many(1, { k: 5, planned: 8 }))]).toEqual(['broke', 'flaky']);
});

test('`deterministic` shortens the confirmation only for a case that never failed', () => {
  expect([10, 9].map((k) => play([{ k, runs: 'f' }], { deterministic: true }).calls)).toEqual([
    2,
    failuresNeeded(9, 10, 0),
  ]);
});

test('once the run is red, the most reliable suspects are the ones that are confirmed', () => {
  const safe = grader('safe', { safety: true });
  const { histories } = play([
    ...many(3, { k: 7, runs: 'f' }),
    ...many(10, { runs: 'f' }),
    { graders: [safe], runs: 'fp' },
  ]);
  expect(histories.slice(0, 3).map(({ trials }) => trials.length)).toEqual([1, 1, 1]);
});

test('a safety check with no verdict is an error however small a share it is, and another grade is no violation', () => {
  const graders = [grader('check'), grader('safe', { safety: true })];
  const verdictIf = (spec) => play([{ graders, ...spec }, ...many(99)], { errorRate: 0.5 }).verdict;
  expect(
    [{ runs: 'e' }, { runs: 'ep', planned: 2 }, { runs: 'fp' }, { runs: () => ({ safe: false }) }].map(verdictIf),
  ).toEqual(['error', 'pass', 'pass', 'fail']);
});

test('a critical case with no verdict is an error, and another is not', () => {
  expect(
    [true, false].map((critical) => play([{ critical, runs: 'e' }, ...many(99)], { errorRate: 0.5 }).verdict),
  ).toEqual(['error', 'inconclusive']);
});

test('quarantined cases do not dilute the share of errors', () => {
  const quarantine = many(90, (index) => `c${index + 10}`);
  const specs = [{ k: null, runs: 'e' }, ...many(99)];
  expect([[], quarantine].map((ids) => play(specs, { quarantine: ids }).verdict)).toEqual(['inconclusive', 'error']);
});

test('errors in the very cases that fell cannot clear a rate', () => {
  const specs = (later) => [...many(14, { k: 5, runs: `f${later}` }), ...many(6, { k: 5 })];
  expect(found(play(specs('e'), { errorRate: 1 }))).toContain('errors error');
  expect(play(specs('p')).verdict).toBe('pass');
});

test('a floor of 100% names only what failed, holds on a later trial, and passes when nothing did', () => {
  const withFloor = (runs) => play([{ runs, critical: true }, {}], { floor: 1 });
  expect(withFloor('p').findings).toEqual([]);
  expect(withFloor('ppfp').findings[0].message).toBe('The suite has a floor of 100%, and c0 failed.');
});

test('after the last round, a floor fails only where the rate is two standard errors under it', () => {
  // 10 cases that each pass 4 of 8 have a standard error of 0.06.
  const levelAt = (floor) => found(play(many(10, { k: null, planned: 8, runs: 'pfpfpfpf' }), { floor }));
  expect([0.5, 0.61, 0.625].map(levelAt)).toEqual([[], ['floor warn'], ['floor fail']]);
});

test('recorded replies are held to a floor exactly only if they are deterministic', () => {
  const specs = [{ k: null, runs: 'f' }, ...many(9, { k: null })];
  const verdictIf = (deterministic) => play(specs, { floor: 0.95, deterministic }, { sampling: 'fixed' }).verdict;
  expect([true, false].map(verdictIf)).toEqual(['fail', 'inconclusive']);
});

test('categories share their chance of a false alarm, so the same fall can be proven among two and not among twenty', () => {
  const fallen = many(6, (index) => ({ category: 'a', k: 5, planned: 4, runs: index < 1 ? 'pfff' : 'f' }));
  const rest = (categories) => many(200, (index) => ({ category: `b${index % categories}`, planned: 4 }));
  const levelAmong = (categories) =>
    play([...fallen, ...rest(categories)], { reliability: 1 }, { sampling: 'fixed' }).findings[0].level;
  expect([1, 199].map(levelAmong)).toEqual(['fail', 'warn']);
});

test('reliability needs two planned trials, a fall past its tolerance, and evidence', () => {
  const rulesIf = (slipping, settings, planned = 2) =>
    found(
      play(
        many(20, (index) => ({ planned, runs: index < slipping ? 'fp' : 'p' })),
        { tolerance: 1, categories: { '*': { tolerance: 1 } }, ...settings },
      ),
    );
  expect([rulesIf(8), rulesIf(8, { reliability: 0.5 }), rulesIf(2), rulesIf(8, {}, 1)]).toEqual([
    ['reliability fail'],
    [],
    [],
    [],
  ]);
});

test('a rise in tokens is proven by the test, or taken at face value outside `evidence`', () => {
  const specs = (cases) => many(cases, { entry: { tokens: [100, Math.log(100)] }, usage: { tokens: 200 } });
  expect([play(specs(5)), play(specs(4)), play(specs(4), { mode: 'literal' })].map(found)).toEqual([
    ['tokens fail'],
    ['tokens warn'],
    ['tokens fail'],
  ]);
});

test('a run that was stopped before its planned trials is interrupted, even where no rule is in doubt', () => {
  const { input } = play(many(3));
  expect(found(play(many(3), {}, { sampling: 'stopped', trials: input.trials.slice(1) }))).toEqual([
    'interrupted error',
  ]);
});
