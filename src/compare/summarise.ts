import { sortedGroups } from '../io/json.js';
import { count, listed, percent } from '../io/text.js';
import type { VariantComparison, VariantResult } from '../schema/comparison.js';
import type { Finding } from '../schema/results.js';
import { completed, type TrialResult, whyNot } from '../schema/trial.js';
import { mean } from '../stats/statistics.js';
import type { PairedCase, VariantAnalysis } from './analyse.js';
import { countPassed, listSafetyChecks, rateAt, type Side } from './side.js';

/** A case differs when its pass rates are more than this apart. */
const DIFFERS = 0.5;

/** Unknown is not zero, so one trial without the figure leaves the mean unknown. */
function meanUsage(trials: TrialResult[], metric: 'tokens' | 'cost' | 'seconds'): number | null {
  const known = trials.length > 0 && trials.every((trial) => trial[metric] !== null);
  return known ? mean(trials, (trial) => trial[metric] ?? 0) : null;
}

const measureAlone = (side: Side): PairedCase[] =>
  side.cases.flatMap((item) => {
    const rate = item.counted ? rateAt(side, item, Infinity) : undefined;
    return rate === undefined ? [] : { item, before: rate, after: rate };
  });

function describeVariant(side: Side, isReference: boolean, analysis?: VariantAnalysis): VariantResult {
  const pairs = analysis?.pairs ?? measureAlone(side);
  const trials = side.cases.flatMap((item) => item.trials);
  const whole = trials.filter(completed);
  const measure = (some: PairedCase[]) => ({
    passRate: mean(some, ({ after }) => after),
    change: analysis && mean(some, ({ before, after }) => after - before),
  });
  const moved = (sign: number) =>
    pairs.filter(({ before, after }) => sign * (after - before) > DIFFERS).map(({ item }) => item.id);
  const critical = pairs.flatMap(({ item, before, after }) =>
    item.critical && before - after > DIFFERS ? item.id : [],
  );
  return {
    outcome: isReference ? undefined : (analysis?.outcome ?? 'undecided'),
    ...(pairs.length ? measure(pairs) : { passRate: null }),
    ...(analysis?.pairs.length && { referenceRate: mean(pairs, ({ before }) => before), interval: analysis.interval }),
    units: analysis && analysis.units < pairs.length ? analysis.units : undefined,
    moreCases: analysis?.moreCases,
    trials: trials.length,
    errors: trials.filter(({ status }) => status === 'error').length,
    tokens: meanUsage(whole, 'tokens'),
    cost: meanUsage(whole, 'cost'),
    seconds: meanUsage(whole, 'seconds'),
    broke: moved(-1),
    fixed: moved(1),
    critical: critical.length ? critical : undefined,
    unsafe: listSafetyChecks(side).flatMap(({ id, name, grades }) => {
      const failed = grades.find(({ pass }) => !pass);
      return failed ? { id, grade: name, reason: failed.reason } : [];
    }),
    categories: Object.fromEntries(
      sortedGroups(pairs, ({ item }) => item.category).map(([name, some]) => [
        name,
        { cases: some.length, ...measure(some) },
      ]),
    ),
  };
}

function errorFindings(
  sides: Side[],
  name: string,
  { blocked, ungraded }: VariantAnalysis,
  errorRate: number,
): Finding[] {
  if (!blocked && !ungraded.length) return [];
  const problem = sides
    .filter((side, index) => !index || side.name === name)
    .flatMap((side) => side.cases.flatMap(({ id, trials }) => trials.map((trial) => ({ side, id, trial }))))
    .find(({ id, trial }) => !completed(trial) && (!ungraded.length || ungraded.includes(id)));
  const what = ungraded.length
    ? `${count(ungraded.length, 'case')} had no verdict on one side (${listed(ungraded)}). \`errorRate\` allows ${percent(errorRate)}, and none with a safety check.`
    : 'no case was completed on both sides, or none passed on either.';
  const first = problem ? ` The first, ${problem.id} in ${problem.side.name}: ${whyNot(problem.trial)}` : '';
  return [
    {
      rule: 'errors',
      level: blocked ? 'error' : 'warn',
      subject: name,
      message: `In comparing ${name}, ${what}${first}`,
    },
  ];
}

/** The first side is the reference. */
export function summariseComparison(
  sides: Side[],
  analyses: Map<string, VariantAnalysis>,
  errorRate: number,
): Pick<VariantComparison, 'reference' | 'variants' | 'cases' | 'findings'> {
  const variants = Object.fromEntries(
    sides.map((side, index) => [side.name, describeVariant(side, !index, analyses.get(side.name))]),
  );
  const differing = new Set(Object.values(variants).flatMap(({ broke, fixed }) => [...broke, ...fixed]));
  const byId = sides.map(({ name, cases }) => ({ name, cases: new Map(cases.map((item) => [item.id, item])) }));
  return {
    reference: sides[0]?.name ?? '',
    variants,
    findings: [...analyses].flatMap(([name, analysis]) => errorFindings(sides, name, analysis, errorRate)),
    cases: (sides[0]?.cases ?? [])
      .filter(({ id }) => differing.has(id))
      .map(({ id, category }) => ({
        id,
        category,
        variants: Object.fromEntries(byId.map(({ name, cases }) => [name, countPassed(cases.get(id)?.trials ?? [])])),
      })),
  };
}
