import { asList, isObject, type JsonObject, objectsIn, valueAt } from '../io/json.js';
import type { Reply, Usage } from '../schema/reply.js';

const snakeCase = (path: string): string => path.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);

/** Vendors' SDKs spell the same key in camel case for JavaScript and in snake case for Python. */
const spellings = (...paths: string[]): string[] => paths.flatMap((path) => [path, snakeCase(path)]);

const keys = {
  input: spellings('promptTokens', 'inputTokens', 'promptTokenCount', 'input', 'totalInputTokens', 'inputTokenCount'),
  output: spellings(
    'completionTokens',
    'outputTokens',
    'candidatesTokenCount',
    'output',
    'totalOutputTokens',
    'outputTokenCount',
  ),
  total: spellings('totalTokens', 'totalTokenCount'),
  // Counted within the input by their vendors.
  readWithin: spellings(
    'promptTokensDetails.cachedTokens',
    'inputTokensDetails.cachedTokens',
    'cachedContentTokenCount',
    'inputTokenDetails.cacheReadTokens',
    'inputTokenDetails.cacheRead',
    'cachedInputTokens',
    'inputTokensDetails.cached_tokens',
    'cacheReadTokens',
    'cacheRead',
    'totalCachedTokens',
    'promptCacheHitTokens',
  ),
  writeWithin: spellings(
    'promptTokensDetails.cacheWriteTokens',
    'inputTokensDetails.cacheWriteTokens',
    'inputTokensDetails.cache_write_tokens',
    'inputTokenDetails.cacheWriteTokens',
    'inputTokenDetails.cacheCreation',
    'cacheWriteTokens',
    'cacheWrite',
  ),
  // Counted beside the input or output.
  readBeside: spellings('cacheReadInputTokens', 'inputTokensCacheRead', 'cacheReadInputTokenCount'),
  writeBeside: spellings(
    'cacheCreationInputTokens',
    'cacheWriteInputTokens',
    'inputTokensCacheWrite',
    'cacheWriteInputTokenCount',
  ),
  toolPrompt: spellings('toolUsePromptTokenCount', 'totalToolUseTokens'),
  thoughts: spellings('thoughtsTokenCount', 'totalThoughtTokens'),
  // These change only the price.
  hourWrites: ['cache_creation.ephemeral_1h_input_tokens'],
  searches: ['server_tool_use.web_search_requests', 'server_tool_use_details.web_search_requests'],
};

/** OpenAI Agents gives the details as a list, with an entry for each request. */
function figure(raw: JsonObject, paths: string[]): number | undefined {
  for (const path of paths) {
    const [key = '', inner] = path.split('.');
    if (raw[key] === undefined) continue;
    const values = inner ? asList(raw[key]).map((each) => valueAt(each, inner)) : [raw[key]];
    const counts = values.filter((value): value is number => typeof value === 'number' && value >= 0);
    if (counts.length) return counts.reduce((a, b) => a + b);
  }
  return undefined;
}

function oneUsage(raw: JsonObject): Usage | undefined {
  const input = figure(raw, keys.input);
  const output = figure(raw, keys.output);
  if (input === undefined && output === undefined) return undefined;
  const part = (name: keyof typeof keys) => figure(raw, keys[name]) ?? 0;
  // Codex, and proxies that translate Anthropic's counts, use these names for counts that are already in the input.
  const included = ['prompt_tokens', 'inputTokenDetails', 'cached_input_tokens'].some((key) => key in raw);
  const allInput = (input ?? 0) + (included ? 0 : part('readBeside') + part('writeBeside')) + part('toolPrompt');
  return {
    input: allInput,
    // Some servers count thinking only in the total.
    output: Math.max((output ?? 0) + part('thoughts'), part('total') - allInput),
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

function tokensIn(parts: JsonObject[]): number {
  const usages = parts.flatMap((part) => oneUsage(part) ?? []);
  return usages.reduce((total, { input, output }) => total + input + output, 0);
}

/** Anthropic's totals leave out compaction, an advisor and a model that declined, which are all among its `iterations`. */
function listIterations(total: JsonObject): JsonObject[] {
  const iterations = objectsIn(total.iterations);
  const answering = iterations.filter(({ type }) => type === 'message' || type === 'fallback_message');
  const others = iterations.filter((each) => !answering.includes(each));
  // A total over several requests may have only the last one's iterations.
  if (tokensIn(answering) <= tokensIn([total])) return [...others, total];
  return [...others, ...answering.with(-1, { ...answering.at(-1), server_tool_use: total.server_tool_use })];
}

/** OpenAI Agents' total has the requests that it is made of. */
const listCalls = (raw: unknown): JsonObject[] =>
  asList(raw)
    .filter(isObject)
    .flatMap((part) => {
      const requests = objectsIn(part.requestUsageEntries ?? part.request_usage_entries);
      return requests.length && requests.length === part.requests ? requests : listIterations(part);
    });

export interface CallUsage {
  usage: Usage;
  model?: string;
  /** The part of `cacheWrite` that is kept for an hour, at a higher price. */
  hourWrites?: number;
  searches?: number;
  /** The dollars that the provider says it charged. */
  statedCost?: number;
  /** Where the call went and when it was live, as prices differ by host and by hour. */
  url?: string;
  time?: number;
}

/** With the user's own key, OpenRouter's `cost` is only its fee. */
function statedCost(raw: JsonObject): number | undefined {
  const cost = figure(raw, ['cost', 'cost.total_cost']);
  const upstream = raw.is_byok === true ? figure(raw, ['cost_details.upstream_inference_cost']) : 0;
  return cost === undefined || upstream === undefined ? undefined : cost + upstream;
}

export const usageByCall = (raw: unknown): CallUsage[] =>
  listCalls(raw).flatMap((part) => {
    const usage = oneUsage(part);
    if (!usage) return [];
    return {
      usage,
      model: typeof part.model === 'string' ? part.model : undefined,
      hourWrites:
        figure(part, keys.hourWrites) ??
        figure(objectsIn(part.cacheDetails).find(({ ttl }) => ttl === '1h') ?? {}, keys.input),
      searches: figure(part, keys.searches),
      statedCost: statedCost(part),
    };
  });

/** Reads one usage object in any vendor's shape, or a list of them. A shape that is not known gives no tokens. */
export function readUsage(raw: unknown): Pick<Reply, 'usage' | 'tokens'> {
  const parts = listCalls(raw);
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
