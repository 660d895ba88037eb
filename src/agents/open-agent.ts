import { resolve } from 'node:path';
import { readReply } from '../formats/reply.js';
import { isObject, withoutNulls } from '../io/json.js';
import { findListCost, priceCalls } from '../models/prices.js';
import type { AgentRequest, Reply } from '../schema/reply.js';
import { parseTarget, type Suite } from '../schema/suite.js';
import type { TrialResult } from '../schema/trial.js';
import type { Agent, CallContext, Routing } from './agent.js';
import { commandAgent } from './command.js';
import { functionAgent } from './function.js';
import { type CaseFiles, handOver } from './hand-over.js';
import { keepHoldoutApart } from './holdout-apart.js';
import { httpAgent } from './http.js';
import { modelAgent } from './model.js';
import { recordedAgent } from './recorded.js';
import { serverAgent } from './server.js';

export interface Answered extends Pick<TrialResult, 'listCost' | 'cacheable' | 'cold' | 'endedBy'> {
  reply: Reply;
  seconds: number;
  log?: string;
  /** In a conversation: the reply with any keys of the agent's own, as the next turns get it. */
  whole?: Reply;
}

export interface OpenAgent {
  /** `before` holds the lists of messages that the agent was given, or has returned, in this trial. */
  ask: (request: AgentRequest, context: CallContext, before: unknown[][], item?: CaseFiles) => Promise<Answered>;
  endConversation?: (id: string) => void;
  close: () => void;
}

export const agentFolder = ({ folder, settings }: Suite): string =>
  settings.agent.cwd ? resolve(folder, settings.agent.cwd) : folder;

function createAgent(suite: Suite, routing?: Routing): Agent {
  const { command, http, model } = suite.settings.agent;
  const target = parseTarget(suite.settings.agent);
  const cwd = agentFolder(suite);
  if (target) return functionAgent(target, suite, cwd, routing);
  if (command) return commandAgent(command, suite, cwd, routing);
  if (http?.start) return serverAgent({ ...http, start: http.start }, suite, cwd, routing);
  if (http) return httpAgent(http, suite, cwd);
  if (model) return modelAgent(model, suite, cwd, routing);
  return recordedAgent(suite.recorded ?? new Map<string, unknown[]>(), suite, cwd);
}

/** The suite's agent, with its replies read and priced. A setting that it lacks is a `ConfigError` here, before any call. */
export function openAgent(suite: Suite, routing?: Routing): OpenAgent {
  const agent = keepHoldoutApart(() => createAgent(suite, routing));
  const { fields, unwrap, http } = suite.settings.agent;
  // Recorded rows are mapped as they are read, to learn their ids.
  const options = {
    fields: suite.recorded ? undefined : fields,
    unwrap,
    streamPath: http?.stream,
    remote: Boolean(http),
  };
  return {
    async ask(asked, context, before, item) {
      const request = { ...asked, input: handOver(asked.input, item, suite.settings.agent) };
      const began = performance.now();
      const { raw, seconds = (performance.now() - began) / 1000, log, cold } = await agent.call(request, context);
      const read = readReply(raw, before.length ? { ...options, before } : options);
      const { calls, ...seen } = context.complete ? await context.complete(read) : read;
      const cost = seen.cost ?? (calls ? await priceCalls(calls, seen.model, suite.settings.prices) : null);
      const reply = { ...seen, cost, statedCalls: undefined };
      const whole =
        request.conversation && isObject(raw) && 'output' in raw
          ? { ...raw, ...withoutNulls(reply), tokens: reply.tokens, cost: reply.cost }
          : undefined;
      const { listCost, cacheable } = await findListCost(calls ?? [], reply, suite.settings.prices);
      return { reply, seconds, log, whole, listCost, cacheable, cold };
    },
    endConversation: agent.endConversation,
    close: () => agent.close?.(),
  };
}
