import type { Piece } from '../formats/messages/format.js';
import type { ModelRequest } from '../formats/model-request.js';
import type { Reading } from '../formats/model-response.js';
import type { Fault, Spend } from '../io/errors.js';
import type { Destination } from '../io/host-patterns.js';
import type { HttpRequest } from '../schema/reply.js';
import type { Stub } from '../schema/stubs.js';
import { mergePolls } from './background.js';

// The one record of each call. The budget, overhead, savings, outages and what the cache keeps are all derived from it.

export type Role = 'agent' | 'judge' | 'simulated user' | 'review';

/** Milliseconds since 1970. */
export interface Span {
  began: number;
  ended: number;
}

export const now = (): number => performance.timeOrigin + performance.now();

/** One request that came to the gateway. */
export interface CallRecord extends Reading, Spend, Span {
  kind: ModelRequest['kind'];
  source: 'live' | 'cache' | 'stub' | 'gateway';
  stub?: Stub;
  /** It came from our own model client, and not from a process. */
  ownClient?: boolean;
  /** The request as graders see it, if it is to a host that the suite names. */
  http?: HttpRequest;
  /** Why the gateway answered with an error of its own. A request is `unusable` if it has no stub, or cannot be rewritten. */
  refusal?: 'not cached' | 'over budget' | 'unusable';
  /** It was held back until the budget had room for it. */
  waited?: boolean;
  /** It got no whole answer, because its client hung up or because its attempt had ended. */
  cutOff?: 'by the client' | 'at the end';
  /** What was said, where the request was refused. */
  problem?: string;
  /** Where the cache answered: when the call was live, and whether the answer took as long again. */
  recorded?: Span & { paced: boolean };
  /** The cache entry that it read or wrote. */
  entry?: {
    key: string;
    /** It was stored by a trial that passed, for a request that differs from this one in ignored text. */
    maskedPass: boolean;
  };
  /** What its request added to the conversation. */
  sent: Piece[];
  /** The names of the tools that its request offered. */
  offered: string[];
  /** Its answer cannot hold a tool call: it offered none, and names nothing at the provider that could. */
  toolless: boolean;
}

/** The record of something that was answered or refused here, at no cost. */
export const localRecord = (known: Pick<CallRecord, 'source'> & Partial<CallRecord>): CallRecord => ({
  kind: 'service',
  began: now(),
  ended: now(),
  tokens: 0,
  cost: 0,
  pieces: [],
  sent: [],
  offered: [],
  toolless: true,
  ...known,
});

/** The record of a connection to a denied host, or of a `direct` one to a stubbed host, which no stub could answer. */
export const refusedConnection = ({ hostname, port }: Required<Destination>, direct: boolean): CallRecord =>
  localRecord({
    source: 'gateway',
    http: { method: 'CONNECT', url: `https://${hostname}${port === 443 ? '' : `:${port}`}`, status: 403 },
    ...(direct && {
      refusal: 'unusable',
      problem: `the agent tried to connect to ${hostname} directly, where no stub can answer. Let its client use HTTPS_PROXY, as aiohttp does with \`trust_env=True\`.`,
    }),
  });

/** One try at getting one answer: a reply from the agent, a verdict, or a simulated user's message. */
export interface Attempt {
  role: Role;
  /** Its requests, in the order in which they began. Without a gateway, only our own tool loop adds any. */
  calls: CallRecord[];
  /** Our own model client made it, and reads its own answers and reports their failures. Any other call is an MCP server's. */
  ownClient?: boolean;
  /** What the agent, or our own client, says that it cost. */
  reported?: Spend;
  /** Absent while it is going on. An answer is `rejected` if it came whole and was not what had been asked for. */
  ending?: 'answered' | 'rejected' | 'cancelled' | Fault;
  timedOut?: boolean;
}

export const isModelKind = (kind: CallRecord['kind']): boolean => ['generation', 'embedding', 'unknown'].includes(kind);

/** The requests that a model answered, now or when they were cached. */
export const modelCalls = (...attempts: Attempt[]): CallRecord[] =>
  attempts.flatMap(({ calls }) =>
    mergePolls(calls.filter(({ kind, source }) => isModelKind(kind) && source !== 'gateway')),
  );

/** The attempt without the calls of our own model client. */
export const ofProcesses = (attempt: Attempt): Attempt => ({
  ...attempt,
  calls: attempt.calls.filter(({ ownClient }) => !ownClient),
});

export const isCached = ({ source }: CallRecord): boolean => source === 'cache';

export const ofAgent = (attempts: Attempt[]): Attempt[] => attempts.filter(({ role }) => role === 'agent');

export const wasRefused = ({ calls }: Attempt, why: CallRecord['refusal']): boolean =>
  calls.some(({ refusal }) => refusal === why);

/** Calls that overlap count once. */
export function secondsCovered(spans: Span[]): number {
  let total = 0;
  let reached = 0;
  for (const { began, ended } of spans.toSorted((a, b) => a.began - b.began)) {
    total += Math.max(0, ended - Math.max(began, reached));
    reached = Math.max(reached, ended);
  }
  return total / 1000;
}

/** How long the answers that came from the cache at once had taken when they were live. */
export const skippedSeconds = ({ calls }: Attempt): number =>
  secondsCovered(calls.flatMap(({ recorded }) => (recorded && !recorded.paced ? recorded : [])));
