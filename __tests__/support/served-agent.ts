import { modelAgentFile } from './model-agent.js';
import { project } from './project.js';

const URL_WITH_PORT = 'http://127.0.0.1:${PORT}/chat';

/**
 * A suite whose agent is a server around `handler(request, response, incoming)`, which returns the reply. `before` runs as it loads.
 * Each copy notes its pid in calls.log. /health answers 503 twice, and with `ready` the agent fails until that has answered 200.
 */
export const servedSuite = (handler, { http, before = '', ...settings } = {}) =>
  project({
    'evals/evals.yml': {
      agent: { http: { start: [process.execPath, 'server.mjs', '$PORT'], url: URL_WITH_PORT, ...http } },
      cases: [{ id: 'a', input: 'hello', expected: 'hello' }],
      graders: [{ type: 'contains' }],
      concurrency: 1,
      retries: 0,
      ...settings,
    },
    'evals/server.mjs': `${modelAgentFile('0')}
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
note(process.pid);
${before}
let probes = 0;
const server = createServer(async (incoming, response) => {
  if (incoming.url === '/health') return response.writeHead(++probes > 2 ? 200 : 503).end();
  if (${Boolean(http?.ready)} && probes < 3) return response.writeHead(400).end('too early');
  const reply = await (${handler})(await json(incoming), response, incoming);
  if (typeof reply === 'string') response.end(reply);
}).listen(process.argv[2] ?? process.env.PORT, '127.0.0.1');
`,
  });
