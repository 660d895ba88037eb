import { resolve } from 'node:path';
import type { Routing } from '../../agents/agent.js';
import type { Authority } from '../../cache/references.js';
import type { Budget } from '../../calls/budget.js';
import type { Gateway } from '../../gateway/gateway.js';
import { findUpstreams, keyVariables, type Upstream } from '../../gateway/upstreams.js';
import { ConfigError } from '../../io/errors.js';
import { asText, shortHash } from '../../io/json.js';
import { isOnOtherBranch } from '../../process/git.js';
import { searchSource } from '../../process/search-source.js';
import { redactor } from '../../run/secrets/redact.js';
import type { Suite } from '../../schema/suite.js';
import { hasOwnEdits } from '../plan/change-base.js';
import type { PlannedRun } from '../plan/plan-run.js';

export const DEFAULT_CACHE_DIR = '.agent-evals/cache';

/** GitHub leaves a fork's secrets empty. A server of one's own with no key variable at all needs no key. */
function lacksKeys(suite: Suite, upstreams: Map<string, Upstream>): boolean {
  const { judge, agent, simulatedUser } = suite.settings;
  const models = [judge, agent.model, simulatedUser].filter((model) => model !== undefined);
  const names = [
    ...keyVariables(upstreams, suite.settings.gateway?.hosts),
    'GOOGLE_API_KEY',
    'ANTHROPIC_AUTH_TOKEN',
    ...models.flatMap(({ apiKeyEnv }) => apiKeyEnv ?? []),
  ];
  const keys = names.flatMap((name) => process.env[name] ?? []);
  const ownServer =
    [...upstreams.values()].some(({ isDefault }) => !isDefault) || models.some(({ baseUrl }) => baseUrl);
  return !keys.some(Boolean) && (keys.length > 0 || !ownServer);
}

/** Only a process that we start can be given the proxy. Any other would reach the real service. */
function checkHostsApply({ settings: { agent, gateway }, functions, source }: Suite): void {
  const unstarted = agent.http ? !agent.http.start : functions?.has(agent.module ?? '');
  if (!unstarted || !Object.keys(gateway?.hosts ?? {}).length) return;
  const fix = agent.http ? 'Give `agent.http` a `start` command.' : 'Give the agent as a `module` file.';
  throw new ConfigError(
    `gateway.hosts applies only to a process that agent-evals starts, so this agent would reach the real hosts. ${fix}`,
    source.at(['gateway', 'hosts']),
  );
}

/** A baseline that is recorded in the middle of a change must not make that change look like the default branch. */
function findAuthority({ project, options, selection, mode, head }: PlannedRun): Authority | undefined {
  const revision = shortHash([head.commit, head.agent, head.uncommitted]);
  if (options.control.asControl) return { revision, scope: hasOwnEdits(head) ? 'in its absence' : 'for all cases' };
  if (!mode.forBaseline) return undefined;
  if (isOnOtherBranch(project.suite.root)) return { revision, scope: 'in its absence' };
  const isNarrowed =
    options.selection.onlyChanged === true || selection.picked || selection.filters.categories !== undefined;
  return { revision, scope: isNarrowed ? 'for its own cases' : 'for all cases' };
}

/** Starts the gateway, if the suite has one. */
export async function openGateway(run: PlannedRun, budget: Budget): Promise<Gateway | undefined> {
  const { suite } = run.project;
  const { cache } = run.options;
  const { gateway: settings } = suite.settings;
  if (!settings) {
    if (cache.mode !== 'only') return undefined;
    throw new ConfigError('`cache: only` needs the call cache. Add `gateway: true` to the suite.', {
      file: suite.file,
    });
  }
  checkHostsApply(suite);
  const upstreams = findUpstreams(suite, settings.upstreams);
  const standard = cache.withoutSecrets && lacksKeys(suite, upstreams) ? 'only' : 'auto';
  // undici makes itself the dispatcher of the host's `fetch`, unless Node's own copy has loaded first, as this makes it.
  new Headers();
  // Its HTTP client is large, and a suite without a gateway never needs it.
  const { Gateway } = await import('../../gateway/gateway.js');
  const gateway = new Gateway(settings, upstreams, suite, {
    cache: cache.mode ?? standard,
    cacheDir: resolve(cache.folder ?? DEFAULT_CACHE_DIR),
    budget,
    cases: run.selection.cases,
    isInSource: searchSource(suite),
    redact: redactor(suite),
    name: asText([suite.name, run.head.variant]),
    authority: findAuthority(run),
  });
  await gateway.server.listen();
  return gateway;
}

export const routeThrough = (gateway: Gateway | undefined): Routing | undefined =>
  gateway && { createAddress: (env) => gateway.server.createAddress(env), cacheOnly: gateway.cacheOnly };
