import { asText, isObject, objectsIn } from '../../io/json.js';
import { callPiece, type MessageFormat, resultPiece, textPiece } from './format.js';

/** pydantic-ai's `ModelRequest` and `ModelResponse`. */
export const pydanticAi: MessageFormat = {
  message({ kind, parts, usage, model_name: model }) {
    if (kind === 'response')
      return {
        role: 'assistant',
        parts,
        usage_metadata: isObject(usage) ? usage : undefined,
        response_metadata: { model },
      };
    if (kind !== 'request') return undefined;
    return { role: objectsIn(parts).some((part) => part.part_kind === 'user-prompt') ? 'user' : 'system', parts };
  },
  part({ part_kind: written, tool_call_id: id, tool_name: name, args, content, outcome }) {
    const kind = asText(written).replace('builtin-', '');
    if (kind === 'text') return [textPiece(content)];
    if (kind === 'user-prompt') return [textPiece(asText(content))];
    if (kind === 'tool-call') return [callPiece(id, name, args ?? {})];
    if (kind === 'tool-return') return [resultPiece(id, name, content, (outcome ?? 'success') !== 'success')];
    if (kind === 'retry-prompt') return name ? [resultPiece(id, name, content, true)] : [];
    return ['thinking', 'file', 'compaction'].includes(kind) ? [] : undefined;
  },
};
