import { decoded } from '../io/exact-json.js';
import { asText, isObject, type JsonObject, own, withoutNulls } from '../io/json.js';
import type { Reply, Step, ToolCall } from '../schema/reply.js';
import { lastUserText, readHistory } from './messages/read-history.js';
import type { Span } from './otlp.js';
import { readSigns, type Signs } from './signs.js';
import { flattenedList, spanMessages } from './span-messages.js';
import { readUsage } from './usage.js';

/** One run of an agent in production. */
export interface Trace extends Signs {
  id: string;
  /** The outermost span's id. */
  spanId?: string;
  input: unknown;
  environment?: unknown;
  /** The messages that led up to the reply, where the trace has them. */
  history?: () => unknown[];
  /** Where it is one of our own trials: its case, which has the input. */
  caseId?: string;
  reply: Reply;
  seconds?: number;
  /** Milliseconds. */
  startedAt?: number;
}

type Kind = 'agent' | 'chain' | 'model' | 'tool' | 'retriever';

const kinds: Record<string, Kind> = {
  ...{ AGENT: 'agent', CHAIN: 'chain', LLM: 'model', TOOL: 'tool', RETRIEVER: 'retriever' },
  ...{
    invoke_agent: 'agent',
    invoke_workflow: 'chain',
    chat: 'model',
    generate_content: 'model',
    text_completion: 'model',
    execute_tool: 'tool',
    retrieval: 'retriever',
  },
};

const first = ({ attributes }: Span, ...keys: string[]): unknown =>
  keys.map((key) => attributes[key]).find((value) => value !== undefined);

function spanUsage(span: Span): JsonObject | undefined {
  const input = first(span, 'gen_ai.usage.input_tokens', 'gen_ai.usage.prompt_tokens', 'llm.token_count.prompt');
  const output = first(
    span,
    'gen_ai.usage.output_tokens',
    'gen_ai.usage.completion_tokens',
    'llm.token_count.completion',
  );
  return input === undefined && output === undefined
    ? undefined
    : { input: Number(input ?? 0), output: Number(output ?? 0) };
}

const spanKind = (span: Span): Kind | undefined =>
  own(kinds, asText(first(span, 'openinference.span.kind'))) ??
  own(kinds, asText(first(span, 'gen_ai.operation.name'))) ??
  (first(span, 'gen_ai.request.model') ? 'model' : undefined);

// A span is read for the whole trace, and again for each agent above it.
const question = (span: Span) => (span.question ??= { text: lastUserText(spanMessages(span, 'input')) }).text;
const response = (span: Span) => (span.response ??= readHistory(spanMessages(span, 'output')));

function said(span: Span, side: 'input' | 'output'): unknown {
  const text = side === 'input' ? question(span) : response(span).answer.text;
  return text ?? (spanKind(span) === 'model' ? undefined : span.attributes[`${side}.value`]);
}

const readToolSpan = (span: Span): ToolCall => ({
  name: asText(first(span, 'gen_ai.tool.name', 'tool.name') ?? span.name),
  args: decoded(first(span, 'gen_ai.tool.call.arguments', 'input.value', 'gcp.vertex.agent.tool_call_args')),
  result: first(span, 'gen_ai.tool.call.result', 'output.value', 'gcp.vertex.agent.tool_response'),
  error: span.error ?? span.attributes['error.type'],
  seconds: span.start && span.end >= span.start ? Math.round(span.end - span.start) / 1000 : undefined,
});

function readDocuments(span: Span): unknown[] {
  const listed = decoded(span.attributes['gen_ai.retrieval.documents']);
  return Array.isArray(listed)
    ? listed
    : flattenedList(span.attributes, 'retrieval.documents').flatMap((item) => item['document.content'] ?? []);
}

