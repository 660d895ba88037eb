import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { printable } from '../../escape.js';
import type { PageCase } from '../page-data.js';
import { toAddress, type View } from './address.js';
import { cases, isComparison, leftOut, movedIn, nameTrial, variantOf } from './data.js';
import { countPasses, type Row } from './filter.js';
import { Filters } from './filters.js';
import { Sentence } from './reason.js';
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

export const ChangeBadge = ({ item }: { item: PageCase }): JSX.Element => (
  <span class={`badge ${item.change}`}>
    {item.change.replace('-', ' ')}
    {movedIn(item).length > 0 && ` in ${printable(movedIn(item).join(', '))}`}
  </span>
);

function Gist({ item, trial }: Row): JSX.Element {
  const why = item.trials.find(({ key }) => key === trial)?.why;
  return why === undefined ? <Text value={item.input ?? ''} /> : <Sentence value={why} />;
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
  const [returnTo] = useState(() => rows.findIndex(({ item }) => !view.case && item.id === cameFrom));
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
      {view.case && (
        <p class="notice" role="alert">
          This report has no case “<Text value={view.case} />
          ”. The link may be from another run, or name a holdout case.
        </p>
      )}
      <Filters
        view={view}
        change={(next) => {
          setMost(PAGE);
          change({ ...next, case: undefined });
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
              {item.change !== 'same' && <ChangeBadge item={item} />}
              <div class="quiet">
                <Text value={item.category} />
                {item.before && !isComparison && ` · ${item.before}`}
              </div>
            </div>
            <div class="gist" dir="auto">
              <Gist item={item} trial={trial} />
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
