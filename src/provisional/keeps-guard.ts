import { baselineRate } from '../baseline/match.js';
import { buildHistories, type GateCase } from '../gate/case-history.js';
import type { Baseline, BaselineEntry } from '../schema/baseline.js';
import { OWN_KEY } from '../schema/case.js';
import { type Thresholds, thresholdsSchema } from '../schema/thresholds.js';
import { COMPLETED, type Trial } from '../schema/trial.js';
import { over } from '../stats/statistics.js';

export type GuardedCase = Omit<GateCase, 'planned'>;

/** A case that passes this often is a suspect after one failure, and a break of it is soon proved. */
const STEADY_RATE = 0.8;

let defaults: Thresholds | undefined;

/** The pass rate that the gate would hold a failure of `name` against, or 0 if it would not see that failure. */
function rateAgainst(item: GuardedCase, entry: BaselineEntry, names: string[], name: string): number {
  const grades =
    name === COMPLETED ? [{ name, pass: false }] : names.map((each) => ({ name: each, pass: each !== name }));
  const trial: Trial = {
    id: item.id,
    trial: 1,
    planned: true,
    status: 'fail',
    grades,
    tokens: null,
    cost: null,
    seconds: 0,
  };
  const [history] = buildHistories({
    cases: [{ ...item, planned: 1 }],
    trials: [trial],
    baseline: { cases: [{ ...entry, id: item.id }] } as Baseline,
    thresholds: (defaults ??= thresholdsSchema.parse({})),
    sampling: 'fixed',
  });
  const seeing = [history?.guarded, history?.compared].flatMap((series) =>
    series?.outcomes[0] === false ? series : [],
  );
  return Math.max(0, ...seeing.map(baselineRate));
}

/**
 * Whether every failure that `before` guards against is guarded by `after` too: at the same pass rate, or at a steady one.
 * It asks the gate, so it holds however the gate chooses the graders to compare.
 */
export function keepsGuard(item: GuardedCase, before: BaselineEntry, after: BaselineEntry): boolean {
  const ownGrades = Object.entries(before.graders).flatMap(([name, key]) => (key === OWN_KEY + name ? name : []));
  const names = [...item.graders.filter(({ required }) => required).map(({ name }) => name), ...ownGrades];
  return [COMPLETED, ...names].every(
    (name) =>
      !over(Math.min(STEADY_RATE, rateAgainst(item, before, names, name)), rateAgainst(item, after, names, name)),
  );
}
