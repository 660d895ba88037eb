import { expect, test } from 'vitest';
import { readReply } from '../../src/formats/reply.js';

test.each([
  ['Codex', { input_tokens: 100, cached_input_tokens: 40, cache_write_input_tokens: 5, output_tokens: 10 }],
  [
    'Bedrock',
    { inputTokens: 55, cacheReadInputTokens: 40, cacheWriteInputTokens: 5, outputTokens: 10, totalTokens: 110 },
  ],
  [
    'OpenAI Agents',
    {
      inputTokens: 100,
      outputTokens: 10,
      inputTokensDetails: [{ cached_tokens: 30 }, { cached_tokens: 10, cache_write_tokens: 5 }],
    },
  ],
  [
    'a server that counts thinking only in the total',
    {
      prompt_tokens: 100,
      completion_tokens: 4,
      total_tokens: 110,
      prompt_tokens_details: { cached_tokens: 40, cache_write_tokens: 5 },
    },
  ],
])('usage from %s counts every token once', (_, usage) => {
  expect(readReply({ output: '', usage }).usage).toEqual({ input: 100, output: 10, cacheRead: 40, cacheWrite: 5 });
});
