import type { ServerResponse } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import type { TrialCache } from '../cache/trial-cache.js';
import type { Attempt, CallRecord } from '../calls/record.js';
import type { ModelRequest } from '../formats/model-request.js';
import type { HostRules } from '../io/host-patterns.js';
import type { Send } from '../models/provider.js';
import type { ModelAddress } from '../process/worker.js';
import type { Rewriter } from './steps/rewrite.js';
import type { TrialStubs } from './stubs.js';
import { NewMessages } from './transcript.js';
import type { Upstream } from './upstreams.js';

/** How long a call that is still going when its agent has answered is waited for. */
const GRACE_MS = 1000;

/** What a line needs of the gateway's server. */
interface Addresses {
  openEntrance: (entrance: { upstreams: Map<string, Upstream>; hosts: HostRules; ownClient: boolean }) => ModelAddress;
  attach: (token: string, line: Line) => () => void;
}

/** How one trial's requests are answered. */
export interface TrialWays {
  cache?: TrialCache;
  /** Cached answers come as slowly as they did when they were live. */
  paced?: boolean;
  stubs?: TrialStubs;
  rewriters?: Rewriter[];
  /** Is shown each request, whoever answers it. */
  onRequest?: (attempt: Attempt, request: ModelRequest) => void;
  /** The hosts that its graders name. A model call is listed among the requests only if it is to one of them. */
  gradedHosts?: string[];
}

/** Ties the requests that come to the gateway to one attempt. */
export class Line {
  readonly newMessages = new NewMessages();
  /** Aborted when the budget is spent, which stops the agent. */
  readonly overBudget = new AbortController();
  /** Whose doing it is if a connection closes before its answer has ended. */
  whoHungUp: CallRecord['cutOff'] = 'by the client';
  private readonly going = new Map<Promise<void>, ServerResponse>();
  private readonly detach: (() => void)[] = [];

  constructor(
    private readonly addresses: Addresses,
    readonly attempt: Attempt,
    readonly trial: TrialWays = {},
  ) {}

  /** Takes the requests of the process that was given this token. */
  readonly listenOn = (token: string): void => {
    this.detach.push(this.addresses.attach(token, this));
  };

  /** Sends a request of our own model client through the gateway. */
  readonly send: Send = (url, request) => {
    const { origin, pathname, search } = new URL(url);
    const address = this.addresses.openEntrance({
      upstreams: new Map([['MODEL', { url: new URL(origin), isDefault: false }]]),
      hosts: {},
      ownClient: true,
    });
    this.attempt.ownClient = true;
    this.listenOn(address.token);
    return fetch(`${address.env.MODEL ?? ''}${pathname}${search}`, request).finally(address.close);
  };

  async track(call: Promise<void>, outgoing: ServerResponse): Promise<void> {
    this.going.set(call, outgoing);
    await call.finally(() => this.going.delete(call));
  }

  /** Takes no more requests, waits for those that are still going, and then cuts them off. */
  async close(): Promise<void> {
    for (const detach of this.detach.splice(0)) detach();
    const ended = () => Promise.allSettled(this.going.keys());
    if (this.going.size) await Promise.race([ended(), sleep(GRACE_MS, undefined, { ref: false })]);
    this.whoHungUp = 'at the end';
    for (const outgoing of this.going.values()) outgoing.destroy();
    await ended();
    this.attempt.calls.sort((a, b) => a.began - b.began);
  }
}
