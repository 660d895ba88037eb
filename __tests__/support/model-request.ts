import { readModelRequest } from '../../src/formats/model-request.js';

/** A request to a model, as the gateway reads it. A body that is not text is written as JSON. */
export const requestOf = (body, head = {}) =>
  readModelRequest(
    { method: 'POST', upstream: new URL('http://127.0.0.1:1'), path: '/v1/messages', headers: {}, ...head },
    Buffer.from(typeof body === 'string' ? body : JSON.stringify(body)),
  );
