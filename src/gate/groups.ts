import { isEveryday } from '../records/case.js';
import { byText, groupBy, own } from '../records/json.js';
import type { Finding } from '../records/results.js';
import { boundsOf, GROUP_TOLERANCE, isGated } from '../records/thresholds.js';
import { criterionPaired, criterionSeries, type GateInput, type Paired, type Series, type Track } from './tracks.js';

/** A set of cases whose rate is held against the baseline and a floor. */
export interface Group {
  scope: NonNullable<Finding['scope']>;
  name: string;
  /** For the floor: every case, under every grader. */
  members: Series[];
  /** For the comparison: the cases and graders that both sides ran. */
  compared: Paired[];
  tolerance: number;
  floor?: number;
  /** An ungated criterion breaks no rule, but its rise still counts towards a trade-off. */
  gated: boolean;
  /** Only part of it was selected. */
  partial: boolean;
}

export const titleOf = ({ scope, name }: Pick<Group, 'scope' | 'name'>): string =>
  scope === 'suite'
    ? 'the suite'
    : scope === 'holdout'
      ? 'the holdout'
      : scope === 'criterion'
        ? `the criterion ${name}`
        : name;

/** For the start of a sentence. A category's name is the user's, and stays as it is written. */
export const openingOf = (group: Group): string =>
  group.scope === 'category' ? group.name : titleOf(group).replace('t', 'T');

export const about = ({ scope, name }: Group): Pick<Finding, 'scope' | 'subject'> => ({ scope, subject: name });

export const sortedGroups = <T>(items: T[], keyOf: (item: T) => string): [string, T[]][] =>
  [...groupBy(items, keyOf)].sort(([a], [b]) => byText(a, b));

export const seriesOf = (tracks: Track[]): Pick<Group, 'members' | 'compared'> => ({
  members: tracks.map(({ whole }) => whole),
  compared: tracks.flatMap(({ compared }) => compared ?? []),
});

/** For each grade's name, the cases that have it. */
export function criteriaOf(tracks: Track[]): [string, Pick<Group, 'members' | 'compared'>][] {
  const uses = tracks.flatMap((track) => track.graders.map(({ name }) => ({ name, track })));
  return sortedGroups(uses, ({ name }) => name).map(([name, having]) => [
    name,
    {
      members: having.map(({ track }) => criterionSeries(track, name)),
      compared: having.flatMap(({ track }) => criterionPaired(track, name) ?? []),
    },
  ]);
}

export function groupsOf(tracks: Track[], { thresholds, unselected = [], picked }: GateInput): Group[] {
  const everyday = tracks.filter((track) => track.everyday);
  const left = new Set(unselected.filter(isEveryday).map(({ category }) => category));
  const wholeSuite = { tolerance: thresholds.tolerance, floor: thresholds.floor, gated: true };
  const suite: Group = { scope: 'suite', name: 'suite', ...seriesOf(everyday), ...wholeSuite, partial: left.size > 0 };
  const categories = sortedGroups(everyday, ({ item }) => item.category).map(([name, members]): Group => ({
    scope: 'category',
    name,
    ...seriesOf(members),
    ...boundsOf(thresholds.categories, name),
    gated: true,
    partial: left.has(name),
  }));
  const [only] = categories;
  if (only && categories.length === 1) {
    // The same cases are not tested twice: the category lends the suite its tolerance, if named, and keeps only a higher floor.
    suite.tolerance = own(thresholds.categories, only.name)?.tolerance ?? suite.tolerance;
    if ((only.floor ?? 0) > (suite.floor ?? 0)) suite.floor = undefined;
    else only.floor = undefined;
    only.gated = false;
  }
  const holdout = tracks.filter(({ gating, item }) => gating && item.bank === 'holdout');
  const groups: Group[] = [
    suite,
    ...categories,
    ...criteriaOf(everyday).map(([name, series]): Group => {
      const gated = isGated(thresholds, name);
      return {
        scope: 'criterion',
        name,
        ...series,
        ...(gated ? boundsOf(thresholds.criteria, name) : { tolerance: GROUP_TOLERANCE }),
        gated,
        partial: suite.partial,
      };
    }),
    {
      scope: 'holdout',
      name: 'holdout',
      ...seriesOf(holdout),
      ...wholeSuite,
      partial: unselected.some(({ bank }) => bank === 'holdout'),
    },
  ];
  return groups
    .filter(({ members }) => members.length)
    .map((group) => (group.floor === 0 || (picked && group.floor !== 1) ? { ...group, floor: undefined } : group));
}
