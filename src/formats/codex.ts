import type { CallError } from '../io/errors.js';
import { decoded } from '../io/exact-json.js';
import { asText, type JsonObject, objectsIn, own, valueAt } from '../io/json.js';
import type { ToolCall } from '../schema/reply.js';
import type { CodingCli } from './coding-cli.js';
import { classify } from './failure.js';
import { UNREAD } from './markers.js';

const callReaders: Record<string, (item: JsonObject) => Partial<ToolCall>> = {
  command_execution: ({ command, aggregated_output: result, exit_code: code }) => ({
    args: { command },
    result,
    error: code === 0 ? undefined : `exit code ${asText(code)}`,
  }),
  mcp_tool_call: ({ tool, arguments: args, result, error }) => ({ name: asText(tool), args, result, error }),
  collab_tool_call: ({ tool, prompt }) => ({ name: asText(tool), args: { prompt } }),
  file_change: ({ changes }) => ({ args: { changes } }),
  web_search: ({ query }) => ({ args: { query } }),
};

const notCalls = ['agent_message', 'reasoning', 'todo_list', 'error'];

function readCall(item: JsonObject): object[] {
  const type = asText(item.type);
  if (notCalls.includes(type)) return [];
  const read = own(callReaders, type);
  return [read ? { name: type, ...read(item) } : { [UNREAD]: `a codex item of type ${JSON.stringify(type)}` }];
}

/** Codex reports the provider's failures in prose. */
const proseKinds: [RegExp, string][] = [
  [/quota exceeded|hit your usage limit|out of credits/i, 'insufficient_quota'],
  [/stream disconnected|at capacity|high demand|^reconnecting|connection failed|error sending request/i, 'api_error'],
];

function failure(what: string, written: unknown): CallError {
  const body = decoded(written);
  const text = asText(valueAt(body, 'error.message') ?? body);
  const status = valueAt(body, 'status') ?? /(?:last status:|unexpected status) (\d{3})/.exec(text)?.[1];
  const kinds = proseKinds.filter(([sign]) => sign.test(text)).map(([, kind]) => kind);
  return classify({ message: `${what}: ${text}`, status: Number(status) || undefined, kinds, body });
}

export const codex: CodingCli = {
  flags: '--json',
  reply(events) {
    const end = events.findLast(({ type }) => /^turn\.(started|completed|failed)$/.test(asText(type)));
    if (!end || end.type === 'turn.started') return undefined;
    if (end.type === 'turn.failed') throw failure('codex reported a failed turn', valueAt(end, 'error.message'));
    // An item that started and never completed still happened. Its last event has the most.
    const updates = objectsIn(events.map(({ item }) => item));
    const items = [...new Map(updates.map((item) => [item.id ?? item, item])).values()];
    return {
      output: items.findLast(({ type }) => type === 'agent_message')?.text ?? '',
      toolCalls: items.flatMap(readCall),
      usage: end.usage,
    };
  },
  outage({ type, message }) {
    const error = type === 'error' ? failure('codex was stopped after it reported', message) : undefined;
    return error?.fault === 'crash' ? undefined : error;
  },
};
