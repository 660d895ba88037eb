import { generateText, jsonSchema, type ModelMessage, Output, type Tool } from 'ai';
import type * as z from 'zod';
import { classify, isFiltered } from '../formats/failure.js';
import { describeThrown } from '../formats/thrown.js';
import { type CallUsage, readUsage, usageByCall } from '../formats/usage.js';
import { CallError, timedOut } from '../io/errors.js';
import type { Reply } from '../schema/reply.js';
import type { ModelSettings } from '../schema/suite.js';
import type { ToolDefinition } from '../schema/tools.js';
import { createModel, modelUrl, type Send } from './provider.js';

export interface Prompt {
  system?: string;
  messages: ModelMessage[];
  /** Messages in the provider's own format, sent in place of the first that is not a system message. */
  verbatim?: unknown[];
  /** Asks for JSON of this shape, through the provider's own structured output. */
  schema?: z.ZodType;
  /** Asks for JSON of any shape. */
  anyJson?: boolean;
  tools?: ToolDefinition[];
}

export interface AskedCall {
  id: string;
  name: string;
  args: unknown;
  /** It names no tool that was offered, or its arguments are not JSON. */
  invalid?: boolean;
}

export interface Completion extends Pick<Reply, 'usage' | 'tokens'> {
  text: string;
  seconds: number;
  model: string;
  ending: 'done' | 'cut off' | 'refused';
  toolCalls?: AskedCall[];
  /** The answer as the next request must repeat it, with any reasoning and signatures. */
  messages?: ModelMessage[];
}

/** With no `execute`, the SDK hands each call back to us. */
const toSdkTool = ({ description, parameters, strict, examples }: ToolDefinition): Tool => ({
  description,
  inputSchema: jsonSchema(parameters),
  strict,
  inputExamples: examples?.map((input) => ({ input })),
});

/** One try of one model call. Retries belong to the run, which shares them with every other call. */
export async function callModel(
  settings: ModelSettings,
  { system, messages, verbatim, schema, anyJson, tools }: Prompt,
  { seconds, signal }: { seconds: number; signal: AbortSignal },
  through?: Send,
): Promise<Completion & { calls: CallUsage[] }> {
  const began = performance.now();
  const timeout = AbortSignal.timeout(Math.ceil(seconds * 1000));
  const json = schema ? Output.object({ schema }) : anyJson ? Output.json() : undefined;
  try {
    const result = await generateText({
      model: createModel(settings, verbatim, through),
      system: system
        ? { role: 'system', content: system, providerOptions: { anthropic: { cacheControl: { type: 'ephemeral' } } } }
        : undefined,
      messages,
      tools: tools && Object.fromEntries(tools.map((tool) => [tool.name, toSdkTool(tool)])),
      allowSystemInMessages: true,
      // The text is parsed by the caller, so that an answer that is not valid still has its tokens counted.
      output: json && { ...Output.text(), responseFormat: json.responseFormat },
      providerOptions: { anthropic: { structuredOutputMode: 'outputFormat' } },
      temperature: settings.temperature,
      maxOutputTokens: settings.maxTokens,
      maxRetries: 0,
      abortSignal: AbortSignal.any([signal, timeout]),
    });
    const ending =
      result.finishReason === 'length' ? 'cut off' : result.finishReason === 'content-filter' ? 'refused' : 'done';
    const { origin, pathname } = modelUrl(settings);
    // The SDK's own counts leave out what the provider says it charged.
    const statedCost = usageByCall(result.usage.raw)[0]?.statedCost;
    return {
      ...readUsage(result.totalUsage),
      calls: usageByCall(result.totalUsage).map((call) => ({ ...call, statedCost, url: origin + pathname })),
      text: result.text,
      model: result.response.modelId,
      ending,
      ...(tools && {
        toolCalls: result.toolCalls.map((call) => ({
          id: call.toolCallId,
          name: call.toolName,
          args: call.input as unknown,
          invalid: call.invalid,
        })),
        messages: result.response.messages.filter(({ role }) => role === 'assistant'),
      }),
      seconds: (performance.now() - began) / 1000,
    };
  } catch (error) {
    signal.throwIfAborted();
    if (timeout.aborted) throw timedOut(seconds);
    const failure = describeThrown(error);
    // A filter's block is an answer, as it is when it comes with status 200.
    if (isFiltered(failure)) {
      const seconds = (performance.now() - began) / 1000;
      return { tokens: null, calls: [], text: '', model: settings.model, ending: 'refused', seconds };
    }
    const message = `${settings.model}${failure.status ? ` answered ${failure.status}` : ''}: ${failure.message.replace(/^AI_\w+: /, '')}`;
    const classified = classify({ ...failure, message });
    // A request that the server refuses is a fault of the settings, not of the prompt under test.
    if (classified.fault === 'crash') throw new CallError(failure.status === 404 ? 'fatal' : 'unusable', message);
    throw classified;
  }
}
