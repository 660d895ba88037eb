import type { Attempt } from '../calls/record.js';
import { requestSecrets } from '../formats/credentials.js';
import type { ModelRequest } from '../formats/model-request.js';
import type { Reading } from '../formats/model-response.js';
import { hideSecrets } from '../io/secret-names.js';
import type { CacheMiss } from '../schema/trial.js';
import { type CacheUse, mayKeepAnswer, mayKeepAttempt } from './keep.js';
import { keyRequest } from './key.js';
import { describeRequest, explainMiss, type RequestPart } from './misses.js';
import type { CacheEntry, CacheStore, TrialName } from './store.js';

/** A request's place among the trial's entries. */
export interface Claim {
  key: string;
  exact: string;
  /** The entry that answers it, if there is one. */
  stored?: CacheEntry;
}

interface TrialCacheSettings extends CacheUse {
  ignore: RegExp[];
  redact: <T>(value: T) => T;
}

/** What one trial reads from the cache and adds to it, as `keep.ts` decides. Nothing is written until the trial has ended. */
export class TrialCache {
  /** How the first request that missed differs from the one that was stored. */
  missed?: CacheMiss;
  private entries?: Map<string, CacheEntry>;
  private hasMissed = false;
  private readonly claims = new Map<string, Claim>();
  private readonly added = new Map<string, Omit<CacheEntry, 'passed'>>();
  private readonly dropped = new Set<string>();

  constructor(
    private readonly store: CacheStore,
    private readonly name: TrialName,
    private readonly settings: TrialCacheSettings,
  ) {}

  /** A request that a trial makes twice is two samples, and has two entries. Gives nothing for one that is never cached. */
  claim(request: ModelRequest): Claim | undefined {
    const keys = keyRequest(request, this.settings.ignore);
    if (!keys) return undefined;
    let times = 0;
    while (this.claims.has(`${keys.key} ${times}`)) times++;
    const key = `${keys.key} ${times}`;
    this.entries ??= new Map(this.settings.reads ? this.store.read(this.name).map((entry) => [entry.key, entry]) : []);
    const claim = { key, exact: keys.exact, stored: this.entries.get(key) };
    if (!claim.stored && !this.hasMissed) {
      this.hasMissed = true;
      if (!times && this.entries.size) this.missed = this.explain(request, [...this.entries.values()]);
    }
    this.claims.set(key, claim);
    return claim;
  }

  /** Gives up the place of a request that got no answer, so that the client's own retry takes it. */
  release({ key }: Claim): void {
    this.claims.delete(key);
  }

  fill(
    { key, exact }: Claim,
    request: ModelRequest,
    reading: Reading,
    response: Pick<CacheEntry, 'role' | 'began' | 'ended' | 'type' | 'body'>,
  ): void {
    if (mayKeepAnswer(reading, response.body, (text) => this.redact(text, request)))
      this.added.set(key, { key, exact, ...response, parts: this.store.storeParts(this.describe(request)) });
  }

  endAttempt(attempt: Attempt): void {
    if (!mayKeepAttempt(attempt)) this.drop(attempt.calls.flatMap(({ entry }) => entry?.key ?? []));
  }

  /** Takes entries out of the cache: by default, all that the trial has read or written. */
  drop(keys = [...this.claims.keys()]): void {
    for (const key of keys) {
      this.claims.delete(key);
      this.added.delete(key);
      if (this.entries?.delete(key)) this.dropped.add(key);
    }
  }

  commit(passed: boolean): void {
    if (!this.settings.writes || this.added.size + this.dropped.size === 0) return;
    this.store.update(
      this.name,
      Array.from(this.added.values(), (entry) => ({ ...entry, passed })),
      this.dropped,
    );
  }

  private redact(text: string, request: ModelRequest): string {
    return hideSecrets(this.settings.redact(text), requestSecrets(request));
  }

  private describe(request: ModelRequest): RequestPart[] {
    return describeRequest(request).map(([where, text]) => [where, this.redact(text, request)]);
  }

  private explain(request: ModelRequest, entries: CacheEntry[]): CacheMiss | undefined {
    const unused = entries.filter(({ key }) => !this.claims.has(key)).sort((a, b) => b.ended - a.ended);
    return explainMiss(
      this.describe(request),
      unused.map((entry) => this.store.readParts(entry)).filter((parts) => parts !== undefined),
      this.settings.ignore,
    );
  }
}
