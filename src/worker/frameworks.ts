import type { ModelResponse } from '../formats/messages/format.js';

// A framework's result keeps its content behind getters and promises, which JSON would lose. It is recognised by its
// shape, because the framework is the user's dependency and cannot be imported here.

interface AiSdkResult {
  fullStream?: AsyncIterable<{ type: string; error?: unknown }>;
  steps: Awaitable<{ usage: object; response: { modelId: string } }[]>;
  responseMessages?: Awaitable<unknown[]>;
  response: Awaitable<{ messages: unknown[] }>;
  finishReason: Awaitable<string>;
  output?: unknown;
}

interface OpenAiAgentsResult extends Partial<AsyncIterable<unknown>> {
  completed?: Promise<void>;
  output: unknown[];
  finalOutput: unknown;
  state: { usage: unknown };
  lastAgent?: { model: unknown };
  rawResponses: { providerData?: { model?: unknown } }[];
}

type Awaitable<T> = T | PromiseLike<T>;

async function readAiSdk(result: AiSdkResult): Promise<ModelResponse> {
  // `streamText` reports an error as a part of its stream, and never throws it.
  for await (const { type, error } of result.fullStream ?? []) {
    if (type === 'error') throw error;
    if (type === 'abort') throw new Error('the stream was aborted');
  }
  const steps = await result.steps;
  const reason = await result.finishReason;
  return {
    messages: (await result.responseMessages) ?? (await result.response).messages,
    // The getter throws where the last step gave no answer.
    answer: reason === 'stop' ? await result.output : undefined,
    usage: steps.map(({ usage, response }) => ({ ...usage, model: response.modelId })),
    model: steps.at(-1)?.response.modelId,
    finished: reason !== 'length' && reason !== 'error',
  };
}

async function readOpenAiAgents(result: OpenAiAgentsResult): Promise<ModelResponse> {
  const events = result[Symbol.asyncIterator]?.();
  while (events && !(await events.next()).done);
  await result.completed;
  const models = [result.rawResponses.at(-1)?.providerData?.model, result.lastAgent?.model];
  return {
    messages: result.output,
    answer: result.finalOutput,
    usage: result.state.usage,
    model: models.find((model) => model && typeof model === 'string'),
  };
}

const frameworks: [keys: string[], read: (result: never) => Promise<ModelResponse>][] = [
  [['steps', 'finishReason', 'response', 'toolResults'], readAiSdk],
  [['finalOutput', 'rawResponses', 'newItems', 'state'], readOpenAiAgents],
];

export const readFramework = (value: object): Promise<ModelResponse> | undefined =>
  frameworks.find(([keys]) => keys.every((key) => key in value))?.[1](value as never);
