import type { Reply, ToolCall } from '../../../schema/reply.js';
import type { ChatEvent, Transcript } from '../page-data.js';

export const toText = (value: unknown): string =>
  typeof value === 'string' ? value : value === undefined ? '' : JSON.stringify(value);

const callEvents = (calls: ToolCall[] = []): ChatEvent[] =>
  calls.map(({ name, args, result, error, seconds }) => ({
    kind: 'call',
    name,
    text: toText(args),
    result: (error ?? result) === undefined ? undefined : toText(error ?? result),
    failed: error !== undefined,
    seconds,
  }));

const said = (text: unknown): ChatEvent[] => (text === undefined ? [] : [{ kind: 'agent', text: toText(text) }]);

function replyEvents({ steps = [], toolCalls, earlier = [], output }: Partial<Reply>): ChatEvent[] {
  const inSteps = steps.flatMap(({ agent, toolCalls: calls, output: text }): ChatEvent[] =>
    [...callEvents(calls), { kind: 'step' as const, name: agent, text: toText(text) }].map((event) => ({
      ...event,
      step: agent,
    })),
  );
  return [
    ...inSteps,
    ...(steps.some((step) => step.toolCalls) ? [] : callEvents(toolCalls)),
    ...earlier.flatMap(said),
    ...said(output),
  ];
}

/** Marks the calls whose results were injected, and puts the HTTP requests after the last tool call. */
function withGatewayEvents(events: ChatEvent[], { injected = [], requests = [] }: Partial<Reply>): ChatEvent[] {
  const left = [...injected];
  const marked = events.map((event) => {
    const index = left.findIndex(
      ({ tool, args }) => event.kind === 'call' && event.name === tool && (!event.text || event.text === toText(args)),
    );
    return index < 0 ? event : { ...event, injected: left.splice(index, 1)[0] };
  });
  const unplaced = left.map((each): ChatEvent => ({
    kind: 'call',
    name: each.tool,
    text: toText(each.args),
    injected: each,
  }));
  const sent = requests.map(({ method, url, body, status }): ChatEvent => ({
    kind: 'request',
    name: `${method} ${url}`,
    text: toText(body),
    result: status === undefined ? 'no answer' : `status ${status}`,
    failed: (status ?? 400) >= 400,
  }));
  const end = marked.at(-1)?.kind === 'agent' ? marked.length - 1 : marked.length;
  return marked.toSpliced(marked.findLastIndex(({ kind }) => kind === 'call') + 1 || end, 0, ...unplaced, ...sent);
}

/** What happened in a trial, in order. */
export function listEvents({ reply = { tokens: null, cost: null }, chat }: Transcript): ChatEvent[] {
  if (reply.turns)
    return reply.turns.flatMap((turn, index) =>
      [{ kind: 'user' as const, text: turn.input }, ...withGatewayEvents(replyEvents(turn), turn)].map((event) => ({
        ...event,
        turn: index + 1,
      })),
    );
  if (!chat) return withGatewayEvents(replyEvents(reply), reply);
  // The reply may state what its messages do not show.
  const calls = chat.some(({ kind }) => kind === 'call') ? [] : reply.toolCalls;
  const told = chat.some(({ kind, text }) => kind === 'agent' && text.trim() === toText(reply.output).trim());
  const events = withGatewayEvents(
    [...chat, ...replyEvents({ steps: reply.steps, toolCalls: calls, output: told ? undefined : reply.output })],
    reply,
  );
  let turn = 0;
  const several = chat.filter(({ kind }) => kind === 'user').length > 1;
  return several
    ? events.map((event) => ({ ...event, turn: (turn += Number(event.kind === 'user')) || undefined }))
    : events;
}

/** For each event that a failed grade points at, the names of those grades. */
export function findFaults(events: ChatEvent[], { grades }: Transcript): Map<ChatEvent, string[]> {
  const faults = new Map<ChatEvent, string[]>();
  for (const { name, pass, turn, step, reason = '' } of grades) {
    if (pass !== false) continue;
    const failedTurn = turn ?? Number(/^in turn (\d+)/.exec(reason)?.[1]);
    const within = events.filter(
      (event) => (!failedTurn || event.turn === failedTurn) && (!step || event.step === step),
    );
    const call = within.find(
      (event) =>
        event.kind === 'call' &&
        /^(in turn \d+: )?called /.test(reason) &&
        reason.includes(`called \`${event.name ?? ''}\``),
    );
    const event = call ?? (failedTurn || step ? within.at(-1) : undefined);
    if (event) faults.set(event, [...(faults.get(event) ?? []), name]);
  }
  return faults;
}
