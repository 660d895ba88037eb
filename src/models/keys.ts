import { ConfigError, type Place } from '../records/errors.js';
import type { ModelSettings } from '../records/suite.js';

export const keyName = ({ provider, apiKeyEnv }: ModelSettings): string =>
  apiKeyEnv ?? `${provider.toUpperCase()}_API_KEY`;

/** A server of one's own may need no key, unless the suite names one. */
export function requireKey(settings: ModelSettings, who: string, place: Place): void {
  const name = keyName(settings);
  if (process.env[name] || (settings.baseUrl && !settings.apiKeyEnv)) return;
  throw new ConfigError(
    `${who} needs a model key, and ${name} is not set. Export it, or give the workflow step \`env: { ${name}: \${{ secrets.${name} }} }\`.`,
    place,
  );
}
