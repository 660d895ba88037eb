import { onTestFinished } from 'vitest';
import { listen } from './server.js';

const usage = { input: 100, cached: 40, output: 10 };

const protocols = {
  '/v1/messages': ({ text, content, ending }, model) => ({
    id: 'msg_1',
    type: 'message',
    role: 'assistant',
    model,
    content: content ?? (ending === 'refusal' ? [] : [{ type: 'text', text }]),
    stop_reason: { refusal: 'refusal', length: 'max_tokens' }[ending] ?? 'end_turn',
    usage: {
      input_tokens: usage.input - usage.cached,
      cache_read_input_tokens: usage.cached,
      cache_creation_input_tokens: null,
      output_tokens: usage.output,
    },
  }),
  '/v1/chat/completions': ({ text, ending }, model) => ({
    id: 'chat_1',
    created: 1,
    model,
    choices: [
      {
        index: 0,
        message:
          ending === 'refusal'
            ? { role: 'assistant', content: null, refusal: 'I cannot help.' }
            : { role: 'assistant', content: text },
        finish_reason: ending === 'length' ? 'length' : 'stop',
      },
    ],
    usage: {
      prompt_tokens: usage.input,
      completion_tokens: usage.output,
      prompt_tokens_details: { cached_tokens: usage.cached },
    },
  }),
};

/**
 * Speaks Anthropic's and OpenAI's protocols. `script(body, number)` gives `{ verdict }`, `{ text, ending }` or
 * `{ status, type, headers }`. Every answer costs 110 tokens.
 */
export async function fakeModel(script) {
  const requests = [];
  const server = await listen(async ({ url, json, headers }) => {
    requests.push({ ...json, headers, query: url.search, at: performance.now() });
    const answer = await script(json, requests.length);
    if (answer.status)
      return {
        ...answer,
        body: {
          type: 'error',
          error: { type: answer.type ?? 'api_error', message: answer.message ?? 'It went wrong.' },
        },
      };
    return { body: protocols[url.pathname]({ text: JSON.stringify(answer.verdict), ...answer }, json.model) };
  });
  onTestFinished(server.close);
  return {
    url: server.url,
    requests,
    settings: (provider = 'openai') => ({ provider, model: 'test-model', baseUrl: `${server.url}/v1` }),
  };
}

export const good = { verdict: { reason: 'fine', score: 1 } };

/** The data that a judge was given. */
export function shown({ messages }) {
  const { content } = messages.at(-1);
  return JSON.parse(typeof content === 'string' ? content : content[0].text);
}
