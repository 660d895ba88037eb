import { readMessage } from '../../formats/messages/read-message.js';
import { asText } from '../../io/json.js';
import type { ChatEvent } from './page-data.js';

/** A list of messages in any supported format. Each tool call carries its result. */
export function readChat(messages: unknown[]): ChatEvent[] {
  const events: ChatEvent[] = [];
  const waiting = new Map<ChatEvent, string | undefined>();
  for (const written of messages) {
    const { role, pieces } = readMessage(written);
    const kind = role === 'assistant' ? 'agent' : role === 'system' ? 'system' : 'user';
    for (const [index, piece] of pieces.entries()) {
      const last = events.at(-1);
      if (piece.kind === 'text' && last && pieces[index - 1]?.kind === 'text') last.text += piece.text;
      else if (piece.kind === 'text') events.push({ kind, text: piece.text });
      else if (piece.kind === 'unknown') events.push({ kind: 'unread', name: piece.what, text: asText(written) });
      else if (piece.kind === 'call') {
        const { name, args, result, error } = piece.call;
        const event: ChatEvent = { kind: 'call', name, text: asText(args) };
        if ((error ?? result) === undefined) waiting.set(event, piece.id);
        else {
          event.result = asText(error ?? result);
          event.failed = error !== undefined;
        }
        events.push(event);
      } else if (piece.kind === 'result') {
        const [call] =
          [...waiting].find(([event, id]) =>
            id && piece.id ? id === piece.id : !piece.name || piece.name === event.name,
          ) ?? [];
        const answer = { result: asText(piece.value), failed: piece.failed || undefined };
        if (call && waiting.delete(call)) events[events.indexOf(call)] = { ...call, ...answer };
        else events.push({ kind: 'call', name: piece.name ?? 'a tool', text: '', ...answer });
      }
    }
    if (kind === 'user' && !pieces.length) events.push({ kind, text: '(no text, such as an image)' });
  }
  return events.filter(({ kind, text }) => text.trim() || kind === 'call');
}
