import type { Attempt, Span } from '../calls/record.js';
import { hasKey, requestSecrets } from '../formats/credentials.js';
import type { ModelRequest } from '../formats/model-request.js';
import type { Reading } from '../formats/model-response.js';
import { hideSecrets } from '../io/secret-names.js';
import type { CacheMiss } from '../schema/trial.js';
import { type CacheUse, findFaultyAnswers, mayKeepAnswer, mayReadCache } from './keep.js';
import { keyRequest } from './key.js';
import { compareMasked } from './masking.js';
import { describeRequest, explainMiss, type RequestPart } from './misses.js';
import type { CacheEntry, CacheStore, Listed, TrialName } from './store.js';

/** How many stored requests one that missed is compared with. */
const MAX_CANDIDATES = 40;

/** A request's place among the trial's entries. */
export interface Claim {
  key: string;
  position: number;
  masked: string[];
  /** The answer, if there is one. `differs` says that it was given to a request with other text under an `ignore` pattern. */
  hit?: CacheEntry & Listed & { differs: boolean };
}

export interface TrialCacheSettings extends CacheUse {
  ignore: RegExp[];
  /** Whether a text stands in the repository's files. */
  isInSource: (text: string) => boolean;
  redact: <T>(value: T) => T;
}

/** What one trial reads from the cache and adds to it, as `keep.ts` decides. An answer is stored as soon as it is whole. */
export class TrialCache {
  /** How the first request that missed differs from the one that was stored, if it was the agent's. */
  missed?: CacheMiss;
  /** The first difference that an `ignore` pattern masked. */
  masked?: CacheMiss;
  /** What was stored when the trial began. */
  readonly stored: Listed[];
  private hasMissed = false;
  private readonly entries: Map<string, Listed>;
  private readonly claimed = new Set<string>();
  private readonly added = new Set<string>();

  constructor(
    private readonly store: CacheStore,
    private readonly name: TrialName,
    private readonly settings: TrialCacheSettings,
  ) {
    this.stored = store.list(name);
    this.entries = new Map(this.stored.map((entry) => [entry.key, entry]));
  }

  /** A request that a trial makes twice is two samples, and has two entries. Gives nothing for one that is never cached. */
  claim(request: ModelRequest, attempt: Attempt): Claim | undefined {
    const keyed = keyRequest(request, this.settings.ignore);
    if (!keyed) return undefined;
    let times = 0;
    while (this.claimed.has(`${keyed.key}-${times}`)) times++;
    const masked = keyed.masked.map((text) => this.redact(text, request));
    const claim = { key: `${keyed.key}-${times}`, position: this.claimed.size, masked };
    this.claimed.add(claim.key);
    // An attempt that follows a failed one gets the answers that the trial has paid for, whatever the mode.
    if (!(this.settings.reads || this.added.has(claim.key)) || !mayReadCache(attempt)) return claim;
    const found = this.lookUp(claim, request, attempt);
    if (found && 'body' in found) return { ...claim, hit: found };
    if (!this.hasMissed && !times && attempt.role === 'agent') this.missed = found ?? this.explain(request, claim);
    this.hasMissed = true;
    return claim;
  }

  /** Gives up the place of a request that got no answer, so that the client's own retry takes it. */
  release(key: string): void {
    this.claimed.delete(key);
  }

  /** Gives up the places of attempts that are about to be made again. */
  rewind(attempts: Attempt[]): void {
    for (const { entry } of attempts.flatMap(({ calls }) => calls)) if (entry) this.release(entry.key);
  }

  fill(
    { key, position, masked }: Claim,
    { request, reading, attempt }: { request: ModelRequest; reading: Reading; attempt: Attempt },
    { began, ended, ...answer }: Span & Pick<CacheEntry, 'type' | 'body' | 'encoding' | 'head' | 'pace'>,
  ): void {
    const body = answer.encoding ? Buffer.from(answer.body, answer.encoding).toString() : answer.body;
    const shown = answer.head ? `${body}\n${JSON.stringify(answer.head.headers)}` : body;
    if (!this.settings.writes || !mayKeepAnswer(request, reading, shown, (text) => this.redact(text, request))) return;
    this.drop([key]);
    const entryName = {
      key,
      position,
      began,
      ended,
      ofAgent: attempt.role === 'agent',
      toService: request.kind === 'service',
      passed: false,
    };
    const entry = { ...answer, masked, hadKey: hasKey(request), parts: this.describe(request) };
    this.entries.set(key, this.store.write(this.name, entryName, entry));
    this.added.add(key);
  }

  endAttempt(attempt: Attempt): void {
    const keys = findFaultyAnswers(attempt).flatMap(({ entry }) => entry?.key ?? []);
    this.drop(keys);
    for (const key of keys) this.release(key);
  }

  /** Takes answers out of the cache: by default, all that the trial has read or written. */
  drop(keys = [...this.claimed, ...this.added]): void {
    for (const key of keys) {
      const entry = this.entries.get(key);
      if (entry && this.settings.writes) this.store.remove(entry);
      this.entries.delete(key);
      this.added.delete(key);
    }
  }

  markPassed(): void {
    for (const [key, entry] of this.entries) if (this.added.has(key)) this.store.markPassed(entry);
  }

  /** The stored answer, or why one with the same key may not be used. */
  private lookUp({ key, masked }: Claim, request: ModelRequest, attempt: Attempt): Claim['hit'] | CacheMiss {
    const listed = this.entries.get(key);
    const entry = listed && this.store.read(listed);
    if (!entry) return undefined;
    // The provider would refuse it. Our own client's key is checked before the run.
    if (entry.hadKey && !attempt.ownClient && !hasKey(request))
      return { where: 'credential', before: 'a key', after: '' };
    const { difference, written } = compareMasked(entry.masked, masked, this.settings.isInSource);
    if (written) return difference;
    this.masked ??= difference;
    return { ...listed, ...entry, differs: difference !== undefined };
  }

  private redact(text: string, request: ModelRequest): string {
    return hideSecrets(this.settings.redact(text), requestSecrets(request));
  }

  private describe(request: ModelRequest): RequestPart[] {
    const secrets = requestSecrets(request);
    return describeRequest(request).map(([where, text]) => [where, hideSecrets(this.settings.redact(text), secrets)]);
  }

  private explain(request: ModelRequest, { position }: Claim): CacheMiss | undefined {
    const isService = request.kind === 'service';
    const candidates = this.stored
      .filter(({ key, toService = false }) => toService === isService && !this.claimed.has(key))
      .sort((a, b) => Math.abs(a.position - position) - Math.abs(b.position - position))
      .slice(0, MAX_CANDIDATES)
      .flatMap((entry) => [this.store.readParts(entry)])
      .filter((parts) => parts !== undefined);
    return candidates.length ? explainMiss(this.describe(request), candidates, this.settings.ignore) : undefined;
  }
}
