import { asText, isObject, type JsonObject, valueAt } from '../io/json.js';
import type { CodingCli } from './coding-cli.js';
import { classify } from './failure.js';
import { readHistory } from './messages/read-history.js';
import { readMessage } from './messages/read-message.js';
import { readUsage } from './usage.js';

const statusIn = (value: unknown): number | undefined => (typeof value === 'number' ? value : undefined);

/** A run is one turn. Text with the role `user` is put there by the program, such as a skill's or a subagent's prompt. */
function messageIn({ message }: JsonObject): JsonObject {
  const written = { role: valueAt(message, 'role'), content: valueAt(message, 'content') };
  return readMessage(written).role === 'user' ? { ...written, role: 'system' } : written;
}

/** The final event is trusted over the exit code. */
function reply(events: JsonObject[]): JsonObject | undefined {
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
    // An error that a retry overcame is not why the run failed.
    const causes = [
      ...events.filter(({ subtype }) => subtype !== 'api_retry').map(({ error }) => error),
      result.terminal_reason,
    ];
    const kinds = causes.filter((kind) => typeof kind === 'string');
    const status = statusIn(result.api_error_status) ?? (kinds.includes('authentication_failed') ? 401 : undefined);
    throw classify({ message, status, kinds, spent: { tokens: readUsage(usage).tokens, cost } });
  }
  const topLevel = turns.filter((event) => !event.parent_tool_use_id).map(messageIn);
  const start = events.find(({ type, subtype }) => type === 'system' && subtype === 'init');
  return {
    output: result.structured_output ?? result.result ?? readHistory(topLevel).answer.text ?? '',
    // Without --verbose there is only the result, and then nothing is known of tool calls.
    messages: turns.length ? turns.map(messageIn) : undefined,
    usage,
    cost,
    model: start?.model ?? Object.keys(byModel)[0],
    finished: !atLimit,
  };
}

export const claudeCode: CodingCli = {
  flags: '--output-format stream-json --verbose',
  reply,
  outage: ({ subtype, error, error_status: status }) =>
    subtype === 'api_retry'
      ? classify({
          message: `claude was still retrying its API call (${asText(status ?? error)}) when it was stopped`,
          status: statusIn(status),
          kinds: ['api_error'],
        })
      : undefined,
};
