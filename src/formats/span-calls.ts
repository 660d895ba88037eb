import { decoded } from '../io/exact-json.js';
import { asText, isObject, objectsIn } from '../io/json.js';
import type { ToolCall } from '../schema/reply.js';
import { readHistory } from './messages/read-history.js';
import type { Span } from './otlp.js';
import { firstAttribute, spanKind } from './span-kind.js';
import { spanMessages, spanResponse } from './span-messages.js';

// The tool calls in a trace. A tool that the provider runs has no span, and shows only in a model's answer. So the calls
// are known in full only where every answer was recorded and understood.

export interface SpanCalls {
  toolCalls: ToolCall[];
  /** Those that a model asked for and that have no span, where others have one. */
  requestedCalls?: ToolCall[];
  /** Why there may be more. */
  unread?: string;
}

const readToolSpan = (span: Span): ToolCall => ({
  name: asText(firstAttribute(span, 'gen_ai.tool.name', 'tool.name') ?? span.name),
  args: decoded(firstAttribute(span, 'gen_ai.tool.call.arguments', 'input.value', 'gcp.vertex.agent.tool_call_args')),
  result: firstAttribute(span, 'gen_ai.tool.call.result', 'output.value', 'gcp.vertex.agent.tool_response'),
  error: span.error ?? span.attributes['error.type'],
  seconds: span.start && span.end >= span.start ? Math.round(span.end - span.start) / 1000 : undefined,
});

/** The calls that are left once each of `known` has taken one of its name, with the same arguments if it can. */
function withoutKnown(calls: ToolCall[], known: ToolCall[]): ToolCall[] {
  const left = new Set(calls);
  const take = (fits: (call: ToolCall) => boolean) => {
    for (const call of left) if (fits(call)) return left.delete(call);
    return false;
  };
  const inexact = known.filter(
    ({ name, args }) => !take((call) => call.name === name && asText(call.args) === asText(args)),
  );
  for (const { name } of inexact) take((call) => call.name === name);
  return [...left];
}

/** OpenInference keeps the vendor's own response beside the messages, and may leave a hosted call out of those. */
function callsInAnswer(span: Span): ToolCall[] {
  const { toolCalls } = spanResponse(span);
  const raw = decoded(span.attributes['output.value']);
  if (!isObject(raw)) return toolCalls;
  const inRaw = readHistory(Array.isArray(raw.output) ? raw.output : [raw]).toolCalls;
  return [...toolCalls, ...withoutKnown(inRaw, toolCalls)];
}

function endedInCall(span: Span): boolean {
  const reasons = [
    ...Object.entries(span.attributes).flatMap(([key, value]) => (/\.finish_reasons?$/.test(key) ? [value] : [])),
    ...objectsIn(spanMessages(span, 'output')).map((message) => message.finish_reason),
  ];
  return /tool|function/i.test(asText(reasons));
}

function doubtAboutModel(span: Span, calls: ToolCall[]): string | undefined {
  const { answer, callsUnread } = spanResponse(span);
  if (callsUnread) return callsUnread;
  if (span.dropped) return 'a model call whose span lost attributes to a size limit';
  if (calls.length) return undefined;
  if (endedInCall(span)) return 'a model call that asked for a tool, whose messages were not recorded';
  return answer.text || span.wrapsWork ? undefined : 'a model call whose answer was not recorded';
}

/** These are taken for model calls because they name a model, but no model answers in them. */
const givesNoAnswer = (span: Span): boolean =>
  /^(embed|rerank|create_agent)/i.test(
    asText(firstAttribute(span, 'openinference.span.kind', 'gen_ai.operation.name', 'llm.request.type')),
  );

const markedAsTool = /^(gen_ai\.tool\.name|tool\.name|ai\.toolCall\.name)$/;

/** A span in a convention that is not read, which looks like a call that is not among the known ones. */
function isStrayCall({ attributes }: Span, known: ToolCall[]): boolean {
  const name = Object.entries(attributes).find(([key]) => markedAsTool.test(key))?.[1];
  if (name !== undefined) return !known.some((call) => call.name === name);
  return [attributes['traceloop.span.kind'], attributes['langfuse.observation.type']].includes('tool') && !known.length;
}

/** `spans` are in the order in which they began. */
export function readSpanCalls(spans: Span[]): SpanCalls {
  const of = (kind: ReturnType<typeof spanKind>) => spans.filter((span) => spanKind(span) === kind);
  const ran = of('tool').map(readToolSpan);
  const models = of('model').filter((span) => !givesNoAnswer(span));
  // An agent that runs elsewhere has no spans under it, and its own messages are all that tells of its calls.
  const opaque = of('agent').filter(({ wrapsWork }) => !wrapsWork);
  const answers = [...models, ...opaque]
    .sort((a, b) => a.end - b.end)
    .map((span) => ({ span, calls: callsInAnswer(span) }));
  const asked = answers.flatMap(({ calls }) => calls);
  const doubts = [
    ...answers.map(({ span, calls }) =>
      spanKind(span) === 'model' || calls.length
        ? doubtAboutModel(span, calls)
        : 'an agent span with no model or tool span under it',
    ),
    !answers.length && !ran.length ? 'no span of a model or a tool' : undefined,
    of(undefined).some((span) => isStrayCall(span, [...ran, ...asked]))
      ? 'a tool span in an unknown format'
      : undefined,
  ];
  const unread = doubts.find(Boolean);
  if (!ran.length) return { toolCalls: asked, unread };
  const others = withoutKnown(asked, ran);
  return { toolCalls: ran, requestedCalls: others.length ? others : undefined, unread };
}
