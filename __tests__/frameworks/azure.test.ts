import { expect, onTestFinished, test } from 'vitest';
import { chatModel } from '../support/model-agent.js';
import { firstTrial } from '../support/project.js';
import { listen } from '../support/server.js';
import { frameworkSuite } from './agents.js';

const agent = `# evals/agent.py
from langchain_openai import AzureOpenAIEmbeddings, ChatOpenAI

def run(request):
    embeddings = AzureOpenAIEmbeddings(azure_deployment="index", check_embedding_ctx_length=False)
    vector = embeddings.embed_query(request["input"])
    return ChatOpenAI(model="m").invoke(f"near {vector[0]}").content
`;

test('LangChain’s Azure embeddings start, and its OpenAI client still goes through the gateway', async () => {
  const model = await chatModel();
  const azure = await listen(() => ({ body: { data: [{ index: 0, embedding: [0.5] }] } }));
  onTestFinished(azure.close);
  const cases = [{ input: 'hello', graders: [{ type: 'equals', value: 'near 0.5' }] }];
  const demo = frameworkSuite(agent, (settings) => ({ ...settings, gateway: true, graders: [], cases, timeout: 120 }));
  const env = { ...model.env, AZURE_OPENAI_ENDPOINT: azure.url, AZURE_OPENAI_API_KEY: 'fake-azure-key' };
  expect(firstTrial(await demo.cliJson('run', env))).toMatchObject({ status: 'pass', modelCalls: { live: 1 } });
}, 180_000);
