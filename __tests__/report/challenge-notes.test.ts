import { expect, test } from 'vitest';
import { challengeNotes } from '../../src/report/challenge-notes.js';
import { echoCases, suite } from '../support/project.js';

test('a challenge case that passes ten trials of ten gets a hint to move, with no further call', async () => {
  const agent = `({ id, input, trial }) => (note(id), id === 'c1' && trial === 10 ? '' : input)`;
  const demo = suite(agent, { cases: echoCases(2, () => ({ bank: 'challenge' })) });
  const results = await demo.run({ subset: 'challenge', trials: 10 });
  expect(demo.read('out/report.md')).toMatch(/1 challenge case passed every one of 10 or more trials: c0\. /);
  expect(demo.rows('calls.log')).toHaveLength(20);

  const [solved] = results.cases;
  const notes = (more) => challengeNotes({ ...results, cases: [{ ...solved, ...more }] });
  expect({
    nineTrials: notes({ trials: solved.trials.slice(1) }),
    withAnError: notes({ trials: [...solved.trials, { status: 'error' }] }),
    moved: notes({ bank: 'regression' }),
    quarantined: notes({ quarantined: true }),
    cutShort: challengeNotes({ ...results, run: { ...results.run, complete: false } }),
  }).toEqual({ nineTrials: [], withAnError: [], moved: [], quarantined: [], cutShort: [] });
});
