// The rule for scores, on simulated judges. Every trial passes, so only a score can make a run red.
import { recordScores } from '../.agent-evals/compiled/baseline/scores.js';
import { seeded, tableHead, tableRow } from './random.mjs';
import { mean, play, record } from './simulation.mjs';

const tenths = (score) => Math.round(10 * Math.min(1, Math.max(0, score))) / 10;

/** Each draws a case, which is a function that gives one trial's score. */
const judges = {
  graded(random) {
    const usual = 0.6 + 0.35 * random();
    return () => tenths(usual + 0.4 * (random() + random() + random() - 1.5));
  },
  'rare zeros': (random) => () => Number(random() > 0.1),
  'all or nothing'(random) {
    const rate = random();
    return () => Number(random() < rate);
  },
};

function measure(runs, size, judge, fall, scoreTolerance) {
  const random = seeded(size);
  const outcomes = Array.from({ length: runs }, () => {
    const draws = Array.from({ length: size }, () => judge(random));
    const { cases, entries } = record(random, Array(size).fill(1));
    const scored = entries.map((entry, index) => ({
      ...entry,
      scores: { check: recordScores(Array.from({ length: entry.trials }, draws[index])) },
    }));
    return play({ cases, entries: scored }, () => true, {
      settings: { criteria: { check: { scoreTolerance } } },
      score: (id) => draws[id]() * (1 - fall),
    });
  });
  const share = (test) => (100 * mean(outcomes.map((outcome) => Number(test(outcome))))).toFixed(1);
  return {
    red: share(({ verdict }) => ['fail', 'tradeoff', 'error'].includes(verdict)),
    inconclusive: share(({ verdict }) => verdict === 'inconclusive'),
    warned: share(({ decision }) => decision.findings.some(({ rule }) => rule === 'score')),
    calls: mean(outcomes.map(({ calls }) => calls)).toFixed(2),
  };
}

export function printScoresTable() {
  tableHead('Scores, in % of runs', [
    'Cases',
    'Judge',
    'Unchanged: red',
    'Inconclusive',
    'Calls a case',
    'Red at a tolerance of 0',
    'Warns with none',
    'Scores −30%: red',
    'Warns with none',
  ]);
  for (const [size, runs] of [
    [3, 2000],
    [20, 1000],
    [100, 300],
  ])
    for (const [name, judge] of Object.entries(judges)) {
      const { red, inconclusive, calls } = measure(runs, size, judge, 0, 0.1);
      tableRow([
        size,
        name,
        red,
        inconclusive,
        calls,
        measure(runs, size, judge, 0, 0).red,
        measure(runs, size, judge, 0).warned,
        measure(100, size, judge, 0.3, 0.1).red,
        measure(100, size, judge, 0.3).warned,
      ]);
    }
}
