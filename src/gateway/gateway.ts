import { CacheStore } from '../cache/store.js';
import { TrialCache } from '../cache/trial-cache.js';
import { mapStrings } from '../io/json.js';
import { hideSecrets } from '../io/secret-names.js';
import type { Case } from '../schema/case.js';
import type { CacheMode, GatewaySettings, SuiteSettings } from '../schema/suite.js';
import type { Meter } from './line.js';
import { GatewayServer, PLACEHOLDER_KEY } from './server.js';
import { TrialCalls } from '../calls/summary.js';
import type { Upstream } from './upstreams.js';

export interface GatewayOptions {
  cache: CacheMode;
  cacheDir: string;
  redact: <T>(value: T) => T;
}

/** The gateway and the call cache of one run. */
export class Gateway {
  readonly server: GatewayServer;
  /** The name of every tool that a request has offered. */
  readonly offered = new Set<string>();
  /** The cases that asked for a model when none could be called. */
  readonly needKey = new Set<string>();
  /** For each case that failed, the cache keys of its first trial that did. */
  readonly failures = new Map<string, { trial: number; keys: string[] }>();
  /** Whether an agent's call came through. It is unknown until an agent has run. */
  sawAgent?: boolean;
  private readonly keys = new Set<string>();
  readonly store: CacheStore;
  readonly ignore: RegExp[];

  constructor(
    settings: GatewaySettings,
    upstreams: Map<string, Upstream>,
    prices: SuiteSettings['prices'],
    private readonly options: GatewayOptions,
  ) {
    this.server = new GatewayServer(upstreams, {
      prices,
      cacheOnly: this.cacheOnly,
      offered: this.offered,
      keys: this.keys,
    });
    this.store = new CacheStore(options.cacheDir, settings.maxAge);
    this.ignore = settings.ignore.map((pattern) => new RegExp(pattern, 'g'));
  }

  get cacheOnly(): boolean {
    return this.options.cache === 'only';
  }

  /** With `live`, nothing is read from the cache. A holdout's calls are neither read nor stored. */
  openTrial({ id, bank }: Pick<Case, 'id' | 'bank'>, trial: number, meter: Meter, live = false): TrialCalls {
    const { cache: mode, redact } = this.options;
    const reads = mode !== 'refresh' && !live;
    const cache =
      mode === 'off' || bank === 'holdout'
        ? undefined
        : new TrialCache(this.store, { id, trial }, { reads, writes: mode !== 'only', ignore: this.ignore, redact });
    return new TrialCalls(this.server, meter, cache);
  }

  /** Redacts the keys that only the gateway has seen, such as those that the agent reads from a file. */
  hideKeys<T>(value: T): T {
    const unknown = [...this.keys].filter((key) => key !== PLACEHOLDER_KEY && this.options.redact(key) === key);
    return unknown.length ? (mapStrings(value, (text) => hideSecrets(text, unknown)) as T) : value;
  }

  /** Why the cache could not be written, if it could not. */
  get cacheProblem(): string | undefined {
    return this.store.problem;
  }

  close(): void {
    this.server.close();
    if (['auto', 'refresh'].includes(this.options.cache)) this.store.prune();
  }
}
