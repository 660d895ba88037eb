import type { Place } from '../schema/place.js';
import type { Reply, Step, ToolCall } from '../schema/reply.js';
import type { ChatEvent, Transcript } from './html/page-data.js';
import { placeKey } from './places.js';

// What happened in a trial, as the page and `show` list it. Each event has the places by which a grade may point at it.

export const toText = (value: unknown): string =>
  typeof value === 'string' ? value : value === undefined ? '' : JSON.stringify(value);

const callEvent = ({ name, args, result, error, seconds }: ToolCall, place: Place): ChatEvent => ({
  kind: 'call',
  name,
  text: toText(args),
  result: (error ?? result) === undefined ? undefined : toText(error ?? result),
  failed: error !== undefined,
  seconds,
  places: [placeKey(place)],
});

const said = (text: unknown, place: Place): ChatEvent => ({
  kind: 'agent',
  text: toText(text),
  places: [placeKey(place)],
});

const alsoAt = (event: ChatEvent, { places = [] }: ChatEvent): ChatEvent => ({
  ...event,
  places: [...(event.places ?? []), ...places],
});

const callEvents = (calls: ToolCall[] = [], scope: Place = {}): ChatEvent[] =>
  calls.map((call, index) => callEvent(call, { ...scope, call: index + 1 }));

const requestedEvents = (calls: ToolCall[] = [], scope: Place = {}): ChatEvent[] =>
  calls.map((call, index) => ({ ...callEvent(call, { ...scope, requestedCall: index + 1 }), kind: 'requested' }));

/** A step comes first, and then the calls that it made. */
const stepEvents = (steps: Step[] = [], scope: Place = {}): ChatEvent[] =>
  steps.flatMap(({ agent, input, output, context, toolCalls, requestedCalls }, index) => {
    const place = { ...scope, step: index + 1 };
    const own: ChatEvent = {
      kind: 'step',
      name: agent,
      text: toText(output),
      input: input === undefined ? undefined : toText(input),
      context: context?.map(toText),
      places: [placeKey(place)],
    };
    const calls = [...callEvents(toolCalls, place), ...requestedEvents(requestedCalls, place)];
    return [own, ...calls.map((event) => ({ ...event, inStep: true }))];
  });

/** Puts events after the last call, or else before the answer. */
function amongCalls(events: ChatEvent[], more: ChatEvent[]): ChatEvent[] {
  const end = events.at(-1)?.kind === 'agent' ? events.length - 1 : events.length;
  const last = events.findLastIndex(({ kind, inStep }) => kind === 'step' || kind === 'call' || inStep);
  return [...events.slice(0, last + 1 || end), ...more, ...events.slice(last + 1 || end)];
}

/** The closest first. A call that was listed with no arguments can only be known by its name. */
const likenesses: ((event: ChatEvent) => unknown[])[] = [
  ({ name, text, result }) => [name, text, result],
  ({ name, text }) => [name, text],
  ({ name }) => [name],
];

/**
 * Graders count the reply's own list of calls, which messages or steps may show already. Each is found there, or else
 * added. They are paired from the end, as messages may start with a history whose calls are not this trial's.
 */
function withCalls(events: ChatEvent[], calls: ChatEvent[]): ChatEvent[] {
  const twins = new Map<ChatEvent, ChatEvent>();
  const left = new Set(calls);
  for (const likeness of likenesses) {
    const free = new Map<string, ChatEvent[]>();
    for (const event of events.filter((each) => each.kind === 'call' && !twins.has(each))) {
      const key = JSON.stringify(likeness(event));
      if (!free.get(key)?.push(event)) free.set(key, [event]);
    }
    const isByName = likeness === likenesses.at(-1);
    for (const call of [...left].reverse().filter(({ text }) => !isByName || !text)) {
      const twin = free.get(JSON.stringify(likeness(call)))?.pop();
      if (twin && left.delete(call)) twins.set(twin, call);
    }
  }
  const placed = events.map((event) => {
    const call = twins.get(event);
    return call ? alsoAt(event, call) : event;
  });
  return amongCalls(placed, [...left]);
}

