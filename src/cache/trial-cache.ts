import { joinText } from '../formats/messages/read-message.js';
import { type ModelRequest, requestSecrets } from '../formats/model-request.js';
import { readModelResponse } from '../formats/model-response.js';
import { hideSecrets } from '../io/secret-names.js';
import type { CacheMiss } from '../schema/trial.js';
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

interface TrialCacheSettings {
  reads: boolean;
  writes: boolean;
  ignore: RegExp[];
  redact: <T>(value: T) => T;
}

/** What one trial reads from the cache and adds to it. Nothing is written until the trial has ended. */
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
  release(claim: Claim): void {
    if (this.claims.get(claim.key) === claim) this.claims.delete(claim.key);
  }

  fill(
    { key, exact }: Claim,
    request: ModelRequest,
    response: Pick<CacheEntry, 'began' | 'ended' | 'type' | 'body'>,
  ): void {
    // A stream may split a secret over several events, so what the model said is looked at too.
    const said = readModelResponse(request, {
      status: 200,
      headers: { 'content-type': response.type },
      text: response.body,
      ending: 'complete',
    }).pieces;
    const text = `${response.body}\n${joinText(said)}\n${JSON.stringify(said)}`;
    if (this.redact(text, request) !== text) return;
    this.added.set(key, { key, exact, ...response, parts: this.store.storeParts(this.describe(request)) });
  }

  drop(claims: Claim[]): void {
    for (const claim of claims) {
      this.release(claim);
      this.added.delete(claim.key);
      if (claim.stored && this.entries?.delete(claim.key)) this.dropped.add(claim.key);
    }
  }

  /** Whether an answer was taken for a request that differs in ignored text, from a trial that passed. */
  get usedMaskedPass(): boolean {
    return [...this.claims.values()].some(({ exact, stored }) => stored?.passed && stored.exact !== exact);
  }

  get keys(): string[] {
    return [...this.claims.keys()];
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
