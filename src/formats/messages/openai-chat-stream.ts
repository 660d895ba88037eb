import { asList, asText, isObject, type JsonObject, objectsIn, tryJson, valueAt } from '../../io/json.js';
import { append, isEmpty, unknownEvents, unknownPart } from './format.js';

// Joins the chunks of a Chat Completions stream into the response that they spell out.

interface StreamedCall {
  id: unknown;
  index: unknown;
  function: { name: unknown; arguments?: string };
}

/** Some servers give every call the same index, and some of those give no id, so a name may be all that starts a call. */
function continues({ id, function: soFar }: StreamedCall, name: unknown, args: string): boolean {
  if (!name || !soFar.name) return true;
  return name === soFar.name && (Boolean(id) || !args.trim() || !isObject(tryJson(soFar.arguments ?? '')));
}

function joinCalls(deltas: JsonObject[]): { calls: StreamedCall[]; doubts: JsonObject[] } {
  const calls: StreamedCall[] = [];
  const doubts: JsonObject[] = [];
  const fragments = deltas.flatMap((delta) => [
    ...asList<unknown>(delta.tool_calls ?? []),
    ...(delta.function_call ? [{ function: delta.function_call }] : []),
  ]);
  for (const fragment of fragments) {
    const { id, index, function: piece, custom } = isObject(fragment) ? fragment : ({ id: fragment } as JsonObject);
    const name = valueAt(piece ?? custom ?? fragment, 'name');
    const written = valueAt(piece ?? fragment, 'arguments') ?? valueAt(custom, 'input') ?? undefined;
    const last = calls.findLast((each) => each.index === index && (!id || each.id === id));
    const call =
      last && continues(last, name, asText(written)) ? last : ({ id, index, function: { name } } as StreamedCall);
    if (call !== last) calls.push(call);
    if (last && call !== last && !last.function.arguments)
      doubts.push(unknownPart('two streamed names that may be one tool’s'));
    call.function.name ||= name;
    if (written !== undefined) append(call.function, 'arguments', asText(written));
  }
  return { calls, doubts };
}

/** Groq sends each tool that it runs twice: when it starts, and again with its output. */
function joinExecuted(deltas: JsonObject[]): JsonObject[] {
  const tools: JsonObject[] = [];
  for (const tool of deltas.flatMap((delta) => objectsIn(delta.executed_tools))) {
    const started = tools.findIndex(
      ({ index, type, name, output }) => index === tool.index && type === tool.type && name === tool.name && !output,
    );
    if (started < 0) tools.push(tool);
    else tools[started] = { ...tools[started], ...tool };
  }
  return tools;
}

function joinChoice(chunks: JsonObject[], others: unknown[]): JsonObject {
  const deltas = chunks.map(({ delta }) => delta).filter(isObject);
  const all = (key: string) => deltas.flatMap((delta) => asList<unknown>(delta[key] ?? []));
  const { calls, doubts } = joinCalls(deltas);
  // Some servers repeat the whole message beside each delta.
  const beside = calls.length ? [] : chunks.map((chunk) => ({ ...chunk, delta: undefined }));
  // Mistral mixes text with lists of parts.
  const parts = [...all('content'), ...doubts, ...unknownEvents([...beside, ...others])];
  const message = {
    ...Object.fromEntries(deltas.flatMap((delta) => Object.entries(delta)).filter(([, value]) => !isEmpty(value))),
    content: parts.every((part) => typeof part === 'string') ? parts.join('') : parts,
    refusal: all('refusal').map(asText).join('') || undefined,
    annotations: all('annotations').length ? all('annotations') : undefined,
    executed_tools: all('executed_tools').length ? joinExecuted(deltas) : undefined,
    function_call: undefined,
    tool_calls: calls,
  };
  return { message, finish_reason: chunks.findLast((chunk) => chunk.finish_reason)?.finish_reason };
}

export function joinChunks(events: JsonObject[], done: boolean): JsonObject | undefined {
  const chunks = events.flatMap(({ choices }) => objectsIn(choices));
  const others = events.filter(({ choices, usage, error }) => !choices && !usage && !error);
  const indexes = [...new Set(chunks.map(({ index }) => index ?? 0))];
  const choices = indexes.map((index) =>
    joinChoice(
      chunks.filter((chunk) => (chunk.index ?? 0) === index),
      others,
    ),
  );
  if (!done && !choices.every((choice) => choice.finish_reason)) return undefined;
  const last = (path: string) => events.map((event) => valueAt(event, path)).findLast((value) => !isEmpty(value));
  return {
    choices,
    usage: last('usage') ?? last('x_groq.usage'),
    model: last('model'),
    citations: last('citations'),
    search_results: last('search_results'),
  };
}
