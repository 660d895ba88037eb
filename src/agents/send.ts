import type { IncomingMessage } from 'node:http';

// `fetch` will not do for an agent's reply: when a server closes the connection, it takes a response that was cut off for
// a whole one. Nor are redirects followed, which would hand the headers to whatever they point at.

export interface Incoming {
  status: number;
  headers: Iterable<readonly [string, string]>;
  body: AsyncIterable<Uint8Array>;
}

export type Transport = (
  url: string,
  options: { method: string; headers: Record<string, string>; body?: string; signal: AbortSignal },
) => Promise<Incoming>;

/** Some firewalls refuse a request that lacks these. */
const usualHeaders = { accept: '*/*', 'user-agent': 'node' };

const sendWith =
  (agent: false | undefined): Transport =>
  async (url, { body, headers: own, ...options }) => {
    const { request } = url.startsWith('https:') ? await import('node:https') : await import('node:http');
    const response = await new Promise<IncomingMessage>((resolve, reject) => {
      request(url, { ...options, headers: { ...usualHeaders, ...own }, agent }, resolve)
        .on('error', reject)
        .end(body);
    });
    const headers = Object.entries(response.headers).map(([name, value]) => [name, String(value)] as const);
    return { status: response.statusCode ?? 0, headers, body: response };
  };

export const sendToService = sendWith(undefined);

/**
 * Sends a request to a server of ours on a connection of its own, past any proxy. On a connection that is kept, a server
 * that closes it for being idle could not be told from one that crashed.
 */
export const sendDirectly = sendWith(false);
