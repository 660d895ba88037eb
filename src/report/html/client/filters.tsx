import type { JSX } from 'preact';
import { printable } from '../../escape.js';
import type { PageCase } from '../page-data.js';
import type { View } from './address.js';
import { variants } from './data.js';
import { filterCases, orders, ownTrials, statuses } from './filter.js';

interface Choice {
  value: string;
  label: string;
  /** How many cases it would leave, with the other filters as they are. */
  cases?: number;
}

const others = (view: View, key: keyof View): PageCase[] =>
  filterCases({ ...view, sort: undefined, [key]: undefined }).map(({ item }) => item);

const tally =
  (namesOf: (item: PageCase) => string[] | undefined) =>
  (view: View, key: keyof View): Choice[] => {
    const counts = new Map<string, number>();
    for (const item of others(view, key))
      for (const name of namesOf(item) ?? []) counts.set(name, (counts.get(name) ?? 0) + 1);
    const label = (name: string) => (key === 'cause' ? name.replaceAll('`', '') : name);
    return [
      { value: '', label: 'All' },
      ...[...counts.keys()].sort().map((value) => ({ value, label: label(value), cases: counts.get(value) })),
    ];
  };

function listStatuses(view: View): Choice[] {
  const items = others(view, 'status').map((item) => ownTrials(item, view));
  return [...statuses].map(([value, [label, test]]) => ({ value, label, cases: items.filter(test).length }));
}

const listVariants = (view: View): Choice[] => [
  { value: '', label: 'All' },
  ...variants.map((value) => ({
    value,
    label: value,
    cases: filterCases({ ...view, sort: undefined, variant: value }).length,
  })),
];

const all: [key: keyof View, label: string, list: (view: View, key: keyof View) => Choice[]][] = [
  ['variant', 'Variant', listVariants],
  ['status', 'Status', listStatuses],
  ['category', 'Category', tally(({ category }) => [category])],
  ['tag', 'Tag', tally(({ tags }) => tags)],
  ['bank', 'Bank', tally(({ bank = 'regression' }) => [bank])],
  ['grade', 'Failed grade', tally(({ failed }) => failed)],
  ['cause', 'Cause', tally(({ cause }) => (cause ? [cause] : []))],
  ['sort', 'Sort', () => [...orders].map(([value, [label]]) => ({ value, label }))],
];

/** These can tell some cases from others. They stay in their places, however few cases the other filters leave. */
const useful = all.filter(([key, , list]) => list({}, key).length > (key === 'category' || key === 'bank' ? 2 : 1));

export const Filters = ({ view, change }: { view: View; change: (view: View) => void }): JSX.Element => (
  <div class="controls" role="search">
    <label class="search">
      Search
      <input
        type="search"
        dir="auto"
        value={view.text ?? ''}
        placeholder='Words, or a "whole phrase"'
        onInput={({ currentTarget: { value } }) => {
          change({ ...view, text: value });
        }}
      />
    </label>
    {all
      .filter((filter) => useful.includes(filter) || view[filter[0]])
      .map(([key, title, list]) => {
        const listed = list(view, key);
        const chosen = view[key] ?? listed[0]?.value ?? '';
        const choices = listed.filter(({ value, cases }, index) => !index || value === chosen || cases !== 0);
        if (!choices.some(({ value }) => value === chosen)) choices.push({ value: chosen, label: chosen, cases: 0 });
        return (
          <label key={key}>
            {title}
            <select
              name={key}
              value={chosen}
              onChange={({ currentTarget }) => {
                change({ ...view, [key]: currentTarget.value });
              }}
            >
              {choices.map(({ value, label, cases }) => (
                <option key={value} value={value}>
                  {printable(label) + (cases === undefined ? '' : ` (${cases})`)}
                </option>
              ))}
            </select>
          </label>
        );
      })}
  </div>
);
