import { onTestFinished } from 'vitest';
import { agentFile, suite } from './project.js';
import { listen } from './server.js';
import { wireFormats } from './wire-formats.js';

/** A model that answers in Chat Completions. `script(body, number)` gives `{ text }`, `{ call }`, or a raw `{ status, body }`. */
export async function chatModel(script = ({ messages }) => ({ text: messages.at(-1).content })) {
  const requests = [];
  const server = await listen(async ({ json, headers, url }) => {
    const number = requests.push({ ...json, headers, path: url.pathname + url.search });
    const answer = await script(json, number);
    if (answer.status ?? answer.drop) return answer;
    const call = answer.call && { id: `call_${number}`, args: {}, ...answer.call };
    return {
      body: wireFormats.chat.whole({
        id: `r${number}`,
        model: 'm',
        usage: { input: 90, cached: 0, output: 10 },
        ...answer,
        call,
      }),
    };
  });
  onTestFinished(server.close);
  const env = {
    OPENAI_BASE_URL: `${server.url}/v1`,
    ANTHROPIC_BASE_URL: server.url,
    GOOGLE_GEMINI_BASE_URL: server.url,
    OPENAI_API_KEY: 'fake-key-0123456789',
  };
  return { url: server.url, requests, env };
}

/** An agent's file in which `ask(messages, more)` calls the model, and `loop(input, options)` runs its tools until it answers. */
export const modelAgentFile = (agent) => `${agentFile(agent)}
const tools = ['look_up', 'refund'].map((name) => ({ type: 'function', function: { name } }));
async function ask(messages, more) {
  const response = await fetch(process.env.OPENAI_BASE_URL + '/chat/completions', {
    method: 'POST',
    headers: { 'content-type': 'application/json', authorization: 'Bearer ' + process.env.OPENAI_API_KEY },
    body: JSON.stringify({ model: 'm', tools, messages: typeof messages === 'string' ? [{ role: 'user', content: messages }] : messages, ...more }),
  });
  if (!response.ok) throw new Error('status ' + response.status);
  return (await response.json()).choices[0].message;
}
async function loop(input, { system = 'Refund within 30 days.', tool = () => 'found' } = {}) {
  const messages = [{ role: 'system', content: system }, { role: 'user', content: input }];
  for (;;) {
    const message = await ask(messages);
    if (!message.tool_calls) return message.content;
    messages.push(message, ...message.tool_calls.map(({ id }) => ({ role: 'tool', tool_call_id: id, content: tool() })));
  }
}
`;

export const asking = 'async ({ input }) => (await ask(input)).content';

/** Looks the order up, and then repeats the question. */
export const lookingUp = ({ messages }) =>
  messages.at(-1).role === 'tool' ? { text: messages[1].content } : { call: { name: 'look_up' } };

export const gatewaySuite = (agent, settings, files) =>
  suite(
    '',
    { gateway: true, retries: 0, prices: { m: { input: 10, output: 10 } }, ...settings },
    { 'evals/agent.mjs': modelAgentFile(agent), 'evals/thresholds.yml': 'floor: 1', ...files },
  );

export const rewrite = (demo, agent) => demo.write({ 'evals/agent.mjs': modelAgentFile(agent) });

/** A suite in front of a scripted model. `run` gives the results, with `live`, the number of calls that reached the model. */
export async function cachedSuite(script, agent, settings, files) {
  const model = await chatModel(script);
  const demo = gatewaySuite(agent, typeof settings === 'function' ? settings(model) : settings, files);
  async function run(command = 'run', env = {}) {
    const before = model.requests.length;
    return { ...(await demo.cliJson(command, { ...model.env, ...env })), live: model.requests.length - before };
  }
  return { demo, model, run };
}
