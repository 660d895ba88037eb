import { diffArrays } from 'diff';
import type { JSX } from 'preact';
import type { ChatEvent } from '../page-data.js';
import { Block, Folded, Text } from './text.js';

const speakers = {
  system: 'System',
  user: 'User',
  agent: 'Agent',
  call: 'Tool',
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
  faults?: string[];
}

function Event({ event, other, alone, faults }: EventProps): JSX.Element {
  const { kind, name, text, result, failed, seconds, injected } = event;
  const isCode = kind === 'call' || kind === 'request';
  return (
    <li class={`event ${kind}${faults ? ' at-fault' : ''}`}>
      <p class="speaker">
        {speakers[kind]}{' '}
        {name !== undefined && (
          <strong>
            <Text value={name} />
          </strong>
        )}
        {seconds !== undefined && ` · ${seconds} s`} {alone && <mark class="differs">only in this trial</mark>}{' '}
        {faults && (
          <span class="badge fail">
            Failed: <Text value={faults.join(', ')} />
          </span>
        )}
      </p>
      {kind === 'system' || kind === 'unread' ? (
        <Folded title="Show" always value={text} other={other?.text} code={kind === 'unread'} />
      ) : (
        (text || !isCode) && <Block value={text || '(empty)'} other={other?.text} code={isCode} />
      )}
      {result !== undefined && <Folded title={failed ? 'Error' : 'Result'} value={result} other={other?.result} code />}
      {injected && (
        <>
          <p class="speaker">
            <span class="badge error">{injectionWords[injected.kind]}</span>
          </p>
          <Block value={injected.text} code />
        </>
      )}
    </li>
  );
}

export function Conversation({
  events,
  others,
  faults,
}: {
  events: ChatEvent[];
  others?: ChatEvent[];
  faults?: Map<ChatEvent, string[]>;
}): JSX.Element {
  const pairs = others && align(events, others);
  // A trial that reports less, such as no user message, did not go differently for that.
  const kinds = new Set<string>(['call', 'agent', 'step', ...(others ?? []).map(({ kind }) => kind)]);
  return (
    <ol class="conversation">
      {events.map((event, index) => (
        <>
          {event.turn !== undefined && event.turn !== events[index - 1]?.turn && (
            <li class="turn">Turn {event.turn}</li>
          )}
          <Event
            event={event}
            other={pairs?.get(event)}
            alone={pairs && !pairs.get(event) && kinds.has(event.kind)}
            faults={faults?.get(event)}
          />
        </>
      ))}
    </ol>
  );
}
