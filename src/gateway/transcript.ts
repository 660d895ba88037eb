import { answerToCall, type Piece } from '../formats/messages/format.js';
import { joinText, type Message } from '../formats/messages/read-message.js';
import { asText, type JsonObject, sha256 } from '../io/json.js';
import type { ToolCall } from '../schema/reply.js';

type Asked = Piece & { kind: 'call' };

/** Frameworks ask for structured output through tools of these names, which do nothing. */
const carriesOutput = /^(final_result(_\w+)?|set_model_response|StructuredOutput|json|extract-\d+)$/;

/** One model call: what its request added to the conversation, and what its response said. */
export interface Exchange {
  sent: Piece[];
  answer: Piece[];
}

/** Every request repeats the conversation so far. This keeps only what is new in each, so memory grows with the conversation. */
export class NewMessages {
  private readonly seen = new Set<string>();

  take(messages: Message[]): Piece[] {
    const times = new Map<string, number>();
    const sent = messages.flatMap(({ role, pieces }) =>
      pieces.filter(({ kind }) => kind === 'result' || (kind === 'text' && (role === 'user' || role === 'tool'))),
    );
    return sent.filter((piece) => {
      const identity = sha256(JSON.stringify(piece));
      times.set(identity, (times.get(identity) ?? 0) + 1);
      return this.seen.size < this.seen.add(`${identity} ${times.get(identity) ?? 0}`).size;
    });
  }
}

export interface Transcript {
  /** In the format of OpenAI's Chat Completions. */
  messages: JsonObject[];
  /** The calls whose results were sent back, and those of the last response. */
  made: ToolCall[];
  /** The calls that a model asked for, and that are not known to have been made. */
  unanswered: ToolCall[];
}

export function buildTranscript(exchanges: Exchange[]): Transcript {
  const messages: JsonObject[] = [];
  const asked: Asked[] = [];
  const waiting = new Set<Asked>();
  let last: Asked[] = [];
  const takeWaiting = ({ id, name }: Piece & { kind: 'result' }) => {
    // Gemini's calls have no ids, or get them from the framework.
    const found =
      [...waiting].findLast((each) => id && each.id === id) ?? [...waiting].find(({ call }) => call.name === name);
    return found && waiting.delete(found) ? found : undefined;
  };
  for (const { sent, answer } of exchanges) {
    for (const piece of [...sent, ...answer]) {
      if (piece.kind === 'text' && sent.includes(piece)) messages.push({ role: 'user', content: piece.text });
      if (piece.kind === 'call') {
        asked.push(piece);
        if (piece.call.result === undefined) waiting.add(piece);
      }
      const found = piece.kind === 'result' && takeWaiting(piece);
      if (!found) continue;
      Object.assign(found.call, answerToCall(piece));
      if (sent.includes(piece))
        messages.push({ role: 'tool', tool_call_id: found.id, name: found.call.name, content: asText(piece.value) });
    }
    if (!answer.length) continue;
    last = answer.filter((piece) => piece.kind === 'call');
    const calls = last.map(({ id, call }) => ({
      id,
      type: 'function',
      function: { name: call.name, arguments: asText(call.args) },
    }));
    messages.push({ role: 'assistant', content: joinText(answer), tool_calls: calls.length ? calls : undefined });
  }
  const real = asked.filter(({ call }) => !carriesOutput.test(call.name));
  const wasMade = (piece: Asked) => !waiting.has(piece) || last.includes(piece);
  return {
    messages,
    made: real.filter(wasMade).map(({ call }) => call),
    unanswered: real.filter((piece) => !wasMade(piece)).map(({ call }) => call),
  };
}
