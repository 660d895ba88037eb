// Real clients, each with its default host. None is told of the gateway.

const CLAUDE = 'us.anthropic.claude-haiku-4-5-20251001-v1:0';
const schema = '{"type": "object", "properties": {"order": {"type": "string"}}}';
const toolConfig = `{"tools": [{"toolSpec": {"name": "issue_refund", "inputSchema": {"json": ${schema}}}}]}`;
const claudeBody = `{"max_tokens": 99, "tools": [{"name": "issue_refund", "input_schema": ${schema}}], "messages": [{"role": "user", "content": text}]}`;
const REFUNDS = 'https://api.payments.example/v1/refunds';

/** Each returns the name of the tool that its client read from the response, so a damaged replay fails. */
export const modelClients = {
  JavaScript: {
    head: `// evals/agent.mjs
import * as aws from '@aws-sdk/client-bedrock-runtime';
import { google } from '@ai-sdk/google';
import { generateText, jsonSchema, streamText } from 'ai';
const bedrock = new aws.BedrockRuntimeClient({ region: 'us-east-1' });
const converse = (text) => ({ modelId: '${CLAUDE}', toolConfig: ${toolConfig}, messages: [{ role: 'user', content: [{ text }] }] });
const invoke = (text) => ({ modelId: '${CLAUDE}', contentType: 'application/json', body: JSON.stringify(${claudeBody}) });
const gemini = (prompt) => ({ model: google('gemini-2.5-flash'), prompt, tools: { issue_refund: { inputSchema: jsonSchema(${schema}) } } });
const parse = (bytes) => JSON.parse(Buffer.from(bytes));`,
    calls: {
      Converse: `(await bedrock.send(new aws.ConverseCommand(converse(text)))).output.message.content[0].toolUse.name`,
      ConverseStream: `(await Array.fromAsync((await bedrock.send(new aws.ConverseStreamCommand(converse(text)))).stream))[1].contentBlockStart.start.toolUse.name`,
      InvokeModel: `parse((await bedrock.send(new aws.InvokeModelCommand(invoke(text)))).body).content[0].name`,
      InvokeModelWithResponseStream: `parse((await Array.fromAsync((await bedrock.send(new aws.InvokeModelWithResponseStreamCommand(invoke(text)))).body))[1].chunk.bytes).content_block.name`,
      '@ai-sdk/google': `(await generateText(gemini(text))).toolCalls[0].toolName`,
      '@ai-sdk/google, streamed': `(await streamText(gemini(text)).toolCalls)[0].toolName`,
    },
  },
  Python: {
    head: `# evals/agent.py
import agents, asyncio, boto3, json
from anthropic import AnthropicVertex
from google import genai
from google.oauth2.credentials import Credentials
from openai import AzureOpenAI
bedrock = boto3.client("bedrock-runtime", region_name="us-east-1")
converse = lambda text: dict(modelId="${CLAUDE}", toolConfig=${toolConfig}, messages=[{"role": "user", "content": [{"text": text}]}])
invoke = lambda text: dict(modelId="${CLAUDE}", contentType="application/json", body=json.dumps(${claudeBody}))
vertex = genai.Client(vertexai=True, project="shop", location="us-central1", credentials=Credentials("fake-google-token"))
gemini = lambda text: dict(model="gemini-2.5-flash", contents=text, config={"tools": [{"function_declarations": [{"name": "issue_refund", "parameters": ${schema}}]}]})
claude = AnthropicVertex(project_id="shop", region="us-east5", access_token="fake-google-token")
azure = AzureOpenAI(azure_endpoint="https://shop.openai.azure.com", api_version="2024-10-21")
chat = lambda text: dict(model="gpt-4o", messages=[{"role": "user", "content": text}], tools=[{"type": "function", "function": {"name": "issue_refund"}}])
@agents.function_tool
def issue_refund(order: str) -> str:
    return f"Refunded {order}"
support = agents.Agent(name="support", model="gpt-5.4-mini", tools=[issue_refund])
loop = asyncio.new_event_loop()`,
    calls: {
      Converse: `bedrock.converse(**converse(text))["output"]["message"]["content"][0]["toolUse"]["name"]`,
      ConverseStream: `list(bedrock.converse_stream(**converse(text))["stream"])[1]["contentBlockStart"]["start"]["toolUse"]["name"]`,
      InvokeModel: `json.load(bedrock.invoke_model(**invoke(text))["body"])["content"][0]["name"]`,
      InvokeModelWithResponseStream: `json.loads(list(bedrock.invoke_model_with_response_stream(**invoke(text))["body"])[1]["chunk"]["bytes"])["content_block"]["name"]`,
      'google-genai on Vertex': `vertex.models.generate_content(**gemini(text)).function_calls[0].name`,
      'google-genai on Vertex, streamed': `list(vertex.models.generate_content_stream(**gemini(text)))[0].function_calls[0].name`,
      AnthropicVertex: `claude.messages.create(model="claude-haiku-4-5@20251001", **${claudeBody}).content[0].name`,
      AzureOpenAI: `azure.chat.completions.create(**chat(text)).choices[0].message.tool_calls[0].function.name`,
      'AzureOpenAI, streamed': `list(azure.chat.completions.create(**chat(text), stream=True, stream_options={"include_usage": True}))[1].choices[0].delta.tool_calls[0].function.name`,
      'AzureOpenAI under upstreams': `AzureOpenAI(api_version="2024-10-21").chat.completions.create(**chat(text)).choices[0].message.tool_calls[0].function.name`,
      'OpenAI Agents': `loop.run_until_complete(agents.Runner.run(support, text)).new_items[0].raw_item.name`,
    },
  },
};

/** Each posts a charge, and returns the id in the answer. */
export const httpClients = {
  JavaScript: {
    head: `// evals/agent.mjs\nimport axios from 'axios';`,
    calls: {
      fetch: `(await (await fetch('${REFUNDS}', { method: 'POST', body: new URLSearchParams({ charge: text }) })).json()).id`,
      axios: `(await axios.post('${REFUNDS}', { charge: text })).data.id`,
    },
  },
  Python: {
    head: `# evals/agent.py\nimport httpx, requests`,
    calls: {
      requests: `requests.post("${REFUNDS}", data={"charge": text}).json()["id"]`,
      httpx: `httpx.post("${REFUNDS}", json={"charge": text}).json()["id"]`,
    },
  },
};

export const curlAgent = `# evals/agent.sh\ncurl -sS ${REFUNDS} -d charge=ch_1 | cut -d '"' -f 4\n`;

export const goProgram = `package main

import ("encoding/json"; "fmt"; "net/http"; "net/url")

func main() {
	response, err := http.PostForm("${REFUNDS}", url.Values{"charge": {"ch_1"}})
	if err != nil { panic(err) }
	var refund struct{ Id string }
	json.NewDecoder(response.Body).Decode(&refund)
	fmt.Print(refund.Id)
}
`;

/** One agent for all of a language's clients, as loading them takes longer than using them. The case's environment picks one. */
export function agentOf({ head, calls }) {
  const table = (start) =>
    Object.entries(calls)
      .map(([name, call]) => `"${name}": ${start} ${call}`)
      .join(',\n');
  return head.startsWith('//')
    ? `${head}\nconst calls = {${table('async (text) =>')}};\nexport default ({ environment, input }) => calls[environment](input);\n`
    : `${head}\ncalls = {${table('lambda text:')}}\ndef run(request):\n    return calls[request["environment"]](request["input"])\n`;
}
