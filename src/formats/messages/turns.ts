import { asText } from '../../io/json.js';
import type { Turn } from '../../schema/reply.js';
import { joinText, readMessage } from './read-message.js';

/** A list of messages as turns: each has what the user said, and the messages that answered it. */
export function splitTurns(written: unknown[]): { input: string; answer: unknown[] }[] {
  const turns: { input: string; answer: unknown[] }[] = [];
  for (const message of written) {
    const { role, pieces } = readMessage(message);
    const last = turns.at(-1);
    if (role === 'system') continue;
    if (role !== 'user') last?.answer.push(message);
    else if (last?.answer.length === 0) last.input += `\n${joinText(pieces)}`;
    else turns.push({ input: joinText(pieces), answer: [] });
  }
  // A recorded conversation may end with the user's goodbye, which starts no turn.
  return turns.filter(({ answer }) => answer.length);
}

/** The words of a conversation as chat messages. The last turn may still be waiting for its answer. */
export const toChat = (turns: Pick<Turn, 'input' | 'output' | 'finished'>[]): { role: string; content: string }[] =>
  turns.flatMap((turn) => [
    { role: 'user', content: turn.input },
    ...(turn.output === undefined && turn.finished === false
      ? []
      : [{ role: 'assistant', content: asText(turn.output) }]),
  ]);
