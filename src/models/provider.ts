import { createAnthropic } from '@ai-sdk/anthropic';
import { createOpenAICompatible } from '@ai-sdk/openai-compatible';
import type { LanguageModel } from 'ai';
import { type JsonObject, objectsIn } from '../io/json.js';
import { fillHeaders } from '../process/variables.js';
import type { ModelSettings } from '../schema/suite.js';
import { apiKey } from './keys.js';
import { noTimeouts } from './no-timeouts.js';

const defaultUrls = { openai: 'https://api.openai.com/v1', anthropic: 'https://api.anthropic.com' };

/** OpenAI's reasoning models refuse `max_tokens`, which is the only name that many other servers know. */
const withNewLimitName = ({ max_tokens: most, ...body }: JsonObject): JsonObject => ({
  ...body,
  max_completion_tokens: most,
});

const needsNewLimitName = ({ hostname }: URL, model: string): boolean =>
  hostname === 'api.openai.com' || /(^|[/.])(o\d|gpt-([5-9]|\d\d\b(?!-turbo)))/.test(model);

export const modelUrl = ({ baseUrl, provider }: ModelSettings): URL =>
  new URL(baseUrl ?? (process.env[`${provider.toUpperCase()}_BASE_URL`] || defaultUrls[provider]));

export type Send = (url: string, request: RequestInit) => Promise<Response>;

/** `verbatim` are messages in the provider's own format, which take the place of the first after the system's. */
export function createModel(settings: ModelSettings, verbatim?: unknown[], through: Send = fetch): LanguageModel {
  const { provider, model } = settings;
  const url = modelUrl(settings);
  const headers = fillHeaders(settings.headers, 'a model’s `headers`');
  const key = apiKey(settings);

  async function send(address: string | URL | Request, request: RequestInit = {}): Promise<Response> {
    const body = JSON.parse(request.body as string) as JsonObject;
    if (verbatim) {
      const written = objectsIn(body.messages);
      const first = written.findIndex(({ role }) => role !== 'system');
      body.messages = written.flatMap((message, index) => (index === first ? verbatim : [message]));
    }
    const sent = new Headers(request.headers);
    if (!key) sent.delete('x-api-key');
    for (const [name, value] of Object.entries(headers)) sent.set(name, value);
    // The SDK appends its path to the base URL, so the query, such as Azure's `api-version`, is put back here.
    const post = (json: JsonObject) =>
      through((address as string) + url.search, {
        ...request,
        ...noTimeouts,
        headers: sent,
        body: JSON.stringify(json),
      });
    if (provider !== 'openai' || body.max_tokens === undefined) return post(body);
    if (needsNewLimitName(url, model)) return post(withNewLimitName(body));
    const response = await post(body);
    // A deployment's name need not tell which model it is.
    const refused = response.status === 400 && (await response.clone().text()).includes('max_completion_tokens');
    return refused ? post(withNewLimitName(body)) : response;
  }

  const shared = { apiKey: key, baseURL: url.origin + url.pathname, fetch: send };
  // Anthropic's own clients take the address without the version, and this one with it.
  if (provider === 'anthropic')
    return createAnthropic({ ...shared, baseURL: shared.baseURL.replace(/(\/v1)?\/?$/, '/v1') })(model);
  return createOpenAICompatible({ ...shared, name: 'openai', supportsStructuredOutputs: true })(model);
}
