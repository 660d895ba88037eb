import { isObject, valueAt } from '../../io/json.js';
import { callPiece, type MessageFormat, resultPiece } from './format.js';

const ignoredBlocks = ['reasoningContent', 'image', 'document', 'video', 'cachePoint', 'guardContent'];

/** Amazon Bedrock's Converse API. A block has one key, which says what it is. Text blocks are the same as Gemini's. */
export const bedrock: MessageFormat = {
  part(block) {
    const [key = '', other] = Object.keys(block);
    const value = block[key];
    if (other !== undefined || !isObject(value)) return undefined;
    if (key === 'toolUse') return [callPiece(value.toolUseId, value.name, value.input)];
    if (key !== 'toolResult') return ignoredBlocks.includes(key) ? [] : undefined;
    const result = valueAt(value.content, '0.json') ?? value.content;
    return [resultPiece(value.toolUseId, undefined, result, value.status === 'error')];
  },
  response({ output, stopReason, usage }) {
    const message = valueAt(output, 'message');
    if (!isObject(message) || typeof stopReason !== 'string') return undefined;
    return { messages: [message], usage, finished: stopReason !== 'max_tokens', oneCall: true };
  },
};
