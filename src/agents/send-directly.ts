import type { IncomingMessage } from 'node:http';
import type { Transport } from './http.js';

/**
 * Sends a request to a server of ours on a connection of its own, past any proxy. On a connection that is kept, a server
 * that closes it for being idle could not be told from one that crashed. `fetch` will not do: on a connection that is
 * not kept, it takes a response that was cut off for a whole one.
 */
export const sendDirectly: Transport = async (url, { body, ...options }) => {
  const { request } = url.startsWith('https:') ? await import('node:https') : await import('node:http');
  const response = await new Promise<IncomingMessage>((resolve, reject) => {
    request(url, { ...options, agent: false }, resolve)
      .on('error', reject)
      .end(body);
  });
  const headers = Object.entries(response.headers).map(([name, value]) => [name, String(value)] as const);
  return { status: response.statusCode ?? 0, headers, body: response };
};
