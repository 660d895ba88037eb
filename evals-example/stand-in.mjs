import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';

// The address is part of what the call cache matches, so it stays the same from run to run.
const port = Number(process.env.SCRIPTED_MODEL_PORT ?? 18765);

const words = (value) => JSON.stringify(value).split(/\W+/).length;

/** Runs the command in this script's arguments, with OPENAI_BASE_URL pointing at a server that gives `answer(messages, tools)`. */
export async function runWithModel(answer) {
  const server = createServer(async (request, response) => {
    const { messages, tools } = await json(request);
    const message = { role: 'assistant', ...answer(messages, tools) };
    const usage = { prompt_tokens: words(messages), completion_tokens: words(message) };
    response
      .setHeader('content-type', 'application/json')
      .end(JSON.stringify({ model: 'scripted', choices: [{ message }], usage }));
  });
  await once(server.listen(port, '127.0.0.1'), 'listening');

  const env = {
    ...process.env,
    OPENAI_BASE_URL: `http://127.0.0.1:${server.address().port}/v1`,
    OPENAI_API_KEY: 'none',
  };
  const [code] = await once(spawn(process.execPath, process.argv.slice(2), { env, stdio: 'inherit' }), 'exit');
  process.exit(code ?? 2);
}
