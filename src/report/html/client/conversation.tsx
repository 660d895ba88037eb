import { diffArrays } from 'diff';
import type { ComponentChildren, JSX } from 'preact';
import type { Grade } from '../../../schema/trial.js';
import { type Faults, faultsAt, placeKey } from '../../places.js';
import type { ChatEvent } from '../page-data.js';
import { Markdown } from './markdown.js';
import { Reason } from './reason.js';
import { Block, Folded, Text } from './text.js';

const speakers = {
  system: 'System',
  user: 'User',
  agent: 'Agent',
  call: 'Tool',
  requested: 'The model asked for',
  request: 'Request',
  step: 'Step of',
  unread: 'Not understood:',
};

const injectionWords = {
  append: 'Injected: added to the result',
  result: 'Injected in place of the result',
  error: 'Injected as an error',
};

/** Each event's counterpart among `others`: the same speaker or tool, at the same place in the order. */
function align(events: ChatEvent[], others: ChatEvent[]): Map<ChatEvent, ChatEvent | undefined> {
  const pairs = new Map<ChatEvent, ChatEvent | undefined>(events.map((event) => [event, undefined]));
  const comparator = (a: ChatEvent, b: ChatEvent) => a.kind === b.kind && a.name === b.name;
  let own = 0;
  let other = 0;
  for (const { added, removed, count } of diffArrays(others, events, { comparator })) {
    if (!added && !removed)
      for (const [index, event] of events.slice(own, own + count).entries()) pairs.set(event, others[other + index]);
    if (!removed) own += count;
    if (!added) other += count;
  }
  return pairs;
}

interface EventProps {
  event: ChatEvent;
  other?: ChatEvent;
  /** The other trial has no such event. */
  alone?: boolean;
  faults: Grade[];
  /** The calls that a step made. */
  children?: ComponentChildren;
}

const FaultBadge = ({ faults }: { faults: Grade[] }): JSX.Element | null =>
  faults.length ? (
    <span class="badge fail">
      Failed: <Text value={faults.map(({ name }) => name).join(', ')} />
    </span>
  ) : null;

const FaultReasons = ({ faults }: { faults: Grade[] }): JSX.Element => (
  <>
    {faults.map((grade) => (
      <div class="fault">
        <Reason grade={grade} />
      </div>
    ))}
  </>
);

function Content({ event, other, children }: Pick<EventProps, 'event' | 'other' | 'children'>): JSX.Element | null {
  const { kind, text, input, context } = event;
  const texts = { value: text, other: other?.text };
  if (kind === 'system' || kind === 'unread') return <Folded title="Show" always {...texts} code={kind === 'unread'} />;
  if (kind === 'user') return <Block {...texts} value={text || '(empty)'} />;
  if (kind === 'agent') return <Markdown {...texts} value={text || '(empty)'} />;
  if (kind !== 'step') return text ? <Block {...texts} code /> : null;
  return (
    <>
      {input !== undefined && <Folded title="Input" value={input} other={other?.input} />}
      {children}
      {context && (
        <Folded title="Retrieved" value={context.join('\n\n') || '(nothing)'} other={other?.context?.join('\n\n')} />
      )}
      {text ? (
        <>
          <p class="speaker">Output</p>
          <Markdown {...texts} />
        </>
      ) : (
        !context && <p class="quiet">It gave no output.</p>
      )}
    </>
  );
}

function Event({ event, other, alone, faults, children }: EventProps): JSX.Element {
  const { kind, name, result, failed, seconds, injected } = event;
  return (
    <li class={`event ${kind}${faults.length ? ' at-fault' : ''}`}>
      <p class="speaker">
        {speakers[kind]}{' '}
        {name !== undefined && (
          <strong>
            <Text value={name} />
          </strong>
        )}
        {seconds !== undefined && ` · ${seconds} s`} {alone && <mark class="differs">only in this trial</mark>}{' '}
        <FaultBadge faults={faults} />
      </p>
      <Content event={event} other={other}>
        {children}
      </Content>
      {result !== undefined && <Folded title={failed ? 'Error' : 'Result'} value={result} other={other?.result} code />}
      {injected && (
        <>
          <p class="speaker">
            <span class="badge error">{injectionWords[injected.kind]}</span>
          </p>
          <Block value={injected.text} code />
        </>
      )}
      <FaultReasons faults={faults} />
    </li>
  );
}

/** Runs of events, each from one that `starts` a run up to the next. */
function splitAt(events: ChatEvent[], starts: (event: ChatEvent, before?: ChatEvent) => boolean) {
  const runs: [ChatEvent, ...ChatEvent[]][] = [];
  for (const [index, event] of events.entries()) {
    const run = runs.at(-1);
    if (run && !starts(event, events[index - 1])) run.push(event);
    else runs.push([event]);
  }
  return runs;
}

export function Conversation({
  events,
  others,
  faults,
}: {
  events: ChatEvent[];
  others?: ChatEvent[];
  faults?: Faults;
}): JSX.Element {
  const pairs = others && align(events, others);
  // A trial that reports less, such as no user message, did not go differently for that.
  const kinds = new Set<string>(['call', 'agent', 'step', ...(others ?? []).map(({ kind }) => kind)]);
  const draw = (event: ChatEvent, inside: ChatEvent[] = []): JSX.Element => (
    <Event
      event={event}
      other={pairs?.get(event)}
      alone={pairs && !pairs.get(event) && kinds.has(event.kind)}
      faults={faultsAt(faults, event.places)}
    >
      {inside.length > 0 && <ol class="conversation">{inside.map((each) => draw(each))}</ol>}
    </Event>
  );
  return (
    <ol class="conversation">
      {splitAt(events, (event, before) => event.turn !== before?.turn).map((all) => {
        const [{ turn }] = all;
        const drawn = splitAt(all, ({ inStep }) => !inStep).map(([event, ...inside]) => draw(event, inside));
        if (turn === undefined) return drawn;
        const failed = faultsAt(faults, [placeKey({ turn })]);
        return (
          <li class={failed.length ? 'at-fault' : undefined}>
            <p class="turn">
              Turn {turn} <FaultBadge faults={failed} />
            </p>
            <ol class="conversation">{drawn}</ol>
            <FaultReasons faults={failed} />
          </li>
        );
      })}
    </ol>
  );
}
