import { type Case, isEveryday } from '../records/case.js';
import { own } from '../records/json.js';
import type { Change, Results } from '../records/results.js';
import type { SuiteSettings } from '../records/suite.js';
import { boundsOf, isGated, type Thresholds } from '../records/thresholds.js';
import { crashed, spendOf } from '../records/trial.js';
import { criteriaOf, sortedGroups } from './groups.js';
import { noiseOf } from './noise.js';
import { mean, sum } from './statistics.js';
import { ratesOf, shownRate, summaryOf } from './summary.js';
import { graded, plannedOf, ranOf, type Track } from './tracks.js';
import { usageOf } from './usage-rules.js';

/** For a case on which the rules gave no word. */
export function changeOf({ compared, entry }: Track): Change {
  if (!compared) return entry ? 'edited' : 'new';
  const outcomes = graded(compared, Infinity);
  if (outcomes.includes(true) && outcomes.includes(false)) return 'flaky';
  return 5 * compared.k <= compared.m && plannedOf(compared).length > 0 && !outcomes.includes(false) ? 'fixed' : 'same';
}

/** The share of hard pairs with both sides right, trial by trial. */
function pairConsistency(tracks: Track[], cases: Map<string, Case>): number | undefined {
  const pairOf = ({ item }: Track) => cases.get(item.id)?.pair ?? '';
  const pairs = sortedGroups(tracks.filter(pairOf), pairOf).flatMap(([, sides]) => (sides.length > 1 ? [sides] : []));
  if (!pairs.length) return undefined;
  return mean(pairs, (sides) => {
    const numbers = Array.from({ length: Math.min(...sides.map(({ item }) => item.planned)) }, (_, index) => index);
    return mean(numbers, (index) => Number(sides.every(({ whole }) => whole.outcomes[index])));
  });
}

/** Each planned trial that gave a verdict on a skill counts once. */
function routing(tracks: Track[], cases: Map<string, Case>): Results['routing'] {
  const seen = tracks.flatMap((track) =>
    (cases.get(track.item.id)?.graders ?? [])
      .filter(({ type }) => type === 'skill')
      .flatMap(({ name, not, options }) =>
        ranOf(track, track.item.planned).flatMap((trial) => {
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
      const [tp = 0, fp = 0, fn = 0, tn = 0] = ['tp', 'fp', 'fn', 'tn'].map(
        (name) => trials.filter(({ cell }) => cell === name).length,
      );
      return [skill, { tp, fp, fn, tn, precision: share(tp, fp), recall: share(tp, fn) }];
    }),
  );
}

/** Categories with no weight share what the weights leave, by their number of cases. */
function weightedRate(categories: [string, Track[]][], settings: SuiteSettings['categories']): number | undefined {
  const weightOf = (name: string) => own(settings, name)?.weight;
  if (categories.every(([name]) => weightOf(name) === undefined)) return undefined;
  const rest = Math.max(0, 1 - sum(Object.values(settings), ({ weight }) => weight ?? 0));
  const unweighted = sum(categories, ([name, { length }]) => (weightOf(name) === undefined ? length : 0));
  const parts = categories.map(([name, tracks]) => ({
    weight: weightOf(name) ?? (rest * tracks.length) / unweighted,
    rate: mean(tracks, ({ whole }) => shownRate(whole)),
  }));
  const total = sum(parts, ({ weight }) => weight);
  return total ? sum(parts, ({ weight, rate }) => weight * rate) / total : undefined;
}

type Figures = Pick<Results, 'summary' | 'categories' | 'criteria' | 'banks' | 'pairConsistency' | 'routing' | 'usage'>;

/** Every number that the reports show. */
export function figuresOf(
  tracks: Track[],
  cases: Map<string, Case>,
  thresholds: Thresholds,
  weights: SuiteSettings['categories'],
): Figures {
  const everyday = tracks.filter(({ item }) => isEveryday(item));
  const shown = everyday.length ? everyday : tracks;
  const apart = sortedGroups(
    tracks.filter(({ item }) => !isEveryday(item)),
    ({ item }) => item.bank,
  );
  const categories = sortedGroups(shown, ({ item }) => item.category);
  const suiteBounds = { floor: thresholds.floor, tolerance: thresholds.tolerance };
  const summary = summaryOf(shown);
  const detectable = (some: Track[], tolerance: number) =>
    noiseOf(
      some.flatMap(({ compared, entry }) => (compared && entry ? [entry] : [])),
      tolerance,
    )?.detectableDrop;
  return {
    summary: {
      ...summary,
      ...suiteBounds,
      ...(shown === tracks || !apart.length ? {} : spendOf(tracks.flatMap((track) => ranOf(track)))),
      weightedRate: weightedRate(categories, weights),
      detectableDrop: detectable(shown, thresholds.tolerance),
    },
    categories: Object.fromEntries(
      categories.map(([name, members]) => {
        const bounds = boundsOf(thresholds.categories, name);
        return [
          name,
          {
            ...(members.length === shown.length ? summary : summaryOf(members)),
            ...bounds,
            detectableDrop: detectable(members, bounds.tolerance),
          },
        ];
      }),
    ),
    criteria: Object.fromEntries(
      criteriaOf(shown).map(([name, series]) => [
        name,
        { ...ratesOf(series), ...(isGated(thresholds, name) && boundsOf(thresholds.criteria, name)) },
      ]),
    ),
    banks: apart.length
      ? Object.fromEntries(
          apart.map(([bank, members]) => [bank, { ...summaryOf(members), ...(bank === 'holdout' && suiteBounds) }]),
        )
      : undefined,
    pairConsistency: pairConsistency(tracks, cases),
    routing: routing(shown, cases),
    usage: usageOf(tracks),
  };
}
