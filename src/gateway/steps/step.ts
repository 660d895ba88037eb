import type { ServerResponse } from 'node:http';
import type { Readable } from 'node:stream';
import type { Dispatcher } from 'undici';
import type { Budget } from '../../calls/budget.js';
import type { CallRecord } from '../../calls/record.js';
import type { ModelRequest } from '../../formats/model-request.js';
import type { Reading, Received } from '../../formats/model-response.js';
import type { Treatment } from '../../io/host-patterns.js';
import type { HttpRequest } from '../../schema/reply.js';
import type { SuiteSettings } from '../../schema/suite.js';
import type { Line } from '../line.js';

/** What all of a run's requests are handled with. */
export interface RelaySettings {
  dispatcher: Dispatcher;
  budget: Budget;
  prices: SuiteSettings['prices'];
  /** No model may be called. */
  cacheOnly: boolean;
  /** Gathers the keys that requests carry. */
  keys: Set<string>;
}

/** A request on its way through the gateway. */
export interface Call {
  request: ModelRequest;
  /** As stubs and graders see it, if it is to a host that they may name. */
  http?: HttpRequest;
  treatment: Treatment;
  /** Why it could not be changed as its trial asks. It is then refused. */
  unwritable?: string;
  body: Buffer | Readable;
  outgoing: ServerResponse;
  /** When its body had arrived. */
  began: number;
  /** Aborted when its connection closes. */
  hungUp: AbortSignal;
  line: Line;
  /** It is from our own model client. */
  ownClient?: boolean;
  settings: RelaySettings;
}

/** When a live answer's request left, and its headers and each of its chunks came. */
export interface Timeline {
  began: number;
  headers: number;
  chunks: { at: number; bytes: number }[];
}

/** What the client has been sent. */
export interface Answer extends Pick<
  CallRecord,
  'source' | 'refusal' | 'recorded' | 'entry' | 'waited' | 'stub' | 'problem'
> {
  reading: Reading;
  received?: Received;
  timeline?: Timeline;
}

export type Next = (call: Call) => Promise<Answer>;

/** A step answers a call itself, or passes it on, changed or not, and sees its answer. */
export type Step = (call: Call, next: Next) => Promise<Answer>;

/** The body suits every vendor's client, and none tries a 402 again. */
export function refuse(outgoing: ServerResponse, status: number, message: string): void {
  outgoing
    .writeHead(status, { 'content-type': 'application/json', 'x-should-retry': 'false' })
    .end(JSON.stringify({ type: 'error', error: { type: 'agent_evals_gateway', code: status, message } }));
}
