import { aiSdk } from './ai-sdk.js';
import { anthropic } from './anthropic.js';
import { bedrock } from './bedrock.js';
import type { MessageFormat } from './format.js';
import { gemini } from './gemini.js';
import { geminiInteractions } from './gemini-interactions.js';
import { inspect } from './inspect.js';
import { langchain } from './langchain.js';
import { openaiChat } from './openai-chat.js';
import { openaiResponses } from './openai-responses.js';
import { openTelemetry } from './opentelemetry.js';
import { pydanticAi } from './pydantic-ai.js';

/** The first format that knows a shape reads it, so a format comes before any other whose rule would also match. */
export const messageFormats: MessageFormat[] = [
  openaiChat,
  inspect,
  anthropic,
  aiSdk,
  langchain,
  openTelemetry,
  openaiResponses,
  geminiInteractions,
  gemini,
  bedrock,
  pydanticAi,
];

export function firstReading<T>(read: (format: MessageFormat) => T | undefined): T | undefined {
  for (const format of messageFormats) {
    const reading = read(format);
    if (reading !== undefined) return reading;
  }
  return undefined;
}
