import { lastUserText } from '../formats/messages/read-history.js';
import { CallError, ConfigError, type Place } from '../io/errors.js';
import { asText, mapStrings, valueAt } from '../io/json.js';
import { suggestion } from '../io/text.js';
import { findUploads } from '../models/case-file.js';
import { fillVariables } from '../process/variables.js';
import type { AgentRequest } from '../schema/reply.js';

const names = [
  'input',
  'message',
  'conversation',
  'previous',
  'id',
  'category',
  'environment',
  'trial',
  'workspace',
  'replay',
];
const placeholder = /\{\{\s*([^{}\s]+)\s*\}\}/g;

/** Compiles `agent.http.body`. A string that is one placeholder takes the value as it is, with its type. */
export function bodyTemplate(written: unknown, place: Place): (request: AgentRequest, conversation: string) => unknown {
  if (written === undefined) return (request) => request;
  const template = mapStrings(written, (text) => {
    for (const [whole, path = ''] of text.matchAll(placeholder)) {
      const [name = ''] = path.split('.');
      if (!names.includes(name))
        throw new ConfigError(`agent.http.body: unknown ${whole}. ${suggestion(name, names)}`, place);
    }
    return fillVariables(text, 'agent.http.body', place);
  });
  return (request, conversation) => {
    const { input } = request;
    const message = (Array.isArray(input) ? lastUserText(input) : undefined) ?? input;
    const values = {
      ...request,
      replay: request.replay ?? null,
      previous: request.previous ?? [],
      conversation,
      message,
    };
    const lookUp = (path: string) => {
      const value = valueAt(values, path);
      if (value !== undefined) return value;
      throw new CallError('unusable', `agent.http.body uses {{${path}}}, and this case has no ${path}.`);
    };
    const body = mapStrings(template, (text) => {
      const [first] = text.matchAll(placeholder);
      return first?.[0] === text
        ? lookUp(first[1] ?? '')
        : text.replace(placeholder, (_, path: string) => asText(lookUp(path)));
    });
    // A server that keeps the conversation has had the files of its earlier turns.
    const latest = request.conversation && Array.isArray(input) ? input.slice(-1) : input;
    const lost = findUploads(latest).find(({ data }) => !asText(body).includes(data));
    if (!lost) return body;
    throw new CallError('unusable', `agent.http.body leaves out the file "${lost.name}". Use {{input}} in it.`);
  };
}
