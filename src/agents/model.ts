import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { joinText, readMessage } from '../formats/messages/read-message.js';
import { dropReasoning } from '../formats/unwrap.js';
import { asList, asText, type JsonObject, objectsIn, valueAt, withoutNulls } from '../io/json.js';
import { askModel } from '../models/ask-model.js';
import type { Prompt } from '../models/call-model.js';
import { withProviderFiles } from '../models/input-with-files.js';
import { requireKey } from '../models/keys.js';
import type { ModelAgentSettings } from '../schema/suite.js';
import type { AgentKind } from './agent.js';
import { toolAgent } from './tools/tool-agent.js';

const isOnlyText = ({ role, content, ...rest }: JsonObject): boolean =>
  ['system', 'developer', 'user', 'assistant'].includes(asText(role)) &&
  Object.keys(withoutNulls(rest)).every((key) => key === 'name') &&
  asList(content).every(
    (part) => typeof part === 'string' || /^(input_|output_)?text$/.test(asText(valueAt(part, 'type'))),
  );

/** A chat of plain text suits any provider. One with images or tool calls is sent as written, in the provider's format. */
function toPrompt(input: unknown, provider: string): Pick<Prompt, 'messages' | 'verbatim'> {
  const chat = objectsIn(input);
  if (!chat.length || !chat.every((message) => 'role' in message))
    return { messages: [{ role: 'user', content: asText(input) }] };
  const asPlain = (message: JsonObject) => {
    const { role, pieces } = readMessage(message);
    return { role: role === 'tool' ? 'user' : role, content: joinText(pieces) };
  };
  if (chat.every(isOnlyText)) return { messages: chat.map(asPlain) };
  // Anthropic takes the system prompt apart from the messages.
  const apart = provider === 'anthropic' ? chat.filter((message) => asPlain(message).role === 'system') : [];
  return {
    messages: [...apart.map(asPlain), { role: 'user', content: '.' }],
    verbatim: chat.filter((message) => !apart.includes(message)),
  };
}

export const modelAgent: AgentKind<ModelAgentSettings> = (settings, suite, cwd, routing) => {
  const { folder, source } = suite;
  if (!routing?.cacheOnly) requireKey(settings, 'the agent', source.at(['agent', 'model']));
  const system = settings.system && new TextDecoder().decode(readFileSync(resolve(folder, settings.system)));
  const writePrompt = (input: unknown) => ({
    system,
    ...toPrompt(withProviderFiles(input, settings.provider), settings.provider),
  });
  if (settings.tools ?? settings.mcp) return toolAgent({ model: settings, writePrompt }, suite, cwd, routing);
  return {
    async call({ input }, context) {
      const { prices } = suite.settings;
      const { text, usage, model, cost, ending, seconds } = await askModel(
        settings,
        writePrompt(input),
        context,
        prices,
      );
      return {
        raw: { output: dropReasoning(text), usage, model, cost, finished: ending !== 'cut off' },
        seconds,
      };
    },
  };
};
