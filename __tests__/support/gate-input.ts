import { gate as findingsGate } from '../../src/gate/gate.js';
import { decideVerdict } from '../../src/gate/verdict.js';
import { thresholdsSchema } from '../../src/schema/thresholds.js';
import { range } from './project.js';

/** The gate with its verdict, which a run decides only once it has its own findings too. */
export function gate(input, decide = findingsGate) {
  const step = decide(input);
  return step.more ? step : { ...step, verdict: decideVerdict(step, input.thresholds) };
}

export const grader = (name, more = {}) => ({ name, key: name, required: true, safety: false, ...more });

/**
 * Plays the gate to its verdict. Each case is `{ k, m, runs, … }`: `k` passes in the baseline's `m` trials, and `runs`
 * spells its trials (p, f, e for an error, c for a crash) with the last letter repeating, or is a function of the number.
 */
export function play(specs, settings = {}, { sampling = 'open', order = (trials) => trials, decide, ...rest } = {}) {
  const full = specs.map((spec, index) => ({
    id: `c${index}`,
    category: 'default',
    bank: 'regression',
    critical: false,
    hash: 'h',
    graders: [grader('check')],
    planned: 1,
    k: 10,
    m: 10,
    runs: 'p',
    ...spec,
  }));
  const entries = full
    .filter(({ k }) => k !== null)
    .map(({ id, category, k, m, graders, entry }) => ({
      id,
      category,
      hash: 'h',
      passed: k,
      trials: m,
      failed: { [graders[0].name]: range(m - k).map((index) => index + 1) },
      graders: Object.fromEntries(graders.map(({ name, key }) => [name, key])),
      ...entry,
    }));
  const input = {
    cases: full,
    trials: [],
    baseline: entries.length ? { cases: entries, revisions: {} } : undefined,
    thresholds: thresholdsSchema.parse(settings),
    sampling,
    ...rest,
  };
  const byId = new Map(full.map((spec) => [spec.id, spec]));
  for (let looks = 0; looks < 20; looks++) {
    const step = gate({ ...input, trials: order([...input.trials]) }, decide);
    if (!step.more)
      return { ...step, input, calls: input.trials.length, change: (index) => step.changes.get(step.histories[index]) };
    for (const { id, trial } of step.more) {
      const { runs, graders, planned, usage, tools, score } = byId.get(id);
      const run = typeof runs === 'function' ? runs(trial) : (runs[trial - 1] ?? runs.at(-1));
      const verdicts = typeof run === 'string' ? { [graders[0].name]: run === 'p' } : run;
      const grades =
        run === 'e'
          ? []
          : run === 'c'
            ? [{ name: 'completed', pass: false, reason: 'boom' }]
            : graders.map(({ name }) => ({
                name,
                pass: name in verdicts ? verdicts[name] : true,
                score: score?.(trial),
                tools: tools?.(trial),
              }));
      const status = run === 'e' ? 'error' : grades.every(({ pass }) => pass !== false) ? 'pass' : 'fail';
      input.trials.push({
        id,
        trial,
        planned: trial <= planned,
        status,
        error: run === 'e' ? 'down' : undefined,
        grades,
        tokens: null,
        cost: null,
        seconds: 0,
        ...(typeof usage === 'function' ? usage(trial) : usage),
      });
    }
  }
  throw new Error('the gate never decided');
}

export const many = (length, spec = {}) =>
  range(length).map((index) => (typeof spec === 'function' ? spec(index) : spec));
