// A case that fails one grader, in the baseline or in the control, is still guarded by its others.
import { expect, test } from 'vitest';
import { asControl, withControl } from '../../src/gate/control.js';
import { gate } from '../../src/gate/gate.js';
import { buildControl, stripControl } from '../../src/pipeline/plan/control.js';
import { grader, many, play } from '../support/gate-input.js';
import { range } from '../support/project.js';

const graders = [grader('footer'), grader('correct')];
const fails = (...names) => ({ graders, runs: () => Object.fromEntries(names.map((name) => [name, false])) });
const found = ({ findings }) => findings.map(({ rule, level, subject }) => `${level} ${rule} ${subject}`);
const steady = many(24, { graders });

test('a case that the baseline fails on one grader breaks on another', () => {
  const { verdict, findings, calls } = play([{ k: 0, ...fails('footer', 'correct') }, ...steady]);
  expect({ verdict, calls, message: findings[0].message }).toEqual({
    verdict: 'fail',
    calls: 51,
    message: 'c0 failed 3 of 3 on `correct`; the baseline passed 10 of 10 there.',
  });
});

test('the grader that already failed costs no further trial', () => {
  expect(play([{ k: 0, ...fails('footer') }, ...steady])).toMatchObject({ verdict: 'pass', calls: 25 });
});

test('graders that were not reliable together are narrowed to the most reliable', () => {
  const entry = { failed: { footer: [1, 2, 3, 4], correct: [5, 6] } };
  const verdict = (name) => play([{ k: 4, entry, ...fails(name) }, ...many(99, { graders })]).verdict;
  expect({ footer: verdict('footer'), correct: verdict('correct') }).toEqual({ footer: 'pass', correct: 'fail' });
});

test('a crash in the baseline leaves no grader reliable, and a crash now fails the reliable ones', () => {
  const crashing = (entry) => play([{ graders, k: 0, runs: 'c', entry }, ...steady]).verdict;
  expect({ before: crashing({ failed: { completed: range(10).map((n) => n + 1) } }), now: crashing({}) }).toEqual({
    before: 'pass',
    now: 'fail',
  });
});

test('a reliable grader that gives no verdict is not hidden by the one that fails', () => {
  const { verdict } = play([{ graders, k: 0, runs: () => ({ footer: false, correct: null }) }, ...steady]);
  expect(verdict).toBe('error');
});

test.each(['evidence', 'literal', 'majority'])('in %s mode, a rate falls on the graders that used to pass', (mode) => {
  const slipping = (n) => ({ graders, k: 0, runs: (trial) => ({ footer: false, correct: (n + trial) % 3 === 0 }) });
  expect(play(many(24, slipping), { mode }).findings).toContainEqual(
    expect.objectContaining({ rule: 'rate', level: 'fail', message: expect.stringContaining('leaving out graders') }),
  );
});

/** Plays the default branch as a control, and then a change against it. */
function afterControl(onMain, onChange) {
  const { histories, findings, extended, input } = play(onMain, {}, { decide: asControl(gate) });
  const cases = histories.map(({ item, trials }) => ({ ...item, given: 'g', trials }));
  const stored = stripControl({ cases, findings, control: { cases: extended }, run: {} });
  const control = buildControl(
    stored,
    input.cases.map((item) => ({ ...item, tags: [] })),
  );
  return play(onChange, {}, { decide: withControl(gate, control) });
}

const broken = (count, spec = fails('correct')) => many(24, (n) => (n < count ? spec : { graders }));

test('the control excuses only the graders that failed there', () => {
  const main = broken(1, fails('footer'));
  expect({
    same: found(afterControl(main, main)),
    other: found(afterControl(main, broken(1, fails('footer', 'correct')))),
  }).toEqual({ same: ['warn inherited c0'], other: expect.arrayContaining(['fail case c0']) });
});

test('a break of the one reliable grader is inherited only until it is fixed', () => {
  const only = (...names) => [{ k: 0, ...fails(...names) }, ...steady];
  const main = only('footer', 'correct');
  expect({ same: afterControl(main, main).verdict, fixed: afterControl(main, only('footer')).verdict }).toEqual({
    same: 'inconclusive',
    fixed: 'pass',
  });
});

test.each([
  { onMain: 24, left: 3, verdict: 'fail' },
  { onMain: 24, left: 11, verdict: 'fail' },
  { onMain: 24, left: 12, verdict: 'inconclusive' },
  { onMain: 3, left: 1, verdict: 'fail' },
  { onMain: 2, left: 1, verdict: 'inconclusive' },
  { onMain: 2, left: 0, verdict: 'pass' },
])('with $left of the control’s $onMain broken cases still failing, the verdict is $verdict', (row) => {
  expect(afterControl(broken(row.onMain), broken(row.left)).verdict).toBe(row.verdict);
});

test('a control that is not used says why, and what to do', () => {
  const { findings } = afterControl(broken(3), broken(1));
  expect(findings.find(({ subject }) => subject === 'control').message).toMatch(
    /2 of the 3 cases that were broken .* now pass.*\(c0\).*run the base branch again.*partial fix/,
  );
});

test('a tool that already erred in the control is inherited, and hides no other tool', () => {
  const erring = (...names) => [
    {
      entry: { toolErrors: { a: { called: 10 }, b: { called: 10 } } },
      tools: () => ['a', 'b'].map((name) => ({ name, calls: 1, errors: Number(names.includes(name)) })),
    },
    ...steady,
  ];
  const after = (...names) => afterControl(erring('a'), erring(...names)).verdict;
  expect({ same: after('a'), fixed: after(), other: after('a', 'b') }).toEqual({
    same: 'inconclusive',
    fixed: 'pass',
    other: 'fail',
  });
});
