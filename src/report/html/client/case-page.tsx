import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { printable } from '../../escape.js';
import type { CaseDetail, PageCase } from '../page-data.js';
import { toAddress, type View } from './address.js';
import { ChangeBadge, TrialLinks } from './case-list.js';
import { Conversation } from './conversation.js';
import {
  casesById,
  details,
  findTranscript,
  firstTrial,
  isComparison,
  nameTrial,
  variantOf,
  variants,
} from './data.js';
import type { Row } from './filter.js';
import { InputImages } from './images.js';
import { reveal } from './reveal.js';
import { Seen } from './seen.js';
import { useShortcuts } from './shortcuts.js';
import { Block, Folded, Text } from './text.js';
import { GraderName, statusWords, Trial } from './trial.js';

const NONE = 'none';

/** A failing trial opens beside a passing one from outside the run, and a variant's beside the reference's. */
function defaultPartner(item: PageCase, key: string): string | undefined {
  const status = item.trials.find((trial) => trial.key === key)?.status;
  if (isComparison) {
    const reference =
      variantOf(key) === variants[0] ? [] : item.trials.filter((trial) => variantOf(trial.key) === variants[0]);
    return (reference.find((trial) => trial.status !== status) ?? reference[0])?.key;
  }
  return status && status !== 'pass' ? details.get(item.id)?.references?.[0] : undefined;
}

const Asked = ({ item, detail }: { item: PageCase; detail?: CaseDetail }): JSX.Element => (
  <section>
    <h2>What was asked</h2>
    {detail?.asked.length || detail?.given ? (
      <div class="asked" tabIndex={0} role="group" aria-label="The input">
        <Conversation events={detail.asked} />
      </div>
    ) : item.input ? (
      <Block value={item.input} />
    ) : (
      <p class="quiet">The case has no input of its own.</p>
    )}
    {detail?.cut && (
      <p class="quiet">Only the start of the input was stored, and the suite that has this case was not found.</p>
    )}
    <InputImages id={item.id} />
    {Object.entries(detail?.given ?? {}).map(([title, value]) => (
      <Folded title={title} value={value} code={title === 'Environment'} />
    ))}
  </section>
);

const Expected = ({ detail: { graders } }: { detail: CaseDetail }): JSX.Element => (
  <section>
    <h2>What was expected</h2>
    <ul class="grades">
      {graders.map((grader) => (
        <li>
          <GraderName {...grader} />{' '}
          <Block
            value={grader.expects ?? 'The suite’s definition of it is not at hand, or the agent reports it itself.'}
          />
        </li>
      ))}
    </ul>
  </section>
);

export function CasePage({ item, view, rows }: { item: PageCase; view: View; rows: Row[] }): JSX.Element {
  const detail = details.get(item.id);
  const key = view.trial ?? firstTrial(item)?.key;
  const otherCase = casesById.get(view.besideCase ?? '') ?? item;
  const chosen = view.beside ?? (key && defaultPartner(item, key));
  const otherKey = chosen === NONE || (otherCase === item && chosen === key) ? undefined : chosen;
  const pinned = view.besideCase ? { besideCase: view.besideCase, beside: view.beside } : { beside: undefined };
  const position = rows.findIndex((row) => row.item === item);
  const addressOf = (row?: (typeof rows)[number]) =>
    toAddress({ ...view, ...pinned, case: row?.item.id, trial: row?.trial });
  const back = addressOf();
  const previous = addressOf(rows[position - 1]);
  const next = addressOf(rows[position + 1]);

  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    reveal();
    heading.current?.focus({ preventScroll: true });
  }, [item, key]);
  useShortcuts();

  const options = [
    ...(detail?.references ?? []).map((each) => ({ key: each, label: nameTrial(each) })),
    ...item.trials
      .filter((trial) => trial.key !== key)
      .map((trial) => ({
        key: trial.key,
        label: `${nameTrial(trial.key)}: ${statusWords[trial.status].toLowerCase()}`,
      })),
  ];
  return (
    <>
      <nav aria-label="Cases">
        <a href={back} aria-keyshortcuts="Escape">
          ← All cases <kbd>Esc</kbd>
        </a>
        <bdi class="quiet">{printable(item.id)}</bdi>
        {position > 0 && (
          <a href={previous} aria-keyshortcuts="ArrowLeft">
            Previous <kbd>←</kbd>
          </a>
        )}
        {position < rows.length - 1 && (
          <a href={next} aria-keyshortcuts="ArrowRight">
            Next <kbd>→</kbd>
          </a>
        )}
      </nav>
      <h1 ref={heading} tabIndex={-1}>
        <Text value={item.id} /> <ChangeBadge item={item} />
      </h1>
      <p class="quiet">
        <Text value={[item.category, ...(item.tags ?? []), detail?.place, item.before].filter(Boolean).join(' · ')} />
      </p>
      {key ? (
        <div class="controls">
          <TrialLinks item={item} view={{ ...view, ...pinned }} current={key} />
          <label>
            Beside{' '}
            <select
              value={otherCase === item ? (otherKey ?? NONE) : ''}
              onChange={({ currentTarget: { value } }) =>
                (location.hash = toAddress({ ...view, besideCase: undefined, beside: value }))
              }
            >
              <option value={NONE}>nothing</option>
              {otherCase !== item && <option value="">{`${otherCase.id}, ${nameTrial(otherKey ?? '')}`}</option>}
              {options.map((option) => (
                <option value={option.key}>{option.label}</option>
              ))}
            </select>
          </label>
          <a href={toAddress({ ...view, case: undefined, trial: undefined, besideCase: item.id, beside: key })}>
            Put beside another case…
          </a>
        </div>
      ) : (
        <p>No trial of this case ran.</p>
      )}
      <div class="pair">
        <Asked item={item} detail={detail} />
        {detail && <Expected detail={detail} />}
      </div>
      {detail?.seen?.length ? <Seen {...detail} /> : null}
      {key && (
        <div class={otherKey ? 'pair' : undefined}>
          <Trial item={item} trialKey={key} other={otherKey ? findTranscript(otherCase.id, otherKey) : undefined} />
          {otherKey && (
            <Trial
              item={otherCase}
              trialKey={otherKey}
              other={findTranscript(item.id, key)}
              named={otherCase !== item}
            />
          )}
        </div>
      )}
      {detail?.reproduce && (
        <p>
          Reproduce:{' '}
          <code>
            <Text value={detail.reproduce} />
          </code>
        </p>
      )}
    </>
  );
}
