// The recipes of docs/frameworks.md, and variants of them: streamed, on another API, and in the other language.
import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { sections } from '../support/docs.js';
import { project } from '../support/project.js';

const recipe = (title) => sections.find((section) => section.title === `docs/frameworks.md: ${title}`).blocks[0].code;

function edited(title, ...changes) {
  return changes.reduce((code, [from, to]) => {
    if (code.search(from) < 0) throw new Error(`The recipe for ${title} has no ${from}.`);
    return code.replace(from, to);
  }, recipe(title));
}

const schema = '{"type": "object", "properties": {"order": {"type": "string"}}}';
const pythonSdk = (setUp, call) =>
  `# evals/agent.py\n${setUp}\ndef run(request):\n    text = request["input"]\n    return ${call}\n`;
const openai = (call) => pythonSdk('from openai import OpenAI\nclient = OpenAI()', call);
const anthropic = (more) =>
  pythonSdk(
    'from anthropic import Anthropic\nclient = Anthropic()',
    `client.messages.create(model="claude-haiku-4-5", max_tokens=99, tools=[{"name": "issue_refund", "input_schema": ${schema}}], messages=[{"role": "user", "content": text}]${more})`,
  );
const google = (method) =>
  pythonSdk(
    'from google import genai\nclient = genai.Client()',
    `client.models.${method}(model="gemini-2.5-flash", contents=text, config={"tools": [{"function_declarations": [{"name": "issue_refund", "parameters": ${schema}}]}]})`,
  );
const chat = (more) => [
  [/name: 'issue_refund', parameters/, 'function: { $& }'],
  [
    /responses\.create\(([^]*)input \}/,
    `chat.completions.create($1messages: [{ role: 'user', content: input }]${more} }`,
  ],
];
const streamText = [/generateText/g, 'streamText'];

/** These run their tools, so their calls have results. */
export const frameworks = {
  'AI SDK, generateText': recipe('AI SDK'),
  'AI SDK, streamText': edited('AI SDK', streamText),
  'AI SDK, streamText on Anthropic': edited(
    'AI SDK',
    streamText,
    [/openai/g, 'anthropic'],
    [/gpt-[\w.-]+/, 'claude-haiku-4-5'],
    // Unlike Anthropic's own SDK, this one wants the version in its base URL.
    [/const tools/, "process.env.ANTHROPIC_BASE_URL += '/v1';\n$&"],
    [/\{ anthropic \}/, '{ createAnthropic }'],
    [/anthropic\('/, "createAnthropic()('"],
  ),
  'OpenAI Agents in JavaScript': recipe('OpenAI Agents in JavaScript'),
  'OpenAI Agents in JavaScript, streamed': edited('OpenAI Agents in JavaScript', [
    /agent, input/,
    '$&, { stream: true }',
  ]),
  'LangGraph in JavaScript': recipe('LangGraph in JavaScript'),
  'LangGraph in JavaScript on Anthropic': edited('LangGraph in JavaScript', [
    /openai:[\w.-]+/,
    'anthropic:claude-haiku-4-5',
  ]),
  'OpenAI Agents in Python': recipe('OpenAI Agents in Python'),
  'OpenAI Agents in Python, streamed': edited('OpenAI Agents in Python', [/await Runner\.run/, 'Runner.run_streamed']),
  'LangGraph in Python': recipe('LangGraph in Python'),
  'pydantic-ai': recipe('pydantic-ai'),
};

/** These make one model call. */
export const sdks = {
  'OpenAI Responses': recipe("OpenAI's SDK"),
  'OpenAI Responses, streamed': edited("OpenAI's SDK", [/tools, input/, '$&, stream: true']),
  'OpenAI Chat': edited("OpenAI's SDK", ...chat('')),
  'OpenAI Chat, streamed': edited("OpenAI's SDK", ...chat(', stream: true, stream_options: { include_usage: true }')),
  Anthropic: recipe("Anthropic's SDK"),
  'Anthropic, streamed': edited("Anthropic's SDK", [/messages\.create/, 'messages.stream']),
  Google: recipe("Google's SDK"),
  'Google, streamed': edited("Google's SDK", [/generateContent/, '$&Stream']),
  'OpenAI Responses in Python': openai(
    `client.responses.create(model="gpt-5.4-mini", input=text, tools=[{"type": "function", "name": "issue_refund", "parameters": ${schema}}])`,
  ),
  'OpenAI Chat in Python, streamed': openai(
    `client.chat.completions.create(model="gpt-5.4-mini", messages=[{"role": "user", "content": text}], tools=[{"type": "function", "function": {"name": "issue_refund", "parameters": ${schema}}}], stream=True, stream_options={"include_usage": True})`,
  ),
  'Anthropic in Python': anthropic(''),
  'Anthropic in Python, streamed': anthropic(', stream=True'),
  'Google in Python': google('generate_content'),
  'Google in Python, streamed': google('generate_content_stream'),
};

export const uiStream = edited('AI SDK', streamText, [/prompt: input,? *\}\)/, '$&.toUIMessageStreamResponse()']);

/** The suite at the top of the page, with this agent. */
export function frameworkSuite(code, edit = (settings) => settings) {
  const [, file] = /^\S+ (\S+)/.exec(code);
  const settings = parse(recipe('the top'));
  if (file.endsWith('.py'))
    settings.agent = { python: 'agent.py:run', interpreter: join(import.meta.dirname, '.venv/bin/python') };
  const demo = project({ [file]: code, 'evals/evals.yml': edit({ ...settings, concurrency: 1 }) });
  symlinkSync(join(import.meta.dirname, 'node_modules'), demo.path('node_modules'));
  return demo;
}
