import { asList, asText, isObject, type JsonObject } from '../../io/json.js';
import { append, callPiece, type MessageFormat, type Piece, resultPiece, unknownPiece } from './format.js';

/** A UI message holds a call and its result in one part. */
const readInvocation = (part: unknown, name?: string): Piece =>
  isObject(part)
    ? callPiece(part.toolCallId, name ?? part.toolName, part.input ?? part.args ?? part.rawInput, {
        result: part.output ?? part.result,
        error: part.errorText,
      })
    : unknownPiece('a tool invocation that is not an object');

function readResult({ toolCallId, toolName, output, result, error, errorText, isError }: JsonObject): Piece {
  const problem = error ?? errorText;
  if (problem !== undefined) return resultPiece(toolCallId, toolName, problem, true);
  if (!isObject(output) || !/^(text|json|content|error-\w+)$/.test(asText(output.type)) || !('value' in output))
    return resultPiece(toolCallId, toolName, output ?? result, isError === true);
  return resultPiece(toolCallId, toolName, output.value, asText(output.type).startsWith('error'));
}

const isIgnoredEvent = (type: string): boolean =>
  /^(start|finish)(-step)?$|^(text|tool-input)-(start|delta|end)$|^reasoning-|^(message-metadata|raw)$/.test(type);

/** The events of `fullStream`, and of the UI message stream. Those that are also parts are read as parts. */
function join(events: JsonObject[], done: boolean) {
  const finish = events.findLast(({ type }) => type === 'finish');
  if (!finish && !done) return undefined;
  let step: JsonObject[] = [];
  const steps = [step];
  for (const event of events) {
    const type = asText(event.type);
    if (type === 'start-step' && step.length) steps.push((step = []));
    if (type === 'text-delta') {
      if (step.at(-1)?.type !== 'text') step.push({ type: 'text' });
      append(step.at(-1) ?? {}, 'text', event.delta ?? event.text ?? event.textDelta);
    } else if (/^tool-input-(available|error)$/.test(type)) step.push({ ...event, type: 'tool-call' });
    else if (type.startsWith('tool-output-')) step.push({ ...event, type: 'tool-result' });
    else if (!isIgnoredEvent(type)) step.push(event);
  }
  return {
    messages: steps.map((content) => ({ role: 'assistant', content })),
    usage: finish?.totalUsage,
    finished: finish?.finishReason !== 'length',
  };
}

/** The AI SDK's model messages and UI messages. */
export const aiSdk: MessageFormat = {
  keys: { toolInvocations: (calls) => asList(calls).map((call) => readInvocation(call)) },
  ignoredKeys: ['providerOptions', 'providerMetadata', 'createdAt'],
  part(part, type) {
    // A UI part is named after its tool, which may well be called "call" or "result".
    if (type.startsWith('tool-') && 'state' in part) return [readInvocation(part, type.slice('tool-'.length))];
    if (type === 'tool-call' || type === 'dynamic-tool') return [readInvocation(part)];
    if (type === 'custom' && /\.(message_start|compaction|fallback|container_upload)$/.test(asText(part.kind)))
      return [];
    if (type === 'tool-invocation') return [readInvocation(part.toolInvocation)];
    return type === 'tool-result' || type === 'tool-error' ? [readResult(part)] : undefined;
  },
  ignoredParts: [
    ...['step-start', 'source', 'source-url', 'source-document', 'reasoning-file', 'redacted-reasoning'],
    ...['tool-approval-request', 'tool-approval-response'],
  ],
  stream: {
    recognises: ({ type }) => ['text-delta', 'start-step', 'tool-input-available'].includes(asText(type)),
    join,
  },
};
