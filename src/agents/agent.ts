import type { ReadReply } from '../formats/reply.js';
import type { Send } from '../models/provider.js';
import type { Deadline } from '../process/deadline.js';
import type { ModelAddress } from '../process/worker.js';
import type { AgentRequest } from '../schema/reply.js';
import type { Suite } from '../schema/suite.js';

/** What came back, before it is read as a reply. */
export interface Answer {
  raw: unknown;
  /** Where the kind of agent knows better than the clock around the call. */
  seconds?: number;
  log?: string;
}

export interface CallContext extends Deadline {
  /** Sends a request of our own model client through the gateway. */
  send?: Send;
  /** Told the gateway token of the process that serves this call. */
  listenOn?: (token: string) => void;
  /** Adds what the gateway saw to the reply. */
  complete?: (reply: ReadReply) => Promise<ReadReply>;
}

/** What an agent needs of the gateway, where the suite has one. */
export interface Routing {
  createAddress: () => ModelAddress;
  cacheOnly: boolean;
}

export interface Agent {
  /** One try. A failure is a `CallError`. */
  call: (request: AgentRequest, context: CallContext) => Promise<Answer>;
  endConversation?: (id: string) => void;
  close?: () => void;
}

/** Every kind of agent has this signature. `cwd` is where it runs when a trial has no workspace. */
export type AgentKind<Settings> = (settings: Settings, suite: Suite, cwd: string, routing?: Routing) => Agent;
