// Simulated agents and suites, and the product's own gate run on them.
import { gate } from '../.agent-evals/compiled/gate/gate.js';
import { decideVerdict } from '../.agent-evals/compiled/gate/verdict.js';
import { thresholdsSchema } from '../.agent-evals/compiled/schema/thresholds.js';
import { beta } from './random.mjs';

const BASELINE_TRIALS = 10;
const STABLE = 0.95;
const graders = [{ name: 'check', key: 'check', required: true, safety: false }];
export const mean = (values) => values.reduce((a, b) => a + b) / values.length;

export const suites = {
  mature(random) {
    const kind = random();
    return kind < 0.8 ? 0.99 : kind < 0.95 ? 0.5 + 0.45 * random() : 0.04 * random();
  },
  noisy: (random) => beta(random, 0.65, 0.35),
};

export const stableOf = (rates) => rates.flatMap((rate, index) => (rate >= STABLE ? [index] : []));
export const inCategory = (rates, category) => rates.filter((_, index) => index % 4 === category);

export const changes = {
  unchanged: (rates) => rates,
  'one stable case breaks': (rates) => rates.with(stableOf(rates)[0], 0),
  'a category −20 pts'(rates) {
    const scale = Math.max(0, 1 - 0.2 / mean(inCategory(rates, 0)));
    return rates.map((rate, index) => (index % 4 ? rate : rate * scale));
  },
  'all −10%': (rates) => rates.map((rate) => rate * 0.9),
  'a fifth of the stable go to 0.6'(rates) {
    const hit = new Set(stableOf(rates).filter((_, position) => position % 5 === 0));
    return rates.map((rate, index) => (hit.has(index) ? 0.6 : rate));
  },
};

export function drawSuite(random, draw, size) {
  const rates = Array.from({ length: size }, () => draw(random));
  return stableOf(rates).length >= 3 ? rates : drawSuite(random, draw, size);
}

/** A suite's cases, and a baseline recorded from their true pass rates. */
export function record(random, before, { critical = [], planned = 1 } = {}) {
  const cases = before.map((_, index) => ({
    id: String(index),
    category: `c${index % 4}`,
    bank: 'regression',
    critical: critical.includes(index),
    hash: '',
    given: String(index),
    tags: [],
    graders,
    planned,
  }));
  const entries = cases.map(({ id, category }, index) => {
    const failed = Array.from({ length: BASELINE_TRIALS }, (_, trial) => trial + 1).filter(
      () => random() >= before[index],
    );
    return {
      id,
      category,
      hash: '',
      graders: { check: 'check' },
      trials: BASELINE_TRIALS,
      passed: BASELINE_TRIALS - failed.length,
      failed: { check: failed },
    };
  });
  return { cases, entries };
}

/** One run, to its verdict. `passes(id, trial)` gives a trial's outcome, and `score(id)` its score. */
export function play({ cases, entries }, passes, { settings = {}, decide = gate, score } = {}) {
  const input = {
    cases,
    trials: [],
    baseline: { cases: entries, revisions: {} },
    thresholds: thresholdsSchema.parse(settings),
    sampling: 'open',
  };
  let deciding = 0;
  for (;;) {
    const began = performance.now();
    const step = decide(input);
    deciding += performance.now() - began;
    if (!step.more)
      return {
        verdict: decideVerdict(step, input.thresholds),
        calls: input.trials.length / cases.length,
        deciding,
        decision: step,
      };
    for (const { id, trial } of step.more) {
      const pass = passes(id, trial);
      input.trials.push({
        id,
        trial,
        planned: trial <= cases[id].planned,
        status: pass ? 'pass' : 'fail',
        grades: [{ name: 'check', pass, score: score?.(id) }],
        tokens: null,
        cost: null,
        seconds: 0,
      });
    }
  }
}

/** One pull request, from the baseline's recording to the verdict. `after` may be worked out from the baseline's entries. */
export function simulate(random, before, after, options) {
  const suite = record(random, before, options);
  const rates = typeof after === 'function' ? after(suite.entries) : after;
  const { verdict, calls, deciding } = play(suite, (id) => random() < rates[id], options);
  return { verdict, calls, deciding };
}
