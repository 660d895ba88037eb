import { asText, isObject, type JsonObject, objectsIn, valueAt } from '../../io/json.js';
import {
  append,
  callPiece,
  type MessageFormat,
  MISSING_CALL,
  resultPiece,
  textPiece,
  unknownEvents,
  unknownPart,
} from './format.js';

const ignoredBlocks = [
  ...['reasoningContent', 'image', 'document', 'video', 'audio'],
  ...['cachePoint', 'guardContent', 'searchResult'],
];
const cutOff = ['max_tokens', 'model_context_window_exceeded', 'malformed_model_output'];

function response({ output, stopReason, usage, trace }: JsonObject) {
  const message = valueAt(output, 'message');
  if (!isObject(message) || typeof stopReason !== 'string') return undefined;
  const showsCall = objectsIn(message.content).some(({ toolUse }) => toolUse);
  const missing = stopReason === 'malformed_tool_use' || (stopReason === 'tool_use' && !showsCall);
  return {
    messages: [...(missing ? [{ role: 'assistant', content: [unknownPart(MISSING_CALL)] }] : []), message],
    usage,
    model: valueAt(trace, 'promptRouter.invokedModelId'),
    finished: !cutOff.includes(stopReason),
    oneCall: true,
  };
}

/** Only a call and a result are announced. Text just begins. */
function joinBlocks(events: JsonObject[]): JsonObject[] {
  const blocks: JsonObject[] = [];
  const byIndex = new Map<unknown, JsonObject>();
  for (const event of objectsIn(events.map((each) => each.contentBlockStart ?? each.contentBlockDelta))) {
    const { contentBlockIndex: index, start, delta } = event;
    if (isObject(start) && Object.keys(start).length) {
      const block = structuredClone(start);
      if (isObject(block.toolUse)) block.toolUse.input ??= '';
      blocks.push(block);
      byIndex.set(index, block);
    }
    for (const [key, value] of Object.entries(isObject(delta) ? delta : {})) {
      const started = byIndex.get(index)?.[key];
      const last = blocks.at(-1);
      if (key === 'text' && last && 'text' in last) append(last, 'text', value);
      else if (key === 'text') blocks.push({ text: value });
      else if (key === 'toolUse' && isObject(started)) append(started, 'input', asText(valueAt(value, 'input') ?? ''));
      else if (key === 'toolResult' && isObject(started)) started.content = [started.content ?? [], value].flat();
      else if (key !== 'citation' && !ignoredBlocks.includes(key))
        blocks.push(unknownPart('a streamed part of a block that did not start, or is of an unknown kind'));
    }
  }
  return blocks;
}

const isKnownEvent = (event: JsonObject): boolean =>
  Object.keys(event).some((key) => /^(message(Start|Stop)|contentBlock(Start|Delta|Stop)|metadata|error)$/.test(key));

function join(events: JsonObject[], _done: boolean, failed?: boolean) {
  const last = (path: string) => events.map((event) => valueAt(event, path)).findLast(Boolean);
  const content = [...joinBlocks(events), ...unknownEvents(events.filter((event) => !isKnownEvent(event)))];
  return response({
    output: { message: { role: 'assistant', content } },
    stopReason: last('messageStop.stopReason') ?? (failed ? 'error' : undefined),
    usage: last('metadata.usage'),
    trace: last('metadata.trace'),
  });
}

/**
 * Amazon Bedrock's Converse API, whose shapes Nova's own bodies have too. A block has one key, which says what it is.
 * Text blocks are the same as Gemini's.
 */
export const bedrock: MessageFormat = {
  part(block) {
    const [key = '', other] = Object.keys(block);
    const value = block[key];
    if (other !== undefined || !isObject(value)) return undefined;
    if (key === 'toolUse') return [callPiece(value.toolUseId, value.name, value.input)];
    if (key === 'citationsContent') return objectsIn(value.content).map(({ text }) => textPiece(text));
    if (key !== 'toolResult') return ignoredBlocks.includes(key) ? [] : undefined;
    const result = valueAt(value.content, '0.json') ?? value.content;
    return [resultPiece(value.toolUseId, undefined, result, value.status === 'error')];
  },
  response,
  stream: { recognises: (event) => isObject(event.messageStart ?? event.contentBlockDelta), join },
};
