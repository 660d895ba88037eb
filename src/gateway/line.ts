import type { ServerResponse } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Claim, TrialCache } from '../cache/trial-cache.js';
import type { Piece } from '../formats/messages/format.js';
import type { ModelRequest } from '../formats/model-request.js';
import type { Reading } from '../formats/model-response.js';
import type { CallError, Spend } from '../io/errors.js';
import { Novelties } from './transcript.js';

/** One call through the gateway. */
export interface ModelCall extends Reading, Spend, Span {
  kind: ModelRequest['kind'];
  /** What its request added to the conversation. */
  sent: Piece[];
  offeredTools: boolean;
  /** Where the cache answered: when the call was live. */
  cached?: Span;
}

/** Milliseconds since 1970. */
export interface Span {
  began: number;
  ended: number;
}

export const now = (): number => performance.timeOrigin + performance.now();

/** How long a call that is still going when its agent has answered is waited for. */
const GRACE_MS = 1000;

export interface Meter {
  readonly isSpent: boolean;
  add: (spend: Spend) => void;
  /** Notes that a call was refused for want of budget. */
  refuse: () => void;
}

/** The model calls of one try of an agent or a judge. */
export class CallLog {
  readonly calls: ModelCall[] = [];
  readonly novelties = new Novelties();
  /** The cache entries that it read or wrote. */
  readonly claims: Claim[] = [];
  /** Aborted when the budget is spent, which stops the agent. */
  readonly overBudget = new AbortController();
  /** A call was refused because it was not in the cache, and no model may be called. */
  neededModel = false;
  /** Settles once the calls that have ended are charged. */
  charged: Promise<unknown> = Promise.resolve();
  private readonly going = new Map<Promise<void>, ServerResponse>();

  constructor(
    readonly meter?: Meter,
    readonly cache?: TrialCache,
  ) {}

  async track(call: Promise<void>, outgoing: ServerResponse): Promise<void> {
    this.going.set(call, outgoing);
    await call.finally(() => this.going.delete(call));
  }

  /** Waits for the calls that are still going, and then cuts them off. */
  async finish(): Promise<void> {
    const ended = () => Promise.allSettled(this.going.keys());
    if (this.going.size) await Promise.race([ended(), sleep(GRACE_MS, undefined, { ref: false })]);
    for (const outgoing of this.going.values()) outgoing.destroy();
    await ended();
    this.calls.sort((a, b) => a.began - b.began);
  }

  /** Takes this try's answers out of the cache, so that another try does not replay its fault. */
  discard(): void {
    this.cache?.drop(this.claims.splice(0));
  }

  /** The provider's failure that no later call made up for, whatever the agent made of it. */
  get outage(): CallError | undefined {
    const lastStart = this.calls.findLast(({ outage }) => !outage)?.began ?? 0;
    return this.calls.findLast(({ outage, ended }) => outage && ended >= lastStart)?.outage;
  }

  get live(): ModelCall[] {
    return this.calls.filter(({ cached }) => !cached);
  }

  /** How long the cached calls took when they were live. */
  get cachedSeconds(): number {
    return secondsCovered(this.calls.flatMap(({ cached }) => cached ?? []));
  }
}

/** Calls that overlap count once. */
export function secondsCovered(spans: Span[]): number {
  let [total, reached] = [0, 0];
  for (const { began, ended } of spans.toSorted((a, b) => a.began - b.began)) {
    total += Math.max(0, ended - Math.max(began, reached));
    reached = Math.max(reached, ended);
  }
  return total / 1000;
}

export const NOT_CACHED = 'a model call is not in the cache, and with `cache: only` no model is called.';