/** Marks the calls whose results were injected, and adds what only the gateway saw. */
function withGatewayEvents(events: ChatEvent[], reply: Partial<Reply>, scope: Place): ChatEvent[] {
  const { injected = [], requests = [], requestedCalls } = reply;
  const left = [...injected];
  const marked = amongCalls(events, requestedEvents(requestedCalls, scope)).map((event) => {
    const isCall = event.kind === 'call' || event.kind === 'requested';
    const index = left.findIndex(
      ({ tool, args }) => isCall && event.name === tool && (!event.text || event.text === toText(args)),
    );
    return index < 0 ? event : { ...event, injected: left.splice(index, 1)[0] };
  });
  const unplaced = left.map((each): ChatEvent => ({
    kind: 'call',
    name: each.tool,
    text: toText(each.args),
    injected: each,
  }));
  const sent = requests.map(({ method, url, body, status }, index): ChatEvent => ({
    kind: 'request',
    name: `${method} ${url}`,
    text: toText(body),
    result: status === undefined ? 'no answer' : `status ${status}`,
    failed: (status ?? 400) >= 400,
    places: [placeKey({ ...scope, request: index + 1 })],
  }));
  return amongCalls(marked, [...unplaced, ...sent]);
}

const earlierEvents = ({ earlier = [] }: Partial<Reply>, scope: Place): ChatEvent[] =>
  earlier.map((text, index) => said(text, { ...scope, earlier: index + 1 }));

const answerEvents = ({ output }: Partial<Reply>, scope: Place): ChatEvent[] =>
  output === undefined ? [] : [said(output, { ...scope, output: true })];

function replyEvents(reply: Partial<Reply>, scope: Place): ChatEvent[] {
  const done = withCalls(stepEvents(reply.steps, scope), callEvents(reply.toolCalls, scope));
  return [...withGatewayEvents(done, reply, scope), ...earlierEvents(reply, scope), ...answerEvents(reply, scope)];
}

/** Gives the messages that have these texts their places. */
function withTexts(events: ChatEvent[], texts: ChatEvent[]): ChatEvent[] {
  const byText = new Map(events.flatMap((event) => (event.kind === 'agent' ? [[event.text.trim(), event]] : [])));
  const placed = new Map<ChatEvent, ChatEvent>();
  for (const text of texts) {
    const event = byText.get(text.text.trim());
    if (event) placed.set(event, alsoAt(placed.get(event) ?? event, text));
  }
  return events.map((event) => placed.get(event) ?? event);
}

function chatEvents(chat: ChatEvent[], reply: Partial<Reply>): ChatEvent[] {
  // The reply may state what its messages do not show.
  const answer = answerEvents(reply, {});
  const told = chat.some(({ kind, text }) => kind === 'agent' && text.trim() === answer[0]?.text.trim());
  const messages = withTexts(chat, [...earlierEvents(reply, {}), ...answer]);
  const all = [...messages, ...stepEvents(reply.steps), ...(told ? [] : answer)];
  const events = withGatewayEvents(withCalls(all, callEvents(reply.toolCalls)), reply, {});
  if (chat.filter(({ kind }) => kind === 'user').length < 2) return events;
  let turn = 0;
  return events.map((event) => ({ ...event, turn: (turn += Number(event.kind === 'user')) || undefined }));
}

/** What happened in a trial, in order. */
export function listEvents({ reply, chat }: Pick<Transcript, 'reply' | 'chat'>): ChatEvent[] {
  if (!reply?.turns) return chat ? chatEvents(chat, reply ?? {}) : replyEvents(reply ?? {}, {});
  const events = reply.turns.flatMap((turn, index) =>
    [{ kind: 'user' as const, text: turn.input }, ...replyEvents(turn, { turn: index + 1 })].map((event) => ({
      ...event,
      turn: index + 1,
    })),
  );
  // A recorded conversation may state steps and calls beside its turns.
  const steps = reply.turns.some((turn) => turn.steps) ? [] : stepEvents(reply.steps);
  return withCalls([...withTexts(events, earlierEvents(reply, {})), ...steps], callEvents(reply.toolCalls));
}
