import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { printable } from '../../escape.js';
import type { PageCase } from '../page-data.js';
import { toAddress, type View } from './address.js';
import { cases, isComparison, leftOut, nameTrial, variantOf } from './data.js';
import { countPasses, orders, type Row, statuses } from './filter.js';
import { Text } from './text.js';

const PAGE = 50;
const MAX_TRIAL_DOTS = 30;
const signs = { pass: '✓', fail: '✗', error: '!' };

/** In the list they take no Tab stop, as the case's own link leads to all of them. */
export function TrialLinks({ item, view, current }: { item: PageCase; view: View; current?: string }): JSX.Element {
  const variants = [...new Set(item.trials.map(({ key }) => variantOf(key)))];
  return (
    <div class="trials">
      {variants.map((variant) => {
        const trials = item.trials.filter(({ key }) => variantOf(key) === variant);
        return (
          <div>
            <span class="quiet">
              {variant} {countPasses(trials)}/{trials.length}
            </span>
            {trials.slice(0, current ? undefined : MAX_TRIAL_DOTS).map(({ key, status, extra }) => {
              const label = `${nameTrial(key)}: ${status}${extra ? ', run to confirm' : ''}`;
              return (
                <a
                  class={`dot ${status}${extra ? ' extra' : ''}`}
                  href={toAddress({ ...view, case: item.id, trial: key })}
                  aria-label={label}
                  title={label}
                  aria-current={key === current}
                  tabIndex={current ? 0 : -1}
                >
                  {signs[status]}
                </a>
              );
            })}
            {!current && trials.length > MAX_TRIAL_DOTS && ' …'}
          </div>
        );
      })}
    </div>
  );
}

type Choices = [value: string, label: string][];

function tally(namesOf: (item: PageCase) => string[] | undefined): Choices {
  const counts = new Map<string, number>();
  for (const item of cases) for (const name of namesOf(item) ?? []) counts.set(name, (counts.get(name) ?? 0) + 1);
  return [
    ['', 'All'],
    ...[...counts.keys()]
      .sort()
      .map((name): Choices[number] => [name, `${printable(name)} (${counts.get(name) ?? 0})`]),
  ];
}

const listFilters = (): [key: keyof View, label: string, choices: Choices][] => [
  [
    'status',
    'Status',
    [...statuses].map(([name, [label, test]]): Choices[number] => [name, `${label} (${cases.filter(test).length})`]),
  ],
  ['category', 'Category', tally(({ category }) => [category])],
  ['tag', 'Tag', tally(({ tags }) => tags)],
  ['bank', 'Bank', tally(({ bank = 'regression' }) => [bank])],
  ['grade', 'Failed grade', tally(({ failed }) => failed)],
  ['cause', 'Cause', tally(({ cause }) => (cause ? [String(cause)] : []))],
  ['sort', 'Sort', [...orders].map(([name, [label]]) => [name, label])],
];

function Filters({ view, change }: { view: View; change: (view: View) => void }): JSX.Element {
  const filters = useMemo(listFilters, []);
  return (
    <div class="controls" role="search">
      <label class="search">
        Search
        <input
          type="search"
          dir="auto"
          value={view.text ?? ''}
          placeholder="Ids, inputs, transcripts and reasons"
          onInput={({ currentTarget: { value } }) => {
            change({ ...view, text: value });
          }}
        />
      </label>
      {filters.map(([key, label, all]) => {
        const value = view[key] ?? all[0]?.[0] ?? '';
        const choices = all.filter((choice) => choice[0] === value || !choice[1].endsWith('(0)'));
        if (!choices.some((choice) => choice[0] === value)) choices.push([value, `${printable(value)} (0)`]);
        return (
          (view[key] !== undefined || choices.length > (key === 'category' || key === 'bank' ? 2 : 1)) && (
            <label>
              {label}
              <select
                name={key}
                value={value}
                onChange={({ currentTarget }) => {
                  change({ ...view, [key]: currentTarget.value });
                }}
              >
                {choices.map(([name, text]) => (
                  <option value={name}>{text}</option>
                ))}
              </select>
            </label>
          )
        );
      })}
    </div>
  );
}

function moveFocus(event: KeyboardEvent): void {
  const row = (event.target as HTMLElement).closest('li');
  const next =
    event.key === 'ArrowDown'
      ? row?.nextElementSibling
      : event.key === 'ArrowUp'
        ? row?.previousElementSibling
        : undefined;
  if (!next) return;
  event.preventDefault();
  next.querySelector('a')?.focus();
}

interface ListProps {
  view: View;
  rows: Row[];
  change: (view: View) => void;
  /** The case that was open last, which gets the focus back. */
  cameFrom?: string;
}

export function CaseList({ view, rows, change, cameFrom }: ListProps): JSX.Element {
  const [returnTo] = useState(() => rows.findIndex(({ item }) => item.id === cameFrom));
  const [most, setMost] = useState(PAGE + Math.max(0, returnTo));
  const section = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    // A link leads here, and typing in a filter does not.
    const arrive = () => {
      section.current?.scrollIntoView();
      section.current?.querySelector('h2')?.focus({ preventScroll: true });
    };
    if (returnTo >= 0) section.current?.querySelectorAll<HTMLElement>('.id')[returnTo]?.focus();
    else if (location.hash) arrive();
    addEventListener('hashchange', arrive);
    return () => {
      removeEventListener('hashchange', arrive);
    };
  }, []);
  return (
    <section ref={section}>
      <h2 tabIndex={-1}>Cases</h2>
      <Filters
        view={view}
        change={(next) => {
          setMost(PAGE);
          change(next);
        }}
      />
      {view.besideCase && (
        <p class="notice">
          Open a trial to see it beside <Text value={view.besideCase} />, {nameTrial(view.beside ?? '')}.{' '}
          <a href={toAddress({ ...view, besideCase: undefined, beside: undefined })}>Cancel</a>
        </p>
      )}
      <p class="quiet" role="status">
        {rows.length.toLocaleString('en')} of {cases.length.toLocaleString('en')} cases match.
        {rows.some(({ item }) => item.trials.some(({ extra }) => extra)) && ' Outlined trials were run to confirm.'}
        {leftOut > 0 &&
          ` The page holds 8 MB of transcripts, so ${leftOut.toLocaleString('en')} trials have none here and are not searched. trials.jsonl has them.`}
      </p>
      <ul class="cases" onKeyDown={moveFocus}>
        {rows.slice(0, most).map(({ item, trial }) => (
          <li key={item.id}>
            <div>
              <a class="id" href={toAddress({ ...view, case: item.id, trial })}>
                <Text value={item.id} />
              </a>{' '}
              {item.change !== 'same' && <span class={`badge ${item.change}`}>{item.change.replace('-', ' ')}</span>}
              <div class="quiet">
                <Text value={item.category} />
                {item.before && !isComparison && ` · baseline ${item.before}`}
              </div>
            </div>
            <div class="gist" dir="auto">
              <Text value={item.trials.find(({ key }) => key === trial)?.why ?? item.input ?? ''} />
            </div>
            <TrialLinks item={item} view={view} />
          </li>
        ))}
      </ul>
      {rows.length > most && (
        <button
          onClick={() => {
            setMost(most + 4 * PAGE);
          }}
        >
          Show more ({(rows.length - most).toLocaleString('en')} left)
        </button>
      )}
    </section>
  );
}
