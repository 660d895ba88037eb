// The lives of repositories whose baseline nobody records again, through the real gate, control and rules for entries.
// Usage: npm run bench:gate -- lives
import { buildEntry } from '../.agent-evals/compiled/baseline/build-entry.js';
import { asControl, withControl } from '../.agent-evals/compiled/gate/control.js';
import { gate } from '../.agent-evals/compiled/gate/gate.js';
import { decideVerdict } from '../.agent-evals/compiled/gate/verdict.js';
import { buildControl } from '../.agent-evals/compiled/pipeline/plan/control.js';
import { overlay } from '../.agent-evals/compiled/provisional/apply.js';
import { findGaps } from '../.agent-evals/compiled/provisional/gaps.js';
import { allowanceFor, chooseTrials, makeEntries } from '../.agent-evals/compiled/provisional/gather.js';
import { thresholdsSchema } from '../.agent-evals/compiled/schema/thresholds.js';
import { seeded, tableHead, tableRow } from './random.mjs';
import { mean, suites } from './simulation.mjs';

const MERGES = 60;
const CASES = 100;
/** This many of the cases arrive during a life, and as many others get their third grader. */
const LATE = 10;
const STEADY = 0.95;
const thresholds = thresholdsSchema.parse({ provisional: true });
const graders = ['a', 'b', 'c'].map((name) => ({ name, key: name, required: true, safety: false }));
const revisions = { agent: '' };

/** A case passes at `rate`, and its failures are shared unevenly among its graders. */
function drawCase(random, index, rate) {
  const weights = graders.map(() => random() ** 3);
  const total = weights.reduce((a, b) => a + b);
  const id = String(index);
  const rates = weights.map((weight) => rate ** (weight / total));
  return {
    id,
    category: `c${index % 4}`,
    bank: 'regression',
    hash: id,
    given: id,
    input: id,
    tags: [],
    graders,
    planned: 1,
    rate,
    rates,
  };
}

function drawTrial(random, { id, graders, rates }, trial) {
  const grades = graders.map(({ name }, index) => ({ name, pass: random() < rates[index] }));
  const status = grades.every(({ pass }) => pass) ? 'pass' : 'fail';
  return { id, trial, planned: trial === 1, status, grades, tokens: null, cost: null, seconds: 0 };
}

function recordCase(random, item) {
  const trials = Array.from({ length: 10 }, (_, index) => ({ ...drawTrial(random, item, index + 1), planned: true }));
  return buildEntry(item, [{ ...item, trials }]);
}

function runGate(random, cases, baseline, decide) {
  const input = { cases, trials: [], baseline, thresholds, sampling: 'open' };
  for (;;) {
    const step = decide(input);
    if (!step.more) return { ...step, red: !['pass', 'inconclusive'].includes(decideVerdict(step, thresholds)) };
    input.trials.push(...step.more.map(({ id, trial }) => drawTrial(random, cases[id], trial)));
  }
}

/** The default branch's run: its verdict, and then its trials for entries. */
function push(random, cases, recorded, batches) {
  const laid = overlay(recorded, batches, cases);
  const { histories, changes, findings, extended } = runGate(random, cases, laid.baseline, asControl(gate));
  const results = histories.map((history) => ({
    ...history.item,
    change: changes.get(history),
    trials: history.trials.filter(Boolean),
  }));
  const gaps = findGaps(results, laid, thresholds);
  const extra = [];
  for (let more; (more = chooseTrials(gaps, extra, allowanceFor(cases.length))).length;)
    extra.push(...more.map(({ id, trial }) => drawTrial(random, cases[id], trial)));
  const entries = makeEntries(gaps, extra, { cases, recorded, thresholds });
  return {
    batches: [...laid.batches, { run: String(batches.length), revisions, entries }],
    control: buildControl({ cases: results, findings, control: { cases: extended }, run: {} }, cases),
    calls: extra.length / cases.length,
  };
}

/** Each gives the changed case, if there is one to change. Half of the merges change nothing. */
const edits = {
  added: (random, cases, draw) => drawCase(random, cases.length, draw(random)),
  fixed(random, cases) {
    const failing = cases.find(({ rate, graders }) => rate < 0.05 && graders.length === 3);
    return failing && drawCase(random, Number(failing.id), 0.99);
  },
  'given a grader'(_, cases) {
    const item = cases.find(({ graders }) => graders.length < 3);
    return item && { ...item, graders };
  },
};

function live(random, draw) {
  let cases = Array.from({ length: CASES - LATE }, (_, index) => drawCase(random, index, draw(random)));
  const lateGraded = cases.filter(({ rate }) => rate >= STEADY).slice(0, LATE);
  cases = cases.map((item) => (lateGraded.includes(item) ? { ...item, graders: graders.slice(0, 2) } : item));
  const recorded = { cases: cases.map((item) => recordCase(random, item)), revisions, runs: ['first'] };
  const life = { harmless: [], calls: [], breaks: [] };
  const changed = [];
  let main = { batches: [] };
  for (let merge = 0; merge < MERGES; merge++) {
    const [kind, edit] = Object.entries(edits)[merge % 6] ?? [];
    const item = edit?.(random, cases, draw);
    if (item) cases = cases.toSpliced(Number(item.id), 1, item);
    if (item?.rate >= STEADY) changed.push({ kind, id: Number(item.id) });
    main = push(random, cases, recorded, main.batches);
    const { baseline } = overlay(recorded, main.batches, cases);
    const isRed = (proposed) => runGate(random, proposed, baseline, withControl(gate, main.control)).red;
    life.calls.push(main.calls);
    life.harmless.push(Number(isRed(cases)));
    const target = merge % 2 && changed[Math.floor(random() * changed.length)];
    if (!target) continue;
    // Only the third grader sees the break, which for some cases is the new one.
    const broken = { ...cases[target.id], rates: cases[target.id].rates.with(2, 0) };
    life.breaks.push({ kind: target.kind, caught: Number(isRed(cases.with(target.id, broken))) });
  }
  return life;
}

export function printLivesTable(count) {
  const kinds = Object.keys(edits);
  tableHead(`${count} lives of ${MERGES} merges; in %, with the number of pull requests`, [
    'Suite',
    'Harmless, red',
    ...kinds.map((kind) => `Caught: ${kind}`),
    'Further calls per case',
  ]);
  const share = (values) => `${(100 * mean(values)).toFixed(1)} (${values.length})`;
  for (const name of ['mature', 'noisy']) {
    const random = seeded(MERGES);
    const lives = Array.from({ length: count }, () => live(random, suites[name]));
    const all = (key) => lives.flatMap((life) => life[key]);
    const caught = (kind) => all('breaks').flatMap((each) => (each.kind === kind ? each.caught : []));
    tableRow([
      name,
      share(all('harmless')),
      ...kinds.map((kind) => share(caught(kind))),
      mean(all('calls')).toFixed(3),
    ]);
  }
}
