import { readModelRequest } from '../../src/formats/model-request.js';
import { readModelResponse } from '../../src/formats/model-response.js';

export const paths = {
  chat: '/v1/chat/completions',
  responses: '/v1/responses',
  anthropic: '/v1/messages',
  gemini: '/v1beta/models/gemini-2.5-flash:generateContent',
  interactions: '/v1beta/interactions',
};

export const request = (path, { method = 'POST', host = 'http://127.0.0.1', json = {} as object } = {}) =>
  readModelRequest({ method, upstream: new URL(host), path, headers: {} }, Buffer.from(JSON.stringify(json)));

/** What the gateway makes of a response. A list is sent as events. */
export const read = (asked, body, { status = 200, headers = {} } = {}) =>
  readModelResponse(typeof asked === 'string' ? request(asked) : asked, {
    status,
    headers,
    ending: 'complete',
    text: Array.isArray(body)
      ? body.map((event) => `data: ${JSON.stringify(event)}\n\n`).join('')
      : JSON.stringify(body),
  });

export const chat = (message, more = {}, reason = 'stop') => ({
  choices: [{ finish_reason: reason, message: { role: 'assistant', content: 'ok', ...message } }],
  ...more,
});

export const claude = (more) => ({
  type: 'message',
  role: 'assistant',
  model: 'claude-sonnet-4-5',
  content: [],
  ...more,
});
