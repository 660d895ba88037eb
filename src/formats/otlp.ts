import { asText, isObject, type JsonObject, objectsIn, valueAt } from '../io/json.js';
import type { History } from './messages/read-history.js';

export interface Span {
  traceId: string;
  id: string;
  parent: string;
  name: string;
  /** Milliseconds. */
  start: number;
  end: number;
  attributes: JsonObject;
  /** Set where the span's status is an error. */
  error?: string;
  /** The SDK left out some of its attributes, as it does past 128 by default. */
  dropped?: boolean;
  /** Once its trace is put together: whether the spans under it show its work. */
  wrapsWork?: boolean;
  /** Its messages, once they have been read. */
  question?: { text?: string };
  response?: History;
}

/** Ids are hex by the specification, and base64 in many real exports. */
export function hexId(written: unknown): string {
  const id = asText(written ?? '');
  return /^[0-9a-f]*$/i.test(id)
    ? id.toLowerCase()
    : /^([\w+/-]{22}==|[\w+/-]{11}=)$/.test(id)
      ? Buffer.from(id, 'base64').toString('hex')
      : id;
}

function readValue(any: unknown): unknown {
  if (!isObject(any)) return any;
  if ('arrayValue' in any) return objectsIn(valueAt(any, 'arrayValue.values')).map(readValue);
  if ('kvlistValue' in any) return readAttributes(valueAt(any, 'kvlistValue.values'));
  return 'intValue' in any ? Number(any.intValue) : (any.stringValue ?? any.doubleValue ?? any.boolValue);
}

const readAttributes = (list: unknown): JsonObject =>
  Object.fromEntries(objectsIn(list).map(({ key, value }) => [asText(key), readValue(value)]));

export const isOtlp = (document: JsonObject): boolean => 'resourceSpans' in document || 'batches' in document;

/** The spans of an OTLP/JSON export, or of Tempo's older spelling of it. */
export function spansIn(document: JsonObject): Span[] {
  return objectsIn(document.resourceSpans ?? document.batches)
    .flatMap((resource) => objectsIn(resource.scopeSpans ?? resource.instrumentationLibrarySpans))
    .flatMap((scope) => objectsIn(scope.spans))
    .map((span) => {
      const status = valueAt(span, 'status.code');
      // Some instrumentations put the messages on an event of the span.
      const fromEvents = objectsIn(span.events).flatMap((event) =>
        event.name === 'gen_ai.client.inference.operation.details' ? objectsIn(event.attributes) : [],
      );
      return {
        traceId: hexId(span.traceId),
        id: hexId(span.spanId),
        parent: hexId(span.parentSpanId),
        name: asText(span.name),
        start: Number(span.startTimeUnixNano ?? 0) / 1e6,
        end: Number(span.endTimeUnixNano ?? 0) / 1e6,
        attributes: readAttributes([...fromEvents, ...objectsIn(span.attributes)]),
        dropped: Number(span.droppedAttributesCount) > 0,
        error:
          status === 2 || status === 'STATUS_CODE_ERROR'
            ? asText(valueAt(span, 'status.message')) || 'error'
            : undefined,
      };
    });
}

/** A grade as OpenTelemetry's GenAI conventions have it, in an OTLP/JSON log export. */
export function evaluationEvents(
  traceId: string,
  spanId: string | undefined,
  grades: { name: string; pass: boolean | null; score?: number; reason?: string }[],
): JsonObject {
  const attribute = (key: string, value: string | number | undefined) =>
    value === undefined
      ? []
      : [{ key, value: typeof value === 'number' ? { doubleValue: value } : { stringValue: value } }];
  const valid = /^[0-9a-f]{32}$/.test(traceId);
  const logRecords = grades.map(({ name, pass, score, reason }) => ({
    timeUnixNano: `${Date.now()}000000`,
    eventName: 'gen_ai.evaluation.result',
    ...(valid && { traceId, spanId }),
    attributes: [
      ...attribute('gen_ai.evaluation.name', name),
      ...(pass === null
        ? attribute('error.type', 'no_verdict')
        : [
            ...attribute('gen_ai.evaluation.score.value', score ?? Number(pass)),
            ...attribute('gen_ai.evaluation.score.label', pass ? 'pass' : 'fail'),
          ]),
      ...attribute('gen_ai.evaluation.explanation', reason),
      ...attribute('gen_ai.response.id', valid ? undefined : traceId),
    ],
  }));
  return {
    resourceLogs: [
      {
        resource: { attributes: attribute('service.name', 'agent-evals') },
        scopeLogs: [{ scope: { name: 'agent-evals' }, logRecords }],
      },
    ],
  };
}
