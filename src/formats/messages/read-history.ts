import { canonical, distinct, type JsonObject } from '../../io/json.js';
import type { ToolCall } from '../../schema/reply.js';
import { answerToCall, type Piece } from './format.js';
import { joinText, type Message, readMessage } from './read-message.js';

/** Text, with the first thing beside it that was not understood. */
interface Utterances {
  texts: string[];
  unread?: string;
}

export interface History {
  /** The last turn's answer. It is `undefined` where the agent has no message at all. */
  answer: { text?: string; unread?: string };
  /** All that the agent said in turns before the last. */
  earlierTurns: Utterances;
  /** All that the agent said in the last turn, the answer included. */
  lastTurn: Utterances;
  toolCalls: ToolCall[];
  /** Why `toolCalls` may be incomplete. */
  callsUnread?: string;
  usage: JsonObject[];
}

const firstUnknown = (messages: Message[]): string | undefined =>
  messages.flatMap(({ pieces }) => pieces).find((piece) => piece.kind === 'unknown')?.what;

function said(messages: Message[]): Utterances {
  const own = messages.filter(({ role }) => role === 'assistant');
  const texts = own.flatMap(({ pieces }) => {
    const parts = pieces.flatMap((piece) => (piece.kind === 'text' ? piece.text : []));
    // Joining parts can hide where a word starts or ends, so they are also kept apart.
    return [joinText(pieces), parts.join('\n')];
  });
  return { texts: distinct(texts.filter((text) => text.trim())), unread: firstUnknown(own) };
}

/** A message that only calls tools, or only thinks, gives no answer. An empty message is an empty answer. */
function answerIn(turn: Message[]): History['answer'] {
  const own = turn.filter(({ role }) => role === 'assistant');
  const index = own.findLastIndex(
    ({ pieces }) =>
      joinText(pieces) !== '' ||
      (pieces.some(({ kind }) => kind === 'text') && !pieces.some(({ kind }) => kind === 'call')),
  );
  const text = own.length ? joinText(own[index]?.pieces ?? []) : undefined;
  return { text, unread: firstUnknown(own.slice(Math.max(0, index))) };
}

/** Gives each call the result that answered it. A result that answers no call tells of a call that was not seen. */
function pairCalls(pieces: Piece[], isNew: (piece: Piece) => boolean): Pick<History, 'toolCalls' | 'callsUnread'> {
  const toolCalls: ToolCall[] = [];
  const waiting = new Set<Piece & { kind: 'call' }>();
  const byId = new Map<string, ToolCall>();
  let callsUnread: string | undefined;
  const takeWaiting = (id: string | undefined, name: string | undefined) => {
    for (const piece of waiting) {
      const fits = id && piece.id ? piece.id === id : !name || piece.call.name === name;
      if (fits && waiting.delete(piece)) return piece.call;
    }
    return undefined;
  };
  for (const piece of pieces) {
    if (piece.kind === 'call') {
      if (isNew(piece)) toolCalls.push(piece.call);
      if (piece.id) byId.set(piece.id, piece.call);
      if (piece.call.result === undefined) waiting.add(piece);
    }
    if (piece.kind !== 'result') continue;
    let call = takeWaiting(piece.id, piece.name) ?? byId.get(piece.id ?? '');
    if (!call && !isNew(piece)) continue;
    if (!call && piece.name) toolCalls.push((call = { name: piece.name }));
    if (!call) callsUnread ??= 'a tool result whose call is not among the messages';
    else Object.assign(call, answerToCall(piece));
  }
  return { toolCalls, callsUnread };
}

const identity = (piece: Piece): string =>
  canonical(piece.kind === 'call' ? [piece.id, piece.call.name, piece.call.args] : piece);

/** How many messages at the start can be a history that was handed back: those up to the last user message, or a repeated start. */
function historyLength(written: unknown[], messages: Message[], before: unknown[][]): number {
  const repeated = before.filter(
    (list) => list.length < written.length && canonical(list) === canonical(written.slice(0, list.length)),
  );
  return Math.max(
    messages.findLastIndex(({ role }) => role === 'user'),
    ...repeated.map(({ length }) => length),
  );
}

/**
 * Reads a list of messages. `before` holds the lists that the agent was given or has already returned in this trial.
 * What it only hands back from those is not its doing now, and is left out.
 */
export function readHistory(written: unknown[], before: unknown[][] = []): History {
  const all = written.map(readMessage);
  const known = before.flat().flatMap((message) => readMessage(message).pieces);
  const old = new Set(known);
  if (known.length) {
    const identities = new Set(known.map(identity));
    for (const { pieces } of all.slice(0, Math.max(0, historyLength(written, all, before))))
      for (const piece of pieces) if (identities.has(identity(piece))) old.add(piece);
  }
  const messages = all.flatMap(({ role, pieces }) => {
    const fresh = pieces.filter((piece) => !old.has(piece));
    return role === 'assistant' && pieces.length && !fresh.length ? [] : [{ role, pieces: fresh }];
  });
  // A recorded conversation may end with the user's goodbye, which starts no turn.
  const lastOwn = messages.findLastIndex(({ role }) => role === 'assistant');
  const turnStart = messages.findLastIndex(({ role }, index) => role === 'user' && index < lastOwn) + 1;
  // An earlier call can be answered now, as after an approval.
  const earlierCalls = new Set(known.flatMap((piece) => (piece.kind === 'call' && piece.id) || []));
  const isNew = (piece: Piece) => !old.has(piece) && !(piece.kind === 'result' && earlierCalls.has(piece.id ?? ''));
  const { toolCalls, callsUnread } = pairCalls(
    all.flatMap(({ pieces }) => pieces),
    isNew,
  );
  return {
    answer: answerIn(messages.slice(turnStart)),
    earlierTurns: said(messages.slice(0, turnStart)),
    lastTurn: said(messages.slice(turnStart)),
    toolCalls,
    callsUnread: firstUnknown(messages) ?? callsUnread,
    usage: messages.flatMap(({ pieces }) => pieces.flatMap((piece) => (piece.kind === 'usage' ? [piece.usage] : []))),
  };
}

export function lastUserText(written: unknown[]): string | undefined {
  const asked = written.map(readMessage).filter(({ role }) => role === 'user');
  return asked.map(({ pieces }) => joinText(pieces)).findLast(Boolean);
}
