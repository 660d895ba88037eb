import { decoded } from '../io/exact-json.js';
import { asText, isObject, type JsonObject, withoutNulls } from '../io/json.js';
import type { Reply, Step } from '../schema/reply.js';
import { lastUserText } from './messages/read-history.js';
import type { Span } from './otlp.js';
import { readSigns, type Signs } from './signs.js';
import { readSpanCalls } from './span-calls.js';
import { firstAttribute, type Kind, spanKind } from './span-kind.js';
import { flattenedList, spanMessages, spanResponse } from './span-messages.js';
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

function spanUsage(span: Span): JsonObject | undefined {
  const input = firstAttribute(
    span,
    'gen_ai.usage.input_tokens',
    'gen_ai.usage.prompt_tokens',
    'llm.token_count.prompt',
  );
  const output = firstAttribute(
    span,
    'gen_ai.usage.output_tokens',
    'gen_ai.usage.completion_tokens',
    'llm.token_count.completion',
  );
  return input === undefined && output === undefined
    ? undefined
    : { input: Number(input ?? 0), output: Number(output ?? 0) };
}

// A span is read for the whole trace, and again for each agent above it.
const question = (span: Span) => (span.question ??= { text: lastUserText(spanMessages(span, 'input')) }).text;

function said(span: Span, side: 'input' | 'output'): unknown {
  const text = side === 'input' ? question(span) : spanResponse(span).answer.text;
  return text ?? (spanKind(span) === 'model' ? undefined : span.attributes[`${side}.value`]);
}

function readDocuments(span: Span): unknown[] {
  const listed = decoded(span.attributes['gen_ai.retrieval.documents']);
  return Array.isArray(listed)
    ? listed
    : flattenedList(span.attributes, 'retrieval.documents').flatMap((item) => item['document.content'] ?? []);
}

/** What a set of spans did. `outer` are those that speak for the whole, outermost first. */
function work(spans: Span[], outer: Span[]): Omit<Step, 'agent'> {
  const of = (kind: Kind) => spans.filter((span) => spanKind(span) === kind);
  const models = of('model');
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
  // A chain returns its whole state, with the answer as one field of it.
  const fromModel = whole === undefined || (isObject(state) && Object.values(state).includes(answer));
  const last = models.toSorted((a, b) => a.end - b.end).at(-1);
  const { toolCalls, requestedCalls, unread: callsUnread } = readSpanCalls(spans);
  const unread = {
    output: fromModel && last ? spanResponse(last).answer.unread : undefined,
    toolCalls: callsUnread,
  };
  return {
    input: told(outer, 'input') ?? told(models, 'input'),
    output: fromModel ? answer : whole,
    toolCalls,
    requestedCalls,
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
  const above = new Map([...byId.values()].map((span) => [span, ancestors(span)]));
  const depth = (span: Span) => above.get(span)?.length ?? 0;
  const all = [...above.keys()].sort((a, b) => a.start - b.start || depth(a) - depth(b));
  const spans = all.filter(spanKind);
  const [opening] = spans;
  if (!opening) return undefined;

  for (const span of spans.filter((each) => ['model', 'tool'].includes(spanKind(each) ?? '')))
    for (const outer of above.get(span) ?? [])
      // A model's span around a tool's is a whole loop, whose answers no other span holds.
      outer.wrapsWork ||= spanKind(span) === 'model' || spanKind(outer) === 'agent';
  const agents = spans.filter((span) => spanKind(span) === 'agent');
  const tops = spans.filter(
    (span) => ['agent', 'chain'].includes(spanKind(span) ?? '') && !above.get(span)?.some(spanKind),
  );
  // With several agents side by side, the first was asked and the last answered.
  const { input, output, toolCalls, requestedCalls, unread, context } = work(all, tops.slice(-1));
  const steps = agents.map((agent) => ({
    agent: asText(firstAttribute(agent, 'gen_ai.agent.name', 'agent.name') ?? agent.name),
    ...work(
      all.filter((span) => span === agent || above.get(span)?.includes(agent)),
      [agent],
    ),
  }));
  // Frameworks repeat a call's usage on the spans around it.
  const counted = spans.filter(spanUsage);
  const wrappers = new Set(counted.flatMap((span) => above.get(span) ?? []));
  const last = spans.findLast((span) => spanKind(span) === 'model');
  const model = last && firstAttribute(last, 'gen_ai.response.model', 'gen_ai.request.model', 'llm.model_name');
  const stopped =
    /length|max_tokens/.test(asText(last && firstAttribute(last, 'gen_ai.response.finish_reasons'))) ||
    tops.some(({ error }) => error);
  const { usage, tokens } = readUsage(counted.filter((span) => !wrappers.has(span)).map(spanUsage));
  const reply = {
    output,
    toolCalls,
    requestedCalls,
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
