// Drives the product's own gate on simulated agents. Every run draws a new suite and a new baseline.
// Usage: npm run bench:gate [-- SIZES], such as `-- 100`. `-- lives` prints only the table of provisional entries, from half as many lives.
// `-- scores` prints only the table of scores.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { measureNoise } from '../.agent-evals/compiled/metrics/noise.js';
import { thresholdsSchema } from '../.agent-evals/compiled/schema/thresholds.js';
import { printControlTable } from './control.mjs';
import { printLivesTable } from './lives.mjs';
import { median, seeded, tableHead, tableRow } from './random.mjs';
import { printScoresTable } from './scores.mjs';
import { changes, drawSuite, inCategory, mean, simulate, stableOf, suites } from './simulation.mjs';

const onlyLives = process.argv.includes('lives');
if (!onlyLives) printScoresTable();
if (process.argv.includes('scores')) process.exit();
printLivesTable(onlyLives ? 15 : 30);
if (onlyLives) process.exit();

if (process.env.AGENT_EVALS_DATA) {
  const rows = JSON.parse(readFileSync(join(process.env.AGENT_EVALS_DATA, 'tau-bench/gpt-4o-airline.json'), 'utf8'));
  const rates = [...new Set(rows.map((row) => row.task_id))].map((id) =>
    mean(rows.filter((row) => row.task_id === id).map((row) => row.reward)),
  );
  suites['tau-bench'] = (random) => rates[Math.floor(random() * rates.length)];
} else console.log('AGENT_EVALS_DATA is not set, so the tau-bench rows are left out.');

function measure(runs, draw, size, change, configure) {
  const random = seeded(size);
  const outcomes = Array.from({ length: runs }, () => {
    const rates = drawSuite(random, draw, size);
    return simulate(random, rates, change(rates), configure(rates));
  });
  const share = (...verdicts) =>
    (100 * mean(outcomes.map(({ verdict }) => Number(verdicts.includes(verdict))))).toFixed(1);
  return {
    red: share('fail', 'tradeoff', 'error'),
    inconclusive: share('inconclusive'),
    calls: mean(outcomes.map(({ calls }) => calls)).toFixed(2),
  };
}

const sizes = process.argv.length > 2 ? process.argv.slice(2).map(Number) : [25, 100, 400];
const runsFor = (size, mode) => (mode === 'evidence' && size === 100 ? 2000 : size === 400 ? 100 : 300);

tableHead('Share of runs that go red, in %', ['Cases', 'Suite', 'Mode', 'Calls a case', ...Object.keys(changes)]);
for (const size of sizes) {
  for (const [name, draw] of Object.entries(suites)) {
    for (const mode of ['literal', 'majority', 'evidence']) {
      const cells = Object.values(changes).map((change) =>
        measure(runsFor(size, mode), draw, size, change, () => ({ settings: { mode } })),
      );
      tableRow([size, name, mode, cells[0].calls, ...cells.map(({ red }) => red)]);
    }
  }
}

tableHead('Unchanged agent, with floors 8 points under the true rates and three critical cases', [
  'Cases',
  'Trials',
  'Suite',
  'Red, %',
  'Inconclusive, %',
]);
for (const [size, planned] of [
  [24, 1],
  [24, 5],
  [100, 1],
  [100, 5],
]) {
  for (const name of ['mature', 'noisy']) {
    const floor = (rates) => Math.max(0, mean(rates) - 0.08);
    const { red, inconclusive } = measure(2000, suites[name], size, changes.unchanged, (rates) => ({
      planned,
      critical: stableOf(rates).slice(0, 3),
      settings: {
        floor: floor(rates),
        categories: Object.fromEntries(
          [0, 1, 2, 3].map((each) => [`c${each}`, { floor: floor(inCategory(rates, each)) }]),
        ),
      },
    }));
    tableRow([size, planned, name, red, inconclusive]);
  }
}

tableHead('Share of 400 runs that go red, in %', [
  'Cases',
  'Suite',
  'One case falls from 0.7 to 0',
  'The detectable drop, points',
  'A drop of that size',
]);
for (const size of sizes) {
  for (const [name, draw] of Object.entries({ steady: () => 1, ...suites })) {
    const random = seeded(size);
    const drops = [];
    const red = (run) =>
      (
        100 * mean(Array.from({ length: 400 }, () => Number(run(drawSuite(random, draw, size)).verdict === 'fail')))
      ).toFixed(1);
    const fallen = red((rates) => simulate(random, rates.with(0, 0.7), rates.with(0, 0), {}));
    const promised = red((rates) =>
      simulate(
        random,
        rates,
        (entries) => {
          const drop = measureNoise(entries, thresholdsSchema.parse({}).tolerance).detectableDrop;
          drops.push(drop);
          return rates.map((rate) => rate * (1 - drop / mean(rates)));
        },
        {},
      ),
    );
    tableRow([size, name, fallen, Math.round(100 * median(drops)), promised]);
  }
}

printControlTable();

const steady = Array.from({ length: 100 }, () => 1);
const caught = steady.filter(
  (_, index) => simulate(seeded(1), steady, steady.with(index, 0), {}).verdict === 'fail',
).length;
console.log(
  `\nA steady agent on 100 cases: ${simulate(seeded(1), steady, steady, {}).calls} call a case; ${caught} of the 100 single breaks are caught.`,
);

tableHead('Time in the gate on 10,000 noisy cases, all rounds together, over 5 runs', [
  'Change',
  'Median, s',
  'Slowest, s',
]);
const atTheEdge = (rates) => rates.map((rate) => rate * 0.96);
for (const [name, change] of Object.entries({ ...changes, 'all −4%, at the edge of the tolerance': atTheEdge })) {
  const times = [1, 2, 3, 4, 5].map((seed) => {
    const random = seeded(seed);
    const rates = drawSuite(random, suites.noisy, 10_000);
    return simulate(random, rates, change(rates), {}).deciding / 1000;
  });
  tableRow([name, median(times).toFixed(2), Math.max(...times).toFixed(2)]);
}
