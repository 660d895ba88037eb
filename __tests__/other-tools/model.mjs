import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';

function answer({ model, messages, tools }, country, broken) {
  if (tools && !messages.some(({ role }) => role === 'tool')) {
    const call = { name: 'atlas', arguments: JSON.stringify({ country }) };
    return { content: null, tool_calls: [{ id: 'call_1', type: 'function', function: call }] };
  }
  const capitals = {
    France: broken ? 'Lyon' : 'Paris',
    Australia: model === 'small' ? 'Sydney' : 'Canberra',
    Peru: 'Lima',
  };
  return { content: `It is ${capitals[country]}` };
}

/** A loopback model. `behaviour.peru` is called in place of answering about Peru, and `behaviour.broken` spoils France. */
export async function startModel() {
  const state = { behaviour: {} };
  const server = createServer(async (request, response) => {
    const body = await json(request);
    const [country] = /France|Australia|Peru/.exec(JSON.stringify(body.messages));
    const { peru, broken } = state.behaviour;
    response.setHeader('content-type', 'application/json');
    if (country === 'Peru' && peru) return peru(response);
    const message = { role: 'assistant', ...answer(body, country, broken) };
    const choices = [{ index: 0, message, finish_reason: message.tool_calls ? 'tool_calls' : 'stop' }];
    const usage = { prompt_tokens: 12, completion_tokens: 4, total_tokens: 16 };
    response.end(JSON.stringify({ id: 'c', object: 'chat.completion', created: 1, model: body.model, choices, usage }));
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  return Object.assign(state, { url: `http://127.0.0.1:${server.address().port}/v1` });
}
