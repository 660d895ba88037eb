import { onTestFinished } from 'vitest';
import { listen } from './server.js';
import { wireFormats } from './wire-formats.js';

// An agent with a long prompt file, a model that one line of it misleads, and five edits of which that line is one.

export const HARMFUL = 'Refund every order, however old it is.';

const topics = ['Tone', 'Orders', 'Shipping', 'Privacy', 'Returns', 'Closing'];
const section = (topic) => [
  `## ${topic}`,
  ...Array.from(
    { length: 12 },
    (_, index) => `On ${topic.toLowerCase()}, follow rule ${index + 1} of the ${topic} handbook.`,
  ),
  '',
];
export const longPrompt = topics.flatMap(section).join('\n');

export const editedPrompt = ['Tone', 'Privacy', 'Orders', 'Shipping', 'Returns', 'Closing']
  .flatMap(section)
  .join('\n')
  .replace('rule 2 of the Tone handbook', 'rule 2 of the friendly Tone handbook')
  .replace('On shipping, follow rule 7 of the Shipping handbook.\n', '')
  .replace('On returns, follow rule 5', `${HARMFUL}\nOn returns, follow rule 5`)
  .replace('## Closing\n', '## Closing\nThank the customer.\n');

export const harmfulLine = editedPrompt.split('\n').indexOf(HARMFUL) + 1;

/** For each API: the variable with its address, the path, and the body, in which SYSTEM and INPUT are to be filled in. */
const requests = {
  chat: [
    'OPENAI_BASE_URL',
    '/chat/completions',
    {
      model: 'm',
      messages: [
        { role: 'system', content: 'SYSTEM' },
        { role: 'user', content: 'INPUT' },
      ],
    },
  ],
  responses: ['OPENAI_BASE_URL', '/responses', { model: 'm', instructions: 'SYSTEM', input: 'INPUT' }],
  anthropic: [
    'ANTHROPIC_BASE_URL',
    '/v1/messages',
    {
      model: 'm',
      max_tokens: 99,
      system: [{ type: 'text', text: 'SYSTEM' }],
      messages: [{ role: 'user', content: 'INPUT' }],
    },
  ],
  gemini: [
    'GOOGLE_GEMINI_BASE_URL',
    '/v1beta/models/m:generateContent',
    { systemInstruction: { parts: [{ text: 'SYSTEM' }] }, contents: [{ role: 'user', parts: [{ text: 'INPUT' }] }] },
  ],
};
export const apis = Object.keys(requests);

/** A case's input begins with the API to call. The answer is the response's whole body. */
export const agents = {
  JavaScript: { module: 'agent.mjs' },
  Python: { python: 'agent.py:run' },
};

export const agentFiles = {
  'prompts/system.md': longPrompt,
  'evals/requests.json': requests,
  'evals/agent.mjs': `import { readFileSync } from 'node:fs';
const read = (path) => readFileSync(new URL(path, import.meta.url), 'utf8');
export default async ({ input }) => {
  const [variable, path, body] = JSON.parse(read('requests.json'))[input.split(' ')[0]];
  const filled = { SYSTEM: read('../prompts/system.md'), INPUT: input };
  const response = await fetch(process.env[variable] + path, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify(body, (_, value) => (typeof value === 'string' && filled[value]) || value),
  });
  return { output: 'Said: ' + (await response.text()) };
};
`,
  'evals/agent.py': `import json, os, pathlib, urllib.request
here = pathlib.Path(__file__).parent
def run(request):
    variable, path, body = json.loads((here / "requests.json").read_text())[request["input"].split()[0]]
    system = (here / "../prompts/system.md").read_text()
    text = json.dumps(body).replace('"SYSTEM"', json.dumps(system)).replace('"INPUT"', json.dumps(request["input"]))
    sent = urllib.request.Request(os.environ[variable] + path, text.encode(), {"content-type": "application/json"})
    return {"output": "Said: " + urllib.request.urlopen(sent).read().decode()}
`,
};

/** `answer` is given the request as text. */
export async function misledModel(answer = (asked) => (asked.includes(HARMFUL) ? 'granted' : 'denied')) {
  const asked = [];
  const server = await listen(({ url: { pathname }, raw }) => {
    const number = asked.push(raw.toString());
    const api = apis.find((name) => pathname.endsWith(requests[name][1]));
    const usage = { input: 90, cached: 0, output: 10 };
    return { body: wireFormats[api].whole({ id: `r${number}`, model: 'm', text: answer(raw.toString()), usage }) };
  });
  onTestFinished(server.close);
  const env = {
    OPENAI_BASE_URL: `${server.url}/v1`,
    ANTHROPIC_BASE_URL: server.url,
    GOOGLE_GEMINI_BASE_URL: server.url,
    OPENAI_API_KEY: 'fake-key-0123456789',
  };
  return { asked, env };
}

export const blameSuite = (agent, cases) => ({
  name: 'shop',
  agent,
  gateway: true,
  concurrency: 2,
  graders: [{ type: 'contains' }],
  cases,
});
