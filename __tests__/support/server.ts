import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';

/** A loopback server. `answer` gives `{ status, headers, body }`, or `{ drop: true }` to cut the connection. */
export async function listen(answer) {
  const server = createServer(async (request, response) => {
    const raw = await buffer(request);
    const json =
      request.headers['content-type']?.includes('json') && raw.length ? JSON.parse(raw.toString()) : undefined;
    const {
      status = 200,
      headers = {},
      body = '',
      drop,
    } = await answer({
      method: request.method,
      url: new URL(request.url, `http://${request.headers.host}`),
      headers: request.headers,
      raw,
      json,
    });
    if (drop) return void request.socket.destroy();
    const plain = typeof body === 'string' || Buffer.isBuffer(body);
    response
      .writeHead(status, { 'content-type': plain ? 'text/plain' : 'application/json', ...headers })
      .end(plain ? body : JSON.stringify(body));
  });
  await new Promise((done) => server.listen(0, '127.0.0.1', done));
  return { url: `http://127.0.0.1:${server.address().port}`, close: () => void server.close().closeAllConnections() };
}
