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
    settings.agent = {
      python: 'agent.py:run',
      interpreter: join(import.meta.dirname, /litellm|adk/.test(code) ? 'apart' : '.', '.venv/bin/python'),
    };
  if (file.endsWith('.sh')) settings.agent = { command: 'sh agent.sh' };
  const demo = project({ [file]: code, 'evals/evals.yml': edit({ ...settings, concurrency: 1 }) });
  symlinkSync(join(import.meta.dirname, 'node_modules'), demo.path('node_modules'));
  return demo;
}

const refundTool =
  'def issue_refund(order: str) -> str:\n    """Refunds an order."""\n    return f"Refunded {order}"\n';

const litellm = (model, stream) => `# evals/agent.py
import json, litellm
tools = [{"type": "function", "function": {"name": "issue_refund", "parameters": ${schema}}}]
def run(request):
    messages = [{"role": "user", "content": request["input"]}]
    while True:
        response = litellm.completion(model="${model}", messages=messages, tools=tools${stream ? ', stream=True, stream_options={"include_usage": True}' : ''})
        message = (${stream ? 'litellm.stream_chunk_builder(list(response))' : 'response'}).choices[0].message
        if not message.tool_calls:
            return message.content
        messages.append(message)
        messages += [{"role": "tool", "tool_call_id": call.id, "content": "Refunded " + json.loads(call.function.arguments)["order"]} for call in message.tool_calls]
`;

const adk = (mode) => `# evals/agent.py
from google.adk import Agent
from google.adk.agents.run_config import RunConfig, StreamingMode
from google.adk.runners import InMemoryRunner
from google.genai import types
${refundTool}
runner = InMemoryRunner(Agent(name="support", model="gemini-2.5-flash", tools=[issue_refund]))
async def run(request):
    session = await runner.session_service.create_session(app_name=runner.app_name, user_id="user")
    message = types.Content(role="user", parts=[types.Part(text=request["input"])])
    async for event in runner.run_async(user_id="user", session_id=session.id, new_message=message, run_config=RunConfig(streaming_mode=StreamingMode.${mode})):
        last = event
    return "".join(part.text or "" for part in last.content.parts)
`;

const curl = (stream) => `# evals/agent.sh
question=$(sed 's/.*"input":"\\([^"]*\\)".*/\\1/')
curl -sS --compressed "$OPENAI_BASE_URL/chat/completions" -H 'content-type: application/json' -H "authorization: Bearer $OPENAI_API_KEY" \\
  -d '{"model": "gpt-5.4-mini", ${stream ? '"stream": true, "stream_options": {"include_usage": true}, ' : ''}"tools": [{"type": "function", "function": {"name": "issue_refund"}}], "messages": [{"role": "user", "content": "'"$question"'"}]}' > /dev/null
echo Done
`;

/** The agent does all its work and then returns a fixed text, so that whatever else is known comes from the gateway. */
function textOnly(code) {
  if (code.startsWith('//'))
    return `${code.replace('export default', 'const work =')}
export default async (request) => {
  const result = await work(request);
  const stream = result.fullStream ?? result;
  if (stream[Symbol.asyncIterator]) for await (const _ of stream);
  return 'Done';
};`;
  return `${code}
import collections.abc, inspect
work = run
async def run(request):
    result = work(request)
    result = await result if inspect.isawaitable(result) else result
    if hasattr(result, "stream_events"):
        [event async for event in result.stream_events()]
    if isinstance(result, collections.abc.Iterator):
        list(result)
    return "Done"
`;
}

const mapValues = (table, change) =>
  Object.fromEntries(Object.entries(table).map(([name, code]) => [name, change(code)]));

/** Agents that return only text. Those that are not among `sdks` or called curl run their tools. */
export const behindGateway = {
  ...mapValues(
    {
      ...frameworks,
      ...sdks,
      'AI SDK, generateText on Anthropic': edited(
        'AI SDK',
        [/openai/g, 'anthropic'],
        [/gpt-[\w.-]+/, 'claude-haiku-4-5'],
      ),
      'LangGraph in JavaScript, streamed': edited('LangGraph in JavaScript', [
        /agent\.invoke\((.*)\);/,
        "agent.stream($1, { streamMode: 'messages' });",
      ]),
      'LangGraph in Python, streamed': edited(
        'LangGraph in Python',
        [/agent\.invoke\((.*)\)/, 'agent.stream($1, stream_mode="messages")'],
        [/"openai:[\w.-]+"/, 'init_chat_model($&, stream_usage=True)'],
        [/from langchain\.agents/, 'from langchain.chat_models import init_chat_model\n$&'],
      ),
      'pydantic-ai, streamed': edited('pydantic-ai', [
        /return await agent\.run(.*)/,
        'async with agent.run_stream$1 as result:\n        return await result.get_output()',
      ]),
    },
    textOnly,
  ),
  LiteLLM: litellm('openai/gpt-4.1-mini', false),
  'LiteLLM, streamed': litellm('openai/gpt-4.1-mini', true),
  'LiteLLM on Anthropic': litellm('anthropic/claude-haiku-4-5', false),
  'Google’s ADK': adk('NONE'),
  'Google’s ADK, streamed': adk('SSE'),
  curl: curl(false),
  'curl, streamed': curl(true),
};
