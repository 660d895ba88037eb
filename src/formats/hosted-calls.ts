import { asList, asText, isObject, type JsonObject, objectsIn } from '../io/json.js';
import type { ToolCall } from '../schema/reply.js';
import { type ModelResponse, unknownPart } from './messages/format.js';
import { readMessage } from './messages/read-message.js';

// A tool that the provider runs itself may leave no call in the response, but only a count or a list of sources.

const countsByTool = ['server_tool_use', 'server_tool_use_details', 'server_side_tool_usage_details'];

const countsOfAnyTool = [
  ...['toolUsePromptTokenCount', 'tool_use_prompt_token_count', 'total_tool_use_tokens'],
  ...['num_server_side_tools_used', 'num_sources_used'],
];

function countedCalls(usage: JsonObject): Partial<ToolCall>[] {
  const counts: [string | undefined, unknown][] = [
    ...countsByTool
      .map((key) => usage[key])
      .filter(isObject)
      .flatMap((table) => Object.entries(table))
      .map(([key, count]): [string | undefined, unknown] => [/^(.+)_(requests|calls)$/.exec(key)?.[1], count]),
    ...objectsIn(usage.grounding_tool_count).map(({ type, count }): [string, unknown] => [asText(type), count]),
    ['web_search', usage.num_search_queries],
    ...countsOfAnyTool.map((key): [undefined, unknown] => [undefined, usage[key]]),
  ];
  return counts
    .filter(([, count]) => typeof count === 'number' && count > 0)
    .map(([name, count]) => ({ name, result: { count } }));
}

/** Adds the calls that a response tells of and does not show. Where it does not even say which tool ran, they are unknown. */
export function withHostedCalls({ hosted = [], ...response }: ModelResponse): ModelResponse {
  const signs = [...hosted, ...asList(response.usage).filter(isObject).flatMap(countedCalls)];
  if (!signs.length) return response;
  const pieces = response.messages.flatMap((message) => readMessage(message).pieces);
  const shown = pieces.flatMap((piece) => (piece.kind === 'call' ? [piece.call] : []));
  const calls = signs.filter(
    ({ name }, index) =>
      name && !shown.some((call) => call.name === name) && signs.findIndex((sign) => sign.name === name) === index,
  );
  const explained =
    signs.some(({ name }) => name) ||
    pieces.some(({ kind }) => kind === 'result') ||
    shown.some(({ item, result }) => item !== undefined || result !== undefined);
  if (explained && !calls.length) return response;
  const added = explained
    ? { role: 'assistant', tool_calls: calls }
    : { role: 'assistant', content: [unknownPart('a sign that the provider ran a tool which it does not name')] };
  return { ...response, messages: response.messages.toSpliced(-1, 0, added) };
}
