import { own, sortedGroups } from '../io/json.js';
import { inGatedBank } from '../schema/case.js';
import type { Finding } from '../schema/results.js';
import { GROUP_TOLERANCE, groupBounds, isGated } from '../schema/thresholds.js';
import {
  type CaseHistory,
  criterionPaired,
  criterionSeries,
  type GateInput,
  type Paired,
  type Series,
} from './case-history.js';

/** A set of cases whose rate is compared with the baseline and a floor. */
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

export const groupTitle = ({ scope, name }: Pick<Group, 'scope' | 'name'>): string =>
  scope === 'suite'
    ? 'the suite'
    : scope === 'holdout'
      ? 'the holdout'
      : scope === 'criterion'
        ? `the criterion ${name}`
        : name;

/** For the start of a sentence. A category's name is the user's, and stays as it is written. */
export const capitalisedTitle = (group: Group): string =>
  group.scope === 'category' ? group.name : groupTitle(group).replace('t', 'T');

export const about = ({ scope, name }: Group): Pick<Finding, 'scope' | 'subject'> => ({ scope, subject: name });

export const collectSeries = (histories: CaseHistory[]): Pick<Group, 'members' | 'compared'> => ({
  members: histories.map(({ whole }) => whole),
  compared: histories.map(({ compared }) => compared).filter((series) => series !== undefined),
});

/** The series whose mean is the group's rate in the rules. */
export const ratedSeries = ({ scope, compared }: Group): Paired[] =>
  scope === 'criterion' ? compared : compared.map((series) => series.history.rated ?? series);

/** For each grade's name, the cases that have it. */
export function seriesByCriterion(histories: CaseHistory[]): [string, Pick<Group, 'members' | 'compared'>][] {
  const uses: { name: string; history: CaseHistory }[] = [];
  for (const history of histories) for (const { name } of history.graders) uses.push({ name, history });
  return sortedGroups(uses, ({ name }) => name).map(([name, having]) => [
    name,
    {
      members: having.map(({ history }) => criterionSeries(history, name)),
      compared: having.map(({ history }) => criterionPaired(history, name)).filter((series) => series !== undefined),
    },
  ]);
}

export function buildGroups(histories: CaseHistory[], { thresholds, unselected = [], picked }: GateInput): Group[] {
  const gated = histories.filter((history) => history.gated);
  const left = new Set(unselected.filter(inGatedBank).map(({ category }) => category));
  const wholeSuite = { tolerance: thresholds.tolerance, floor: thresholds.floor, gated: true };
  const suite: Group = {
    scope: 'suite',
    name: 'suite',
    ...collectSeries(gated),
    ...wholeSuite,
    partial: left.size > 0,
  };
  const categories = sortedGroups(gated, ({ item }) => item.category).map(([name, members]): Group => ({
    scope: 'category',
    name,
    ...collectSeries(members),
    ...groupBounds(thresholds.categories, name),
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
  const holdout = histories.filter(({ counted, item }) => counted && item.bank === 'holdout');
  const groups: Group[] = [
    suite,
    ...categories,
    ...seriesByCriterion(gated).map(([name, series]): Group => {
      const gated = isGated(thresholds, name);
      return {
        scope: 'criterion',
        name,
        ...series,
        ...(gated ? groupBounds(thresholds.criteria, name) : { tolerance: GROUP_TOLERANCE }),
        gated,
        partial: suite.partial,
      };
    }),
    {
      scope: 'holdout',
      name: 'holdout',
      ...collectSeries(holdout),
      ...wholeSuite,
      partial: unselected.some(({ bank }) => bank === 'holdout'),
    },
  ];
  return groups
    .filter(({ members }) => members.length)
    .map((group) => (group.floor === 0 || (picked && group.floor !== 1) ? { ...group, floor: undefined } : group));
}
