import { callPiece, type MessageFormat } from './format.js';

/** Inspect's messages, which are otherwise read as OpenAI's. A call of a provider's own tool holds its result. */
export const inspect: MessageFormat = {
  ignoredKeys: ['source', 'internal'],
  part: (part, type) =>
    type === 'tool_use' && 'tool_type' in part
      ? [callPiece(part.id, part.name, part.arguments, { result: part.result, error: part.error })]
      : undefined,
};
