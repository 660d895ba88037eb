// What the top-level fields of a model request are for, in any protocol.

export const systemFields = ['system', 'instructions', 'systemInstruction', 'system_instruction'];

/** No model sees these. */
const unseenFields = new Set([
  'user',
  'metadata',
  'client_metadata',
  'requestMetadata',
  'prompt_cache_key',
  'prompt_cache_retention',
  'safety_identifier',
]);

export const isSeenField = (name: string): boolean => !unseenFields.has(name);
