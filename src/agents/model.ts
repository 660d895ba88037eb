import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { textOf } from '../formats/messages.js';
import type { Prompt } from '../models/call-model.js';
import { requireKey } from '../models/keys.js';
import { asText, objectsIn } from '../records/json.js';
import type { AgentSettings } from '../records/suite.js';
import type { AgentKind } from './agent.js';

function messagesOf(input: unknown): Prompt['messages'] {
  const chat = objectsIn(input);
  if (!chat.length || !chat.every((message) => 'role' in message)) return [{ role: 'user', content: asText(input) }];
  return chat.map((message) => ({
    role:
      message.role === 'assistant'
        ? 'assistant'
        : message.role === 'system' || message.role === 'developer'
          ? 'system'
          : 'user',
    content: textOf(message),
  }));
}

export const modelAgent: AgentKind<NonNullable<AgentSettings['model']>> = (settings, { folder, source }) => {
  requireKey(settings, 'the agent', source.at(['agent', 'model']));
  const system = settings.system && new TextDecoder().decode(readFileSync(resolve(folder, settings.system)));
  return {
    async call({ input }, deadline) {
      const { callModel } = await import('../models/call-model.js');
      const began = performance.now();
      const { text, usage, model, ending } = await callModel(
        settings,
        { system, messages: messagesOf(input) },
        deadline,
      );
      return {
        raw: { output: text, usage, model, finished: ending !== 'cut off' },
        seconds: (performance.now() - began) / 1000,
      };
    },
  };
};
