import { ConfigError } from '../io/errors.js';
import { byText, distinct } from '../io/json.js';
import { listed, suggestion } from '../io/text.js';
import { type Case, inGatedBank, whyExcluded } from '../schema/case.js';
import type { Suite } from '../schema/suite.js';
import { groupBounds, type Thresholds } from '../schema/thresholds.js';

export interface Filters {
  subset?: string;
  categories?: string[];
  cases?: string[];
}

export interface Shard {
  index: number;
  of: number;
}

function takeSubset(cases: Case[], name: string, thresholds: Thresholds, notes: string[]): Case[] {
  const full = cases.filter(inGatedBank);
  if (name === 'full') return full;
  if (name === 'release') return cases.filter(({ bank }) => bank !== 'challenge');
  if (name === 'challenge') return cases.filter(({ bank }) => bank === 'challenge');
  if (name === 'quick') {
    if (!full.some(({ quick }) => quick)) {
      notes.push('No case is marked `quick`, so the full subset ran.');
      return full;
    }
    const mustPass = (item: Case) => groupBounds(thresholds.categories, item.category).floor === 1;
    return full.filter(
      (item) => item.quick || item.critical || mustPass(item) || item.graders.some(({ own, safety }) => own && safety),
    );
  }
  const tags = distinct(cases.flatMap((item) => item.tags));
  if (tags.includes(name)) return cases.filter((item) => item.bank !== 'holdout' && item.tags.includes(name));
  throw new ConfigError(
    `there is no subset or tag "${name}". ${suggestion(name, ['quick', 'full', 'release', 'challenge', ...tags])}`,
  );
}

/** Each value is a name, or several joined by commas. */
function namesIn(values: string[], known: string[], what: string): Set<string> {
  const names = values.flatMap((value) =>
    known.includes(value) ? [value] : value.split(',').map((name) => name.trim()),
  );
  const unknown = names.find((name) => !known.includes(name));
  if (unknown !== undefined)
    throw new ConfigError(`the suite has no ${what} "${unknown}". ${suggestion(unknown, known)}`);
  return new Set(names);
}

export function selectCases(
  suite: Suite,
  thresholds: Thresholds,
  filters: Filters,
): { cases: Case[]; notes: string[] } {
  if (!suite.cases.length)
    throw new ConfigError('the suite has no cases. List them under `cases`.', suite.source.at(['cases']));
  const critical = new Set(thresholds.critical);
  const active = suite.cases
    .filter(({ excluded }) => !excluded)
    .map((item) => (critical.has(item.id) ? { ...item, critical: true } : item));
  const notes: string[] = [];
  const ids = filters.cases?.length
    ? namesIn(
        filters.cases,
        suite.cases.map(({ id }) => id),
        'case',
      )
    : undefined;
  const subset = filters.subset ?? 'full';
  let cases =
    ids && !filters.subset
      ? active.filter(({ bank }) => bank !== 'holdout')
      : takeSubset(active, subset, thresholds, notes);
  if (filters.categories?.length) {
    const categories = namesIn(filters.categories, distinct(suite.cases.map(({ category }) => category)), 'category');
    cases = cases.filter(({ category }) => categories.has(category));
  }
  if (ids) {
    cases = cases.filter(({ id }) => ids.has(id));
    const left = suite.cases.find(({ id }) => ids.has(id) && !cases.some((item) => item.id === id));
    if (left) {
      const why = left.excluded
        ? `is excluded: ${whyExcluded(left)}`
        : left.bank === 'holdout'
          ? 'is in the holdout, which runs only with `--subset release`'
          : 'is outside the chosen subset or category';
      throw new ConfigError(`case "${left.id}" ${why}.`, left);
    }
  }
  if (cases.length) return { cases, notes };
  const present = listed(distinct(active.map((item) => `${item.category} (${item.bank})`)));
  throw new ConfigError(
    `no case is selected by the subset "${subset}" and the filters. ${present ? `The suite has cases in: ${present}.` : 'Every case is excluded.'}`,
  );
}

/** Deals the cases out in the order of their ids, so that shares differ by one case at most and file order is of no account. */
export function takeShard<T extends Case>(cases: T[], { index, of }: Shard): T[] {
  const mine = new Set(
    cases
      .map(({ id }) => id)
      .sort(byText)
      .filter((_, position) => position % of === index - 1),
  );
  return cases.filter(({ id }) => mine.has(id));
}
