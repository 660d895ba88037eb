import { findCacheUse } from '../cache/keep.js';
import { compareMasked } from '../cache/masking.js';
import { choosePace, type IsPaced } from '../cache/pace.js';
import { type Authority, References } from '../cache/references.js';
import { CacheStore } from '../cache/store.js';
import { TrialCache } from '../cache/trial-cache.js';
import type { Budget } from '../calls/budget.js';
import type { Attempt } from '../calls/record.js';
import type { Observation } from '../calls/summary.js';
import type { Change } from '../changes/change.js';
import { RunChanges } from '../changes/run-changes.js';
import type { ModelRequest } from '../formats/model-request.js';
import { asList, mapStrings } from '../io/json.js';
import { hideSecrets } from '../io/secret-names.js';
import type { PlannedCase } from '../schema/case.js';
import type { Reply } from '../schema/reply.js';
import type { CacheMode, GatewaySettings, Suite } from '../schema/suite.js';
import { findGuardedHosts, listRequests, namedHosts } from './hosts/watched.js';
import { Injections } from './injections.js';
import { Line } from './line.js';
import { GatewayServer, PLACEHOLDER_KEY } from './server.js';
import type { Rewriter } from './steps/rewrite.js';
import { TrialStubs } from './stubs.js';
import type { Upstream } from './upstreams.js';

export interface GatewayOptions {
  cache: CacheMode;
  cacheDir: string;
  budget: Budget;
  /** The selected cases. */
  cases: PlannedCase[];
  isInSource: (text: string) => boolean;
  redact: <T>(value: T) => T;
  /** Tells apart the suites and variants that share the cache. */
  name: string;
  /** Set if the run speaks for the default branch, so that later runs are compared with its requests. */
  authority?: Authority;
}

/** One trial's way through the gateway. */
export interface TrialGateway {
  cache?: TrialCache;
  openLine: (attempt: Attempt) => Line;
  /** The agent starts from the beginning, in place of these attempts. */
  startAgain: (failed: Attempt[]) => void;
  /** What an attempt sent to the named hosts, and what its model was told in place of tools' results. */
  describe: (attempt: Attempt) => Pick<Reply, 'requests' | 'watchedHosts' | 'injected'>;
}

/** The gateway and the call cache of one run. */
export class Gateway {
  readonly server: GatewayServer;
  /** What the calls of each trial that has ended showed. */
  readonly observations: Observation[] = [];
  private readonly keys = new Set<string>();
  readonly store: CacheStore;
  readonly ignore: RegExp[];
  readonly changes: RunChanges;
  private readonly references: References;
  private readonly isPaced: IsPaced;

  constructor(
    private readonly settings: GatewaySettings,
    upstreams: Map<string, Upstream>,
    private readonly suite: Pick<Suite, 'settings' | 'stubs'>,
    private readonly options: GatewayOptions,
  ) {
    const outsideTrials = { stubs: new TrialStubs(suite.stubs.map((stub) => ({ ...stub, times: undefined }))) };
    this.server = new GatewayServer(
      { upstreams, hosts: settings.hosts, outsideTrials },
      {
        prices: suite.settings.prices,
        cacheOnly: this.cacheOnly,
        budget: options.budget,
        keys: this.keys,
      },
    );
    this.store = new CacheStore(options.cacheDir, settings.maxAge);
    this.ignore = settings.ignore.map((pattern) => new RegExp(pattern, 'g'));
    this.isPaced = choosePace(settings.pace, this.store, options.cases);
    this.references = new References(this.store, options.name);
    this.changes = new RunChanges({
      ignore: this.ignore,
      redact: options.redact,
      isWritten: (before, after) => compareMasked(before, after, options.isInSource).written,
      readReference: (table) => (options.cache === 'off' ? undefined : this.references.read(table)),
    });
  }

  get cacheOnly(): boolean {
    return this.options.cache === 'only';
  }

  /** A trial with an `experiment` is not of the agent as it is, so it neither reads nor writes the cache. */
  openTrial(item: PlannedCase, trial: number, live: boolean, experiment?: Rewriter[]): TrialGateway {
    const { cache: mode, redact, isInSource } = this.options;
    const use = experiment ? undefined : findCacheUse(mode, item, live);
    const cache =
      use && new TrialCache(this.store, { id: item.id, trial }, { ...use, ignore: this.ignore, isInSource, redact });
    const paced = cache !== undefined && this.isPaced(item, trial, cache.stored);
    const stubs = new TrialStubs(item.stubs ?? []);
    const { hosts } = this.settings;
    const guarded = findGuardedHosts(hosts, this.suite.settings.agent, item);
    const injections = item.inject && new Injections(item.inject);
    const onRequest = (attempt: Attempt, request: ModelRequest) => {
      // An experiment that changes nothing is run to see what the agent asks.
      if (use ?? experiment?.length === 0)
        this.changes.see({ id: item.id, given: item.given, trial }, attempt, request);
    };
    const ofAgent = {
      cache,
      paced,
      stubs,
      onRequest,
      rewriters: [...(experiment ?? []), ...asList<Rewriter>(injections)],
      gradedHosts: namedHosts(item),
    };
    return {
      cache,
      // Nothing races with a judge or a simulated user.
      openLine: (attempt) => new Line(this.server, attempt, attempt.role === 'agent' ? ofAgent : { cache }),
      startAgain(failed) {
        stubs.reset();
        injections?.reset();
        cache?.rewind(failed);
      },
      describe: (attempt) => ({
        ...(Object.keys(hosts).length > 0 && listRequests(attempt, guarded)),
        injected: injections?.of(attempt),
      }),
    };
  }

  /** What this run's trials of a case were asked differently. Gives nothing if the default branch has left no request to compare with. */
  changesOf(caseId: string): Change[] | undefined {
    return this.changes.of(caseId);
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
    const { cache, authority } = this.options;
    if (!['auto', 'refresh'].includes(cache)) return;
    const { cases, table } = this.changes.asked;
    if (authority) this.references.replace(authority, cases, table);
    this.store.prune();
  }
}
