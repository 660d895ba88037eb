import { asList, isObject, type JsonObject, valueAt } from '../records/json.js';
import type { Reply, Usage } from '../records/reply.js';

const snakeCase = (path: string): string => path.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);

/** Vendors' SDKs spell the same key in camel case for JavaScript and in snake case for Python. */
const spellings = (...paths: string[]): string[] => paths.flatMap((path) => [path, snakeCase(path)]);

const keys = {
  input: spellings('promptTokens', 'inputTokens', 'promptTokenCount', 'input'),
  output: spellings('completionTokens', 'outputTokens', 'candidatesTokenCount', 'output'),
  total: spellings('totalTokens', 'totalTokenCount'),
  // Counted within the input by their vendors.
  readWithin: spellings(
    'promptTokensDetails.cachedTokens',
    'inputTokensDetails.cachedTokens',
    'cachedContentTokenCount',
    'inputTokenDetails.cacheReadTokens',
    'inputTokenDetails.cacheRead',
    'cachedInputTokens',
    'cacheRead',
  ),
  writeWithin: spellings('inputTokenDetails.cacheWriteTokens', 'inputTokenDetails.cacheCreation', 'cacheWrite'),
  // Counted beside the input or output.
  readBeside: spellings('cacheReadInputTokens'),
  writeBeside: spellings('cacheCreationInputTokens', 'cacheWriteInputTokens'),
  toolPrompt: spellings('toolUsePromptTokenCount'),
  thoughts: spellings('thoughtsTokenCount'),
};

function figure(raw: JsonObject, paths: string[]): number | undefined {
  for (const path of paths) {
    const value = valueAt(raw, path);
    if (typeof value === 'number' && value >= 0) return value;
  }
  return undefined;
}

function oneUsage(raw: JsonObject): Usage | undefined {
  const [input, output] = [figure(raw, keys.input), figure(raw, keys.output)];
  if (input === undefined && output === undefined) return undefined;
  const part = (name: keyof typeof keys) => figure(raw, keys[name]) ?? 0;
  // Gateways that translate Anthropic's counts into OpenAI's repeat them, already added in.
  const translated = 'prompt_tokens' in raw || 'inputTokenDetails' in raw;
  const beside = translated ? 0 : part('readBeside') + part('writeBeside');
  return {
    input: (input ?? 0) + beside + part('toolPrompt'),
    output: (output ?? 0) + part('thoughts'),
    cacheRead: Math.max(part('readWithin'), part('readBeside')),
    cacheWrite: Math.max(part('writeWithin'), part('writeBeside')),
  };
}

export const addUsage = (a: Usage, b: Usage): Usage => ({
  input: a.input + b.input,
  output: a.output + b.output,
  cacheRead: a.cacheRead + b.cacheRead,
  cacheWrite: a.cacheWrite + b.cacheWrite,
});

/** Reads one usage object in any vendor's shape, or a list of them. A shape that is not known gives no tokens. */
export function readUsage(raw: unknown): Pick<Reply, 'usage' | 'tokens'> {
  const parts = asList(raw).filter(isObject);
  if (!parts.length) return { tokens: null };
  const usages = parts.map(oneUsage);
  const counts = parts.map((part, index) => {
    const usage = usages[index];
    return usage ? usage.input + usage.output : figure(part, keys.total);
  });
  return {
    tokens: counts.every((tokens) => tokens !== undefined) ? counts.reduce((a, b) => a + b) : null,
    usage: usages.every((usage) => usage !== undefined) ? usages.reduce(addUsage) : undefined,
  };
}
