import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { setImmediate as nextTurn } from 'node:timers/promises';
import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { Budget } from '../../src/calls/budget.js';
import { Line } from '../../src/gateway/line.js';
import { GatewayServer } from '../../src/gateway/server.js';
import { serverSentEvents, wireFormats } from '../support/wire-formats.js';

/** A gateway in front of a server that `handle` answers for. */
async function inFrontOf(handle) {
  const upstream = createServer(handle).listen(0, '127.0.0.1');
  await once(upstream, 'listening');
  const url = new URL(`http://127.0.0.1:${upstream.address().port}`);
  const gateway = new GatewayServer(
    { upstreams: new Map([['MODEL', { url }]]), hosts: {} },
    {
      prices: { m: { input: 1, output: 1 } },
      cacheOnly: false,
      budget: new Budget({}),
      keys: new Set(),
    },
  );
  await gateway.listen();
  onTestFinished(() => {
    gateway.close();
    upstream.close().closeAllConnections();
  });
  return async (body = '{}') => {
    const address = gateway.createAddress();
    const line = new Line(gateway, { role: 'agent', calls: [] });
    line.listenOn(address.token);
    const [response] = await once(
      request(`${address.env.MODEL}/chat/completions`, { method: 'POST' }).end(body),
      'response',
    );
    return { response, line };
  };
}

test('bytes come out as they went in, and are read alike, however a stream is cut into chunks', async () => {
  let [chunks, arrived] = [[], undefined];
  const post = await inFrontOf(async (incoming, outgoing) => {
    arrived = await buffer(incoming);
    outgoing.writeHead(200, { 'content-type': 'text/event-stream' });
    for (const chunk of chunks) await nextTurn(outgoing.write(chunk));
    outgoing.end();
  });
  const stream = fc
    .tuple(
      fc.constantFrom(...Object.values(wireFormats)),
      fc.array(fc.constantFrom('é', '中', '😀', '\n', '"', 'a'), { minLength: 2 }),
    )
    .map(([format, letters]) => {
      const text = letters.join('');
      const events = format.events(
        { id: 'r', model: 'm', text, usage: { input: 9, cached: 0, output: 4 } },
        { stream_options: { include_usage: true } },
      );
      return { text, bytes: Buffer.from(serverSentEvents(events)) };
    });
  const noise = fc.uint8Array({ maxLength: 3000 }).map((bytes) => ({ bytes: Buffer.from(bytes) }));
  await fc.assert(
    fc.asyncProperty(
      fc.oneof(stream, stream, noise),
      fc.array(fc.nat(), { maxLength: 60 }),
      fc.uint8Array(),
      async ({ text, bytes }, cuts, sent) => {
        const places = [0, ...cuts.map((cut) => cut % (bytes.length + 1)).sort((a, b) => a - b), bytes.length];
        chunks = places.slice(1).map((end, index) => bytes.subarray(places[index], end));
        const { response, line } = await post(Buffer.from(sent));
        expect([await buffer(response), arrived]).toEqual([bytes, Buffer.from(sent)]);
        await line.close();
        const [{ pieces, tokens, unread }] = line.attempt.calls;
        if (text === undefined) expect(unread).toBeDefined();
        else expect([pieces.map((piece) => piece.text ?? '').join(''), tokens]).toEqual([text, 13]);
      },
    ),
  );
});

test('a chunk is passed on before the next is sent, and a client that hangs up cancels the upstream call', async () => {
  let closed;
  const post = await inFrontOf((_, outgoing) => {
    closed = once(outgoing, 'close');
    outgoing.writeHead(200, { 'content-type': 'text/event-stream' }).write('data: {"choices":[{"delta":{}}]}\n\n');
  });
  const { response, line } = await post();
  await once(response, 'data');
  response.destroy();
  await closed;
  await line.close();
  expect([line.attempt.calls[0].outage, line.attempt.calls[0].unread]).toEqual([
    undefined,
    expect.stringContaining('cut off'),
  ]);
});

test('a stream that the upstream breaks is broken for the client too, after the bytes that came', async () => {
  const post = await inFrontOf((_, outgoing) =>
    outgoing.writeHead(200).write('data: {', () => setTimeout(() => outgoing.destroy(), 20)),
  );
  const { response, line } = await post();
  const chunks = [];
  await expect(
    once(
      response.on('data', (chunk) => chunks.push(chunk)),
      'end',
    ),
  ).rejects.toThrow('aborted');
  await line.close();
  expect([String(chunks), line.attempt.calls[0].outage.fault]).toEqual(['data: {', 'transient']);
});
