import { resolve } from 'node:path';
import type { Routing } from '../../agents/agent.js';
import type { Budget } from '../../calls/budget.js';
import type { Gateway } from '../../gateway/gateway.js';
import { findUpstreams, keyVariables, type Upstream } from '../../gateway/upstreams.js';
import { ConfigError } from '../../io/errors.js';
import { searchSource } from '../../process/search-source.js';
import { redactor } from '../../run/secrets/redact.js';
import type { Suite } from '../../schema/suite.js';
import type { PlannedRun } from '../plan/plan-run.js';

export const DEFAULT_CACHE_DIR = '.agent-evals/cache';

/** GitHub leaves a fork's secrets empty. A server of one's own with no key variable at all needs no key. */
function lacksKeys(suite: Suite, upstreams: Map<string, Upstream>): boolean {
  const { judge, agent, simulatedUser } = suite.settings;
  const models = [judge, agent.model, simulatedUser].filter((model) => model !== undefined);
  const names = [
    ...keyVariables(upstreams),
    'GOOGLE_API_KEY',
    'ANTHROPIC_AUTH_TOKEN',
    ...models.flatMap(({ apiKeyEnv }) => apiKeyEnv ?? []),
  ];
  const keys = names.flatMap((name) => process.env[name] ?? []);
  const ownServer =
    [...upstreams.values()].some(({ isDefault }) => !isDefault) || models.some(({ baseUrl }) => baseUrl);
  return !keys.some(Boolean) && (keys.length > 0 || !ownServer);
}

/** Starts the gateway, if the suite has one. */
export async function openGateway(
  { project: { suite }, options: { cache }, selection: { cases } }: PlannedRun,
  budget: Budget,
): Promise<Gateway | undefined> {
  const { gateway: settings, prices } = suite.settings;
  if (!settings) {
    if (cache.mode !== 'only') return undefined;
    throw new ConfigError('`cache: only` needs the call cache. Add `gateway: true` to the suite.', {
      file: suite.file,
    });
  }
  const upstreams = findUpstreams(suite, settings.upstreams);
  const standard = cache.withoutSecrets && lacksKeys(suite, upstreams) ? 'only' : 'auto';
  // undici makes itself the dispatcher of the host's `fetch`, unless Node's own copy has loaded first, as this makes it.
  new Headers();
  // Its HTTP client is large, and a suite without a gateway never needs it.
  const { Gateway } = await import('../../gateway/gateway.js');
  const gateway = new Gateway(settings, upstreams, prices, {
    cache: cache.mode ?? standard,
    cacheDir: resolve(cache.folder ?? DEFAULT_CACHE_DIR),
    budget,
    cases,
    isInSource: searchSource(suite),
    redact: redactor(suite),
  });
  await gateway.server.listen();
  return gateway;
}

export const routeThrough = (gateway: Gateway | undefined): Routing | undefined =>
  gateway && { createAddress: () => gateway.server.createAddress(), cacheOnly: gateway.cacheOnly };
