import { CallError } from '../records/errors.js';
import { asText, decoded, isObject, type JsonObject, objectsIn, tryJson, valueAt } from '../records/json.js';
import type { ToolCall } from '../records/reply.js';
import { classify } from './failure.js';
import { lastText } from './messages.js';
import { readUsage } from './usage.js';

/** Lines that are not events, such as a wrapper script's own, are passed over. */
const eventsIn = (stdout: string): JsonObject[] => objectsIn(stdout.split('\n').flatMap(tryJson));

const statusOf = (value: unknown): number | undefined => (typeof value === 'number' ? value : undefined);

/** Reads `claude -p --output-format stream-json --verbose`. Its final event is trusted over its exit code. */
function claudeReply(stdout: string): JsonObject | undefined {
  const events = eventsIn(stdout);
  const result = events.findLast(({ type }) => type === 'result');
  if (!result) return undefined;
  const turns = events.filter(({ type, message }) => (type === 'assistant' || type === 'user') && isObject(message));
  const byModel = isObject(result.modelUsage) ? result.modelUsage : {};
  // `usage` leaves the subagents out.
  const usage = Object.keys(byModel).length ? Object.values(byModel) : result.usage;
  const cost = typeof result.total_cost_usd === 'number' ? result.total_cost_usd : null;
  const atLimit = result.subtype === 'error_max_turns' || result.subtype === 'error_max_budget_usd';
  if (!atLimit && (result.is_error || result.subtype !== 'success')) {
    const message = `claude reported an error: ${asText(result.result ?? result.errors ?? result.subtype)}`;
    const kinds = events.map(({ error }) => error).filter((error) => typeof error === 'string');
    const status = statusOf(result.api_error_status) ?? (kinds.includes('authentication_failed') ? 401 : undefined);
    throw classify({ message, status, kinds, spent: { tokens: readUsage(usage).tokens, cost } });
  }
  const topLevel = turns.filter((event) => !event.parent_tool_use_id).map(({ message }) => message);
  return {
    output: result.structured_output ?? result.result ?? lastText(topLevel) ?? '',
    // Without --verbose there is only the result, and then nothing is known of tool calls.
    messages: turns.length
      ? turns.map(({ message }) => ({ role: valueAt(message, 'role'), content: valueAt(message, 'content') }))
      : undefined,
    usage,
    cost,
    model:
      events.find(({ type, subtype }) => type === 'system' && subtype === 'init')?.model ?? Object.keys(byModel)[0],
    finished: !atLimit,
  };
}

function codexCall(item: JsonObject): ToolCall[] {
  const name = asText(item.type);
  if (name === 'command_execution') {
    const error = item.exit_code === 0 ? undefined : `exit code ${asText(item.exit_code)}`;
    return [{ name, args: { command: item.command }, result: item.aggregated_output, error }];
  }
  if (name === 'mcp_tool_call')
    return [{ name: asText(item.tool), args: decoded(item.arguments), result: item.result, error: item.error }];
  if (name === 'file_change') return [{ name, args: { changes: item.changes } }];
  return name === 'web_search' ? [{ name, args: { query: item.query } }] : [];
}

/** Reads `codex exec --json`. */
function codexReply(stdout: string): JsonObject | undefined {
  const events = eventsIn(stdout);
  const end = events.findLast(
    ({ type }) => type === 'turn.completed' || type === 'turn.failed' || type === 'turn.started',
  );
  if (!end || end.type === 'turn.started') return undefined;
  if (end.type === 'turn.failed') {
    const body = decoded(valueAt(end, 'error.message'));
    const message = `codex reported a failed turn: ${asText(valueAt(body, 'error.message') ?? body)}`;
    throw classify({ message, status: statusOf(valueAt(body, 'status')), body });
  }
  const items = objectsIn(events.filter(({ type }) => type === 'item.completed').map(({ item }) => item));
  return {
    output: items.findLast(({ type }) => type === 'agent_message')?.text ?? '',
    toolCalls: items.flatMap(codexCall),
    usage: end.usage,
  };
}

/** The reply in an agent CLI's event stream. `ending` says how the process ended, for a stream that stops short. */
export function readStream(format: 'claude' | 'codex', stdout: string, ending: string): JsonObject {
  const reply = format === 'claude' ? claudeReply(stdout) : codexReply(stdout);
  if (reply) return reply;
  const flags = format === 'claude' ? '--output-format stream-json --verbose' : '--json';
  throw new CallError('crash', `the output has no final ${format} event (it needs ${flags}); the command ${ending}`);
}
