import { allTrialsRun, type CaseHistory, graded, plannedOutcomes, trialsRun } from '../gate/case-history.js';
import { seriesByCriterion } from '../gate/groups.js';
import { compareUsage } from '../gate/usage-rule.js';
import { distinct, own, sortedGroups } from '../io/json.js';
import { type Case, inGatedBank } from '../schema/case.js';
import type { Change, Results } from '../schema/results.js';
import type { SuiteSettings } from '../schema/suite.js';
import { groupBounds, isGated, type Thresholds } from '../schema/thresholds.js';
import { crashed, sumSpend } from '../schema/trial.js';
import { mean, sum } from '../stats/statistics.js';
import { measureNoise } from './noise.js';
import { measureScores } from './scores.js';
import { measureRates, shownRate, summariseCases } from './summary.js';

/** For a case that no rule found broken, suspect or flaky. */
export function classifyChange({ compared, edited }: CaseHistory): Change {
  if (edited || !compared) return edited ? 'edited' : 'new';
  const outcomes = graded(compared, Infinity);
  if (outcomes.includes(true) && outcomes.includes(false)) return 'flaky';
  return 5 * compared.baselinePasses <= compared.baselineTrials &&
    plannedOutcomes(compared).length > 0 &&
    !outcomes.includes(false)
    ? 'fixed'
    : 'same';
}

/** The share of hard pairs with both sides right, trial by trial. */
function pairConsistency(histories: CaseHistory[], cases: Map<string, Case>): number | undefined {
  const pairOf = ({ item }: CaseHistory) => cases.get(item.id)?.pair ?? '';
  const pairs = sortedGroups(histories.filter(pairOf), pairOf).flatMap(([, sides]) =>
    sides.length > 1 ? [sides] : [],
  );
  if (!pairs.length) return undefined;
  return mean(pairs, (sides) => {
    const numbers = Array.from({ length: Math.min(...sides.map(({ item }) => item.planned)) }, (_, index) => index);
    return mean(numbers, (index) => Number(sides.every(({ whole }) => whole.outcomes[index])));
  });
}

/** Each planned trial that gave a verdict on a skill counts once. */
function routing(histories: CaseHistory[], cases: Map<string, Case>): Results['routing'] {
  const skillGraders = ({ item }: CaseHistory) =>
    cases.get(item.id)?.graders.filter(({ type }) => type === 'skill') ?? [];
  const seen = histories
    .filter((history) => skillGraders(history).length)
    .flatMap((history) =>
      skillGraders(history).flatMap(({ name, not, options }) =>
        trialsRun(history, history.item.planned).flatMap((trial) => {
          const pass = crashed(trial) ? null : (trial.grades.find((grade) => grade.name === name)?.pass ?? null);
          return pass === null
            ? []
            : [{ skill: String(options.value), cell: not ? (pass ? 'tn' : 'fp') : pass ? 'tp' : 'fn' }];
        }),
      ),
    );
  if (!seen.length) return undefined;
  const share = (part: number, rest: number) => (part + rest ? part / (part + rest) : null);
  return Object.fromEntries(
    sortedGroups(seen, ({ skill }) => skill).map(([skill, trials]) => {
      const inCell = (name: string) => trials.filter(({ cell }) => cell === name).length;
      const tp = inCell('tp');
      const fp = inCell('fp');
      const fn = inCell('fn');
      const tn = inCell('tn');
      return [skill, { tp, fp, fn, tn, precision: share(tp, fp), recall: share(tp, fn) }];
    }),
  );
}

/** Categories with no weight share what the weights leave, by their number of cases. */
function weightedRate(
  categories: [string, CaseHistory[]][],
  settings: SuiteSettings['categories'],
): number | undefined {
  const weightOf = (name: string) => own(settings, name)?.weight;
  if (categories.every(([name]) => weightOf(name) === undefined)) return undefined;
  const rest = Math.max(0, 1 - sum(Object.values(settings), ({ weight }) => weight ?? 0));
  const unweighted = sum(categories, ([name, { length }]) => (weightOf(name) === undefined ? length : 0));
  const parts = categories.map(([name, histories]) => ({
    weight: weightOf(name) ?? (rest * histories.length) / unweighted,
    rate: mean(histories, ({ whole }) => shownRate(whole)),
  }));
  const total = sum(parts, ({ weight }) => weight);
  return total ? sum(parts, ({ weight, rate }) => weight * rate) / total : undefined;
}

type Figures = Pick<
  Results,
  'summary' | 'categories' | 'tags' | 'criteria' | 'banks' | 'pairConsistency' | 'routing' | 'usage'
>;

/** Every number that the reports show. */
export function computeFigures(
  histories: CaseHistory[],
  cases: Map<string, Case>,
  thresholds: Thresholds,
  weights: SuiteSettings['categories'],
): Figures {
  const gated = histories.filter(({ item }) => inGatedBank(item));
  const shown = gated.length ? gated : histories;
  const apart = sortedGroups(
    histories.filter(({ item }) => !inGatedBank(item)),
    ({ item }) => item.bank,
  );
  const hasDev = gated.some(({ item }) => item.bank === 'dev');
  const banks = [...(hasDev ? sortedGroups(gated, ({ item }) => item.bank).reverse() : []), ...apart];
  const tagged = shown
    .filter(({ item }) => item.bank !== 'holdout' && cases.get(item.id)?.tags.length)
    .flatMap((history) => distinct(cases.get(history.item.id)?.tags ?? []).map((tag) => ({ tag, history })));
  const categories = sortedGroups(shown, ({ item }) => item.category);
  const suiteBounds = { floor: thresholds.floor, tolerance: thresholds.tolerance };
  const summary = summariseCases(shown);
  const scores = measureScores(shown, thresholds);
  const detectable = (some: CaseHistory[], tolerance: number) =>
    measureNoise(
      some.map(({ compared, entry }) => compared && entry).filter((entry) => entry !== undefined),
      tolerance,
    )?.detectableDrop;
  return {
    summary: {
      ...summary,
      ...suiteBounds,
      ...(shown === histories || !apart.length ? {} : sumSpend(allTrialsRun(histories))),
      weightedRate: weightedRate(categories, weights),
      detectableDrop: detectable(shown, thresholds.tolerance),
    },
    categories: Object.fromEntries(
      categories.map(([name, members]) => {
        const bounds = groupBounds(thresholds.categories, name);
        return [
          name,
          {
            ...(members.length === shown.length ? summary : summariseCases(members)),
            ...bounds,
            detectableDrop: detectable(members, bounds.tolerance),
          },
        ];
      }),
    ),
    tags: Object.fromEntries(
      sortedGroups(tagged, ({ tag }) => tag).map(([tag, members]) => [
        tag,
        summariseCases(members.map(({ history }) => history)),
      ]),
    ),
    criteria: Object.fromEntries(
      seriesByCriterion(shown).map(([name, series]) => [
        name,
        {
          ...measureRates(series),
          ...(isGated(thresholds, name) && groupBounds(thresholds.criteria, name)),
          ...scores.get(name),
        },
      ]),
    ),
    banks: banks.length
      ? Object.fromEntries(
          banks.map(([bank, members]) => [
            bank,
            { ...summariseCases(members), ...(bank === 'holdout' && suiteBounds) },
          ]),
        )
      : undefined,
    pairConsistency: pairConsistency(histories, cases),
    routing: routing(shown, cases),
    usage: compareUsage(histories),
  };
}
