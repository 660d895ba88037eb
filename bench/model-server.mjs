// A model that answers at once, or after the milliseconds in a request's `delay`, in a process of its own.
// It repeats the last message, and prints its address.
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';

let calls = 0;

const server = createServer(async (request, response) => {
  if (request.method === 'GET') return void response.end(String(calls));
  const { messages, stream, delay } = await json(request);
  if (delay) await sleep(delay);
  const head = {
    id: `r${++calls}`,
    created: 1,
    model: 'gpt-4.1-mini',
    usage: { prompt_tokens: 90, completion_tokens: 10, total_tokens: 100 },
  };
  const message = { role: 'assistant', content: messages.at(-1).content };
  const choices = [{ index: 0, [stream ? 'delta' : 'message']: message, finish_reason: 'stop' }];
  response.setHeader('content-type', stream ? 'text/event-stream' : 'application/json');
  if (!stream) return void response.end(JSON.stringify({ ...head, choices }));
  response.write(`data: ${JSON.stringify({ ...head, choices })}\n\n`);
  setTimeout(() => response.end('data: [DONE]\n\n'), 2);
});
server.listen(0, '127.0.0.1', () => console.log(`http://127.0.0.1:${server.address().port}`));
