import { type MessageFormat, resultPiece } from './format.js';

/** The messages of OpenTelemetry's GenAI conventions. Their `tool_call` part is read as a Responses item. */
export const openTelemetry: MessageFormat = {
  ignoredKeys: ['finish_reason'],
  part: (part, type) =>
    type.endsWith('tool_call_response') ? [resultPiece(part.id, part.name, part.response ?? part.result)] : undefined,
  ignoredParts: ['blob', 'uri'],
};
