import { ConfigError, type Place } from '../io/errors.js';
import { fillHeaders } from '../process/variables.js';
import type { ModelSettings } from '../schema/suite.js';

/** A suite that sends its own key in a header must not have the vendor's key sent to that server as well. */
function keyName({ provider, apiKeyEnv, headers = {} }: ModelSettings): string | undefined {
  const ownKey = Object.keys(headers).some((name) => /^(authorization|(x-(goog-)?)?api-key)$/i.test(name));
  return apiKeyEnv ?? (ownKey ? undefined : `${provider.toUpperCase()}_API_KEY`);
}

export const apiKey = (settings: ModelSettings): string => process.env[keyName(settings) ?? ''] ?? '';

/** A server of one's own may need no key, unless the suite names one. */
export function requireKey(settings: ModelSettings, who: string, place: Place): void {
  fillHeaders(settings.headers, `a header of ${who}`, place);
  const name = keyName(settings);
  if (!name || process.env[name] || (settings.baseUrl && !settings.apiKeyEnv)) return;
  throw new ConfigError(
    `${who} needs a model key, and ${name} is not set. Export it, or give the workflow step \`env: { ${name}: \${{ secrets.${name} }} }\`.`,
    place,
  );
}
