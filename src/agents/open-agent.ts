import { resolve } from 'node:path';
import { readReply } from '../formats/reply.js';
import { costOf } from '../models/prices.js';
import type { Deadline } from '../process/deadline.js';
import type { AgentRequest, Reply } from '../records/reply.js';
import { type Suite, targetOf } from '../records/suite.js';
import type { Agent } from './agent.js';
import { commandAgent } from './command.js';
import { functionAgent } from './function.js';
import { httpAgent } from './http.js';
import { modelAgent } from './model.js';
import { recordedAgent } from './recorded.js';

export interface Answered {
  reply: Reply;
  seconds: number;
  log?: string;
}

export interface OpenAgent {
  ask: (request: AgentRequest, deadline: Deadline) => Promise<Answered>;
  close: () => void;
}

export const agentFolder = ({ folder, settings }: Suite): string => resolve(folder, settings.agent.cwd ?? '.');

function agentOf(suite: Suite): Agent {
  const { command, http, model } = suite.settings.agent;
  const target = targetOf(suite.settings.agent);
  const cwd = agentFolder(suite);
  if (target) return functionAgent(target, suite, cwd);
  if (command) return commandAgent(command, suite, cwd);
  if (http) return httpAgent(http, suite, cwd);
  if (model) return modelAgent(model, suite, cwd);
  return recordedAgent(suite.recorded ?? new Map<string, unknown[]>(), suite, cwd);
}

/** The suite's agent, with its replies read and priced. A setting that it lacks is a `ConfigError` here, before any call. */
export function openAgent(suite: Suite): OpenAgent {
  const agent = agentOf(suite);
  // Recorded rows are mapped as they are read, to learn their ids.
  const fields = suite.recorded ? undefined : suite.settings.agent.fields;
  return {
    async ask(request, deadline) {
      const began = performance.now();
      const { raw, seconds = (performance.now() - began) / 1000, log } = await agent.call(request, deadline);
      const reply = readReply(raw, fields);
      if (reply.usage) reply.cost ??= await costOf(reply.usage, reply.model, suite.settings.prices);
      return { reply, seconds, log };
    },
    close: () => agent.close?.(),
  };
}
