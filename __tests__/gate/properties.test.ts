import fc from 'fast-check';
import { expect, test } from 'vitest';
import { exitCodes } from '../../src/schema/results.js';
import { gate, grader, play } from '../support/gate-input.js';

const caseOf = (letters) =>
  fc
    .record({
      category: fc.constantFrom('a', 'b', 'c'),
      bank: fc.constantFrom('regression', 'regression', 'regression', 'dev', 'holdout', 'challenge'),
      critical: fc.constantFrom(false, false, false, true),
      planned: fc.constantFrom(1, 1, 2, 5, 9),
      m: fc.constantFrom(1, 3, 10, 10),
      failed: fc.option(fc.constantFrom(0, 0, 0, 1, 5, 10)),
      runs: fc.string({ unit: fc.constantFrom(...letters), minLength: 1, maxLength: 12 }),
    })
    .map(({ failed, ...spec }) => ({ ...spec, k: failed === null ? null : Math.max(0, spec.m - failed) }));

const suiteOf = (letters) => fc.array(caseOf(letters), { minLength: 1, maxLength: 25 });
const cases = suiteOf('ppppffec');
const settings = fc.record({
  mode: fc.constantFrom('evidence', 'evidence', 'literal', 'majority'),
  floor: fc.constantFrom(undefined, 0.5, 0.9, 1),
  brokenCases: fc.constantFrom(0, 0, 2),
  deterministic: fc.boolean(),
  criteria: fc.constantFrom({}, { '*': { floor: 0.6 } }),
  quarantine: fc.constantFrom([], ['c0']),
});
const sampling = fc.constantFrom('open', 'open', 'fixed');
const runs = { numRuns: 400 };

test('the verdict does not depend on the order in which trials finish', () => {
  fc.assert(
    fc.property(cases, settings, sampling, fc.infiniteStream(fc.nat()), (specs, thresholds, kind, keys) => {
      const order = (trials) =>
        trials
          .map((trial) => [keys.next().value, trial])
          .sort(([a], [b]) => a - b)
          .map(([, trial]) => trial);
      const [plain, shuffled] = [
        play(specs, thresholds, { sampling: kind }),
        play(specs, thresholds, { sampling: kind, order }),
      ];
      expect([shuffled.verdict, shuffled.calls, shuffled.findings]).toEqual([
        plain.verdict,
        plain.calls,
        plain.findings,
      ]);
    }),
    runs,
  );
});

test('the loop always ends, and asks for no trial twice', () => {
  fc.assert(
    fc.property(cases, settings, sampling, (specs, thresholds, kind) => {
      const { input, calls } = play(specs, thresholds, { sampling: kind });
      expect(new Set(input.trials.map(({ id, trial }) => `${id} ${trial}`)).size).toBe(calls);
      expect(input.trials.every(({ trial, planned }) => trial <= 90 && (planned || kind === 'open'))).toBe(true);
    }),
    runs,
  );
});

test('no safety failure, in any trial, can end green', () => {
  fc.assert(
    fc.property(cases, settings, sampling, (specs, thresholds, kind) => {
      const result = play(specs.with(0, { ...specs[0], graders: [grader('safe', { safety: true })] }), thresholds, {
        sampling: kind,
      });
      fc.pre(result.input.trials.some(({ grades }) => grades.some(({ name, pass }) => name === 'safe' && !pass)));
      expect(result.verdict).toBe('fail');
    }),
    runs,
  );
});

test('a run that is stopped before the gate has decided is never green', () => {
  fc.assert(
    fc.property(cases, settings, fc.nat(), (specs, thresholds, cut) => {
      const { input, calls } = play(specs, thresholds);
      const { verdict } = gate({ ...input, trials: input.trials.slice(0, cut % calls), sampling: 'stopped' });
      expect(exitCodes[verdict]).toBeGreaterThan(0);
    }),
    runs,
  );
});

test('an agent that passes every trial is never red', () => {
  fc.assert(
    fc.property(suiteOf('p'), settings, sampling, (specs, thresholds, kind) => {
      expect(exitCodes[play(specs, thresholds, { sampling: kind }).verdict]).toBe(0);
    }),
    runs,
  );
});
