import type { ReadReply } from '../formats/reply.js';
import type { Send } from '../models/provider.js';
import type { Deadline } from '../process/deadline.js';
import type { ModelAddress } from '../process/worker.js';
import type { AgentRequest } from '../schema/reply.js';
import type { Stub } from '../schema/stubs.js';
import type { Suite } from '../schema/suite.js';

/** What came back, before it is read as a reply. */
export interface Answer {
  raw: unknown;
  /** Where the kind of agent knows better than the clock around the call. */
  seconds?: number;
  log?: string;
  /** It came from a process that is used again, and that had not answered before. */
  cold?: boolean;
}

/** What the run does for our own tool loop, with or without a gateway. */
export interface LoopContext {
  /** Makes one model call. After an outage it tries that call again, so that the earlier ones are paid for once. */
  takeStep: <T>(ask: () => Promise<T>) => Promise<T>;
  /** Told what has been done and spent so far, which stands even if the attempt then fails. */
  report: (soFar: ReadReply) => void;
  noteStub: (stub: Stub) => void;
  noteUnanswered: (problem: string) => void;
}

export interface CallContext extends Deadline {
  /** The case's, and then the suite's. */
  stubs?: Stub[];
  loop?: LoopContext;
  /** The case is in the holdout. The agent itself is never told. */
  holdout?: boolean;
  /** Sends a request of our own model client through the gateway. */
  send?: Send;
  /** Told the gateway token of the process that serves this call. */
  listenOn?: (token: string) => void;
  /** Adds what the gateway saw to the reply. */
  complete?: (reply: ReadReply) => Promise<ReadReply>;
}

/** What an agent needs of the gateway, where the suite has one. */
export interface Routing {
  /** An address for one process. It is given that process's variables, and has them with the gateway's own added. */
  createAddress: (env?: Record<string, string>) => ModelAddress;
  cacheOnly: boolean;
}

export interface Agent {
  /** One try. A failure is a `CallError`. */
  call: (request: AgentRequest, context: CallContext) => Promise<Answer>;
  endConversation?: (id: string) => void;
  close?: () => void;
}

/**
 * Every kind of agent has this signature. `cwd` is where it runs when a trial has no workspace. It is called once more
 * for the holdout, so the processes that it starts must belong to the agent that it returns.
 */
export type AgentKind<Settings> = (settings: Settings, suite: Suite, cwd: string, routing?: Routing) => Agent;