/** What a set of spans did. `outer` are those that speak for the whole, outermost first. */
function work(spans: Span[], outer: Span[]): Omit<Step, 'agent'> & Pick<Reply, 'unread'> {
  const of = (kind: Kind) => spans.filter((span) => spanKind(span) === kind);
  const models = of('model');
  const tools = of('tool');
  const retrievers = of('retriever');
  const told = (some: Span[], side: 'input' | 'output') => {
    const span = some.find((each) => said(each, side) !== undefined);
    return span && said(span, side);
  };
  const answer = told(
    models.toSorted((a, b) => b.end - a.end),
    'output',
  );
  const whole = told(outer, 'output');
  const state = decoded(whole);
  const responses = models.toSorted((a, b) => a.end - b.end).map(response);
  const requested = responses.flatMap(({ toolCalls }) => toolCalls);
  const unrecorded =
    !requested.length && models.some((span) => /tool/.test(asText(first(span, 'gen_ai.response.finish_reasons'))));
  // A chain returns its whole state, with the answer as one field of it.
  const fromModel = whole === undefined || (isObject(state) && Object.values(state).includes(answer));
  const unread = {
    output: fromModel ? responses.at(-1)?.answer.unread : undefined,
    toolCalls: tools.length
      ? undefined
      : (responses.find(({ callsUnread }) => callsUnread)?.callsUnread ??
        (unrecorded ? 'a model call that asked for a tool, whose messages were not recorded' : undefined)),
  };
  return {
    input: told(outer, 'input') ?? told(models, 'input'),
    output: fromModel ? answer : whole,
    toolCalls: tools.length ? tools.map(readToolSpan) : requested,
    unread: (unread.output ?? unread.toolCalls) ? withoutNulls(unread) : undefined,
    context: retrievers.length ? retrievers.flatMap(readDocuments) : undefined,
  };
}

/** Reads the spans of one trace, in OpenTelemetry's GenAI conventions or OpenInference's. Others give nothing. */
export function buildTrace(id: string, unordered: Span[]): Trace | undefined {
  const byId = new Map(unordered.map((span) => [span.id, span]));
  const ancestors = (span: Span): Span[] => {
    const chain = new Set<Span>();
    for (let above = byId.get(span.parent); above && !chain.has(above); above = byId.get(above.parent))
      chain.add(above);
    return [...chain];
  };
  const above = new Map([...byId.values()].filter(spanKind).map((span) => [span, ancestors(span)]));
  const depth = (span: Span) => above.get(span)?.length ?? 0;
  const spans = [...above.keys()].sort((a, b) => a.start - b.start || depth(a) - depth(b));
  const [opening] = spans;
  if (!opening) return undefined;

  const agents = spans.filter((span) => spanKind(span) === 'agent');
  const tops = spans.filter(
    (span) => ['agent', 'chain'].includes(spanKind(span) ?? '') && !above.get(span)?.some(spanKind),
  );
  // With several agents side by side, the first was asked and the last answered.
  const { input, output, toolCalls, unread, context } = work(spans, tops.slice(-1));
  const steps = agents.map((agent) => ({
    agent: asText(first(agent, 'gen_ai.agent.name', 'agent.name') ?? agent.name),
    ...work(
      spans.filter((span) => above.get(span)?.includes(agent)),
      [agent],
    ),
  }));
  // Frameworks repeat a call's usage on the spans around it.
  const counted = spans.filter(spanUsage);
  const wrappers = new Set(counted.flatMap((span) => above.get(span) ?? []));
  const last = spans.findLast((span) => spanKind(span) === 'model');
  const model = last && first(last, 'gen_ai.response.model', 'gen_ai.request.model', 'llm.model_name');
  const stopped =
    /length|max_tokens/.test(asText(last && first(last, 'gen_ai.response.finish_reasons'))) ||
    tops.some(({ error }) => error);
  const { usage, tokens } = readUsage(counted.filter((span) => !wrappers.has(span)).map(spanUsage));
  const reply = {
    output,
    toolCalls,
    unread,
    context,
    usage,
    tokens,
    cost: null,
    model: typeof model === 'string' ? model : undefined,
    steps: steps.length ? steps : undefined,
    finished: stopped ? false : undefined,
    traceId: id,
  };
  const ended = spans.reduce((latest, { end }) => Math.max(latest, end), 0);
  const { feedback, escalated, unclear } = readSigns(unordered.map(({ attributes }) => attributes));
  const firstModel = spans.find((span) => spanKind(span) === 'model');
  return {
    id,
    feedback,
    escalated,
    unclear,
    environment: decoded(unordered.map((span) => span.attributes['agent_evals.environment']).find(Boolean)),
    history: firstModel && (() => spanMessages(firstModel, 'input')),
    spanId: opening.id,
    input: tops.length > 1 ? work(spans, tops).input : input,
    reply,
    seconds: (ended - opening.start) / 1000,
    startedAt: opening.start || undefined,
  };
}
