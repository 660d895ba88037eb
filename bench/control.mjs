// What the call cache and the control do for a pull request. A case that a change does not reach gets the trials that the
// default branch drew, as it would from the cache.
import { asControl, withControl } from '../.agent-evals/compiled/gate/control.js';
import { gate } from '../.agent-evals/compiled/gate/gate.js';
import { buildControl } from '../.agent-evals/compiled/pipeline/plan/control.js';
import { seeded, tableHead, tableRow } from './random.mjs';
import { changes, drawSuite, mean, play, record, stableOf, suites } from './simulation.mjs';

const RUNS = 400;

const same = (rates) => rates;
const scaled = (factor) => (rates) => rates.map((rate) => rate * factor);
/** `original` tells which cases were stable before the default branch changed. */
const breaking = (nth) => (rates, original) => rates.with(stableOf(original)[nth], 0);
const categoryDown = changes['a category −20 pts'];
const [none, all, category] = [() => false, () => true, (id) => id % 4 === 0];

/** What happened on the default branch, what the pull request does, and which cases it reaches besides those that it changes. */
const rows = {
  'harmless, touches no case': [same, same, none],
  'harmless, touches a category': [same, same, category],
  'harmless, touches all': [same, same, all],
  'breaks one case': [same, breaking(0), category],
  'a category −20 points': [same, categoryDown, category],
  'a case broke on main; harmless, touches all': [breaking(0), same, all],
  'the same; breaks another case': [breaking(0), breaking(1), all],
  'the same; another category −20 points': [
    (rates) =>
      rates.with(
        stableOf(rates).find((id) => id % 4),
        0,
      ),
    categoryDown,
    all,
  ],
  'the provider drifted −10%; harmless, touches no case': [scaled(0.9), same, none],
  'the same; harmless, touches all': [scaled(0.9), same, all],
  'the same; breaks one case': [scaled(0.9), breaking(0), all],
  'the same; a further −20%': [scaled(0.9), scaled(0.8), all],
};

function pullRequest(random, draw, [onMain, change, reaches]) {
  const original = drawSuite(random, draw, 100);
  const suite = record(random, original);
  const main = onMain(original, original);
  const changed = change(main, original);
  const cache = new Map();
  const { decision } = play(
    suite,
    (id, trial) => cache.set(`${id} ${trial}`, random() < main[id]).get(`${id} ${trial}`),
    { decide: asControl(gate) },
  );
  const cases = decision.histories.map(({ item, trials }) => ({ ...item, trials: trials.filter(Boolean) }));
  const control = buildControl(
    { cases, findings: decision.findings, control: { cases: decision.extended }, run: {} },
    suite.cases,
  );
  let paid = 0;
  const live = (id) => (paid++, random() < changed[id]);
  const cached = (id, trial) =>
    (reaches(id) || changed[id] !== main[id] ? undefined : cache.get(`${id} ${trial}`)) ?? live(id);
  const { verdict } = play(suite, cached, { decide: withControl(gate, control) });
  const calls = paid / 100;
  return [play(suite, live), { verdict, calls }].map((run) => ({
    red: Number(!['pass', 'inconclusive'].includes(run.verdict)),
    calls: run.calls,
  }));
}

export function printControlTable() {
  tableHead(`100 cases, ${RUNS} runs a cell; mature / noisy`, [
    'Pull request',
    'Red without, %',
    'Red with both, %',
    'Paid calls without',
    'With both',
  ]);
  for (const [name, row] of Object.entries(rows)) {
    const random = seeded(100);
    const bySuite = [suites.mature, suites.noisy].map((draw) =>
      Array.from({ length: RUNS }, () => pullRequest(random, draw, row)),
    );
    const cell = (side, key, format) =>
      bySuite.map((runs) => format(mean(runs.map((run) => run[side][key])))).join(' / ');
    tableRow([
      name,
      ...[0, 1].map((side) => cell(side, 'red', (share) => (100 * share).toFixed(1))),
      ...[0, 1].map((side) => cell(side, 'calls', (calls) => calls.toFixed(2))),
    ]);
  }
}
