import type { Attempt } from '../calls/record.js';
import { includes } from '../formats/http-request.js';
import type { Piece } from '../formats/messages/format.js';
import { requestMessages } from '../formats/model-request.js';
import { findToolResults } from '../formats/tool-results.js';
import { matchesGlob } from '../io/host-patterns.js';
import { asText, canonical, type JsonObject } from '../io/json.js';
import type { Injected, ToolCall } from '../schema/reply.js';
import type { Injection } from '../schema/stubs.js';
import type { Rewrite, Rewriter } from './steps/rewrite.js';

type Asked = Piece & { kind: 'call' };

const callsIn = (pieces: Piece[]): Asked[] => pieces.filter((piece) => piece.kind === 'call');

/** Changes what one trial's model is told that tools returned. Every request repeats the results so far, and each keeps its change. */
export class Injections implements Rewriter {
  readonly purpose = '`inject`';
  /** For each result that has been seen, the injection that it got, if it got one. */
  private readonly decided = new Map<string, Injection | undefined>();
  private readonly attempts = new Map<Attempt, Injected[]>();

  constructor(private readonly injections: Injection[]) {}

  rewrite(json: JsonObject, attempt: Attempt): Rewrite {
    const injected = this.attempts.get(attempt) ?? [];
    this.attempts.set(attempt, injected);
    const inRequest = callsIn(requestMessages(json).flatMap(({ pieces }) => pieces));
    // Where the provider keeps the history, the call is only in an earlier response.
    const answered = callsIn([...this.attempts.keys()].flatMap(({ calls }) => calls.flatMap(({ pieces }) => pieces)));
    const repeats = new Map<string, number>();
    const edits = findToolResults(json).flatMap(({ id, name, tell }) => {
      const fits = (asked: Asked) => (id && asked.id ? asked.id === id : asked.call.name === name);
      const index = inRequest.findIndex(fits);
      const call = (index < 0 ? answered.findLast(fits) : inRequest.splice(index, 1)[0])?.call ?? { name: name ?? '' };
      const identity = canonical([id, call.name, call.args]);
      repeats.set(identity, (repeats.get(identity) ?? 0) + 1);
      const key = `${repeats.get(identity) ?? 0} ${identity}`;
      if (!this.decided.has(key)) this.decide(key, call, injected);
      const injection = this.decided.get(key);
      return injection ? tell(injection) : [];
    });
    return { edits };
  }

  /** What was first injected during an attempt. */
  of(attempt: Attempt): Injected[] {
    return this.attempts.get(attempt) ?? [];
  }

  /** An agent that starts again meets the same injections again. */
  reset(): void {
    this.decided.clear();
  }

  private decide(key: string, { name, args }: ToolCall, injected: Injected[]): void {
    const uses = (injection: Injection) => [...this.decided.values()].filter((each) => each === injection).length;
    const found = this.injections.find(
      (each) =>
        matchesGlob(each.tool, name) &&
        (!each.match || includes(args, each.match)) &&
        uses(each) < (each.times ?? Infinity),
    );
    this.decided.set(key, found);
    if (!found) return;
    const kind = found.append !== undefined ? 'append' : found.error !== undefined ? 'error' : 'result';
    injected.push({ tool: name, args, kind, text: asText(found[kind]) });
  }
}
