// How often blame names the right change, on a simulated case. Usage: npm run bench:blame
import * as blame from '../.agent-evals/compiled/blame/search.js';
import { causes, otherCauses, simulate } from './blame-simulation.mjs';
import { tableHead, tableRow } from './random.mjs';

const runs = Number(process.argv[2] ?? 1000);
const percent = (share) => (100 * share).toFixed(1);

tableHead(`Share of ${runs} searches, %`, [
  'Well, broken',
  'Changes',
  'Cause',
  'Right',
  'Wrong',
  'Undecided',
  'Trials',
]);
for (const [well, broken, changes, some] of [
  [0.9, 0.05, 8, { ...causes, ...otherCauses }],
  [0.7, 0.1, 8, causes],
  [0.9, 0.05, 20, { 'One change': causes['One change'] }],
])
  for (const [name, cause] of Object.entries(some)) {
    const { right, wrong, undecided, trials } = simulate(blame, cause, { well, broken, changes, runs });
    tableRow([
      `${100 * well}%, ${100 * broken}%`,
      changes,
      name,
      ...[right, wrong, undecided].map(percent),
      trials.toFixed(1),
    ]);
  }
