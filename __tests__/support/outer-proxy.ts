import { once } from 'node:events';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';
import { HostProxy } from '../../src/gateway/hosts/proxy.js';

/**
 * Stands in for the internet, as the proxy that a run is given. It answers for every host, and forwards nothing.
 * `answer({ method, url, headers, raw }, response)` gives `{ status, headers, body }`, or nothing if it has answered itself.
 */
export async function outerProxy(answer) {
  const requests = [];
  const proxy = await HostProxy.open({ '*': 'stub', localhost: 'stub', '127.*': 'stub' });
  async function serve(origin, incoming, response) {
    const request = {
      method: incoming.method,
      url: new URL(origin.origin + incoming.url),
      headers: incoming.headers,
      raw: await buffer(incoming),
    };
    requests.push(request);
    const answered = await answer(request, response);
    if (!answered) return;
    const { status = 200, headers, body = '' } = answered;
    const plain = typeof body === 'string' || Buffer.isBuffer(body);
    response
      .writeHead(status, { 'content-type': plain ? 'text/plain' : 'application/json', ...headers })
      .end(plain ? body : JSON.stringify(body));
  }
  const server = createServer().on('connect', (incoming, socket) =>
    proxy.connect(incoming, socket, { serve }).catch(() => socket.destroy()),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => (proxy.close(), void server.close()));
  const url = `http://127.0.0.1:${server.address().port}`;
  const { NODE_EXTRA_CA_CERTS } = proxy.environment.extend({}, url);
  const proxies = Object.fromEntries(
    ['HTTPS_PROXY', 'https_proxy', 'HTTP_PROXY', 'http_proxy'].map((name) => [name, url]),
  );
  return { requests, env: { ...proxies, NO_PROXY: '127.0.0.1', no_proxy: '127.0.0.1', NODE_EXTRA_CA_CERTS } };
}
