// How often `compare` gives each outcome, on simulated variants. Usage: npm run bench:compare
import { nextRound } from '../.agent-evals/compiled/compare/next-round.js';
import { seeded, tableHead, tableRow } from './random.mjs';
import { drawSuite, mean, suites } from './simulation.mjs';

const RUNS = 1000;
const outcomes = ['better', 'no-worse', 'undecided', 'worse'];

const scaled = (points) => (rates) => rates.map((rate) => rate * (1 - points / 100 / mean(rates)));

/** Whole cases break, and the last in part, until the mean has fallen by `points`. */
function concentrated(points) {
  return (rates) => {
    let left = (points / 100) * rates.length;
    return rates.map((rate) => {
      const lost = Math.min(rate, left);
      left -= lost;
      return rate - lost;
    });
  };
}

const variants = {
  equal: (rates) => rates,
  '3 points worse, spread': scaled(3),
  '3 points worse, in a few cases': concentrated(3),
  '10 points worse, spread': scaled(10),
  '10 points worse, in a few cases': concentrated(10),
};

function simulate(random, rates) {
  const sides = Object.entries(rates).map(([name, { length }]) => ({
    name,
    cases: Array.from({ length }, (_, id) => ({ id, planned: 1, counted: true, graders: [], trials: [] })),
  }));
  for (let calls = 0; ;) {
    const { analyses, more } = nextRound(sides, { margin: 0.03, errorRate: 0.02, single: false });
    if (!more.length) return { outcome: analyses.get('variant').outcome, calls: calls / rates.variant.length / 2 };
    calls += more.length;
    for (const { variant, id, trial } of more)
      sides
        .find(({ name }) => name === variant)
        .cases[id].trials.push({ trial, status: random() < rates[variant][id] ? 'pass' : 'fail', grades: [] });
  }
}

tableHead(`Share of ${RUNS} comparisons, %`, ['Cases', 'Suite', 'Variant', ...outcomes, 'Calls per case and variant']);
for (const size of [100, 400])
  for (const [suite, draw] of Object.entries(suites))
    for (const [name, change] of Object.entries(variants)) {
      if (size > 100 && name !== 'equal') continue;
      const random = seeded(size + suite.length + name.length);
      const runs = Array.from({ length: RUNS }, () => {
        const reference = drawSuite(random, draw, size);
        return simulate(random, { reference, variant: change(reference) });
      });
      const share = (wanted) => ((100 * runs.filter(({ outcome }) => outcome === wanted).length) / RUNS).toFixed(1);
      tableRow([size, suite, name, ...outcomes.map(share), mean(runs.map(({ calls }) => calls)).toFixed(1)]);
    }
