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

/** What happened in a trial, in order. */
export function listEvents({ reply = { tokens: null, cost: null }, chat }: Transcript): ChatEvent[] {
  if (reply.turns)
    return reply.turns.flatMap((turn, index) =>
      [{ kind: 'user' as const, text: turn.input }, ...replyEvents(turn)].map((event) => ({
        ...event,
        turn: index + 1,
      })),
    );
  if (!chat) return replyEvents(reply);
  // The reply may state what its messages do not show.
  const calls = chat.some(({ kind }) => kind === 'call') ? [] : reply.toolCalls;
  const told = chat.some(({ kind, text }) => kind === 'agent' && text.trim() === toText(reply.output).trim());
  const events = [
    ...chat,
    ...replyEvents({ steps: reply.steps, toolCalls: calls, output: told ? undefined : reply.output }),
  ];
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
