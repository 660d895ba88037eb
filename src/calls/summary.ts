import type { TrialCache } from '../cache/trial-cache.js';
import { CallError, type Spend, timedOut } from '../io/errors.js';
import type { ModelRoute } from '../models/model-client.js';
import { lessSaved, totalSpend, type TrialResult } from '../schema/trial.js';
import { CallLog, type Meter, NOT_CACHED, secondsCovered } from '../gateway/line.js';
import { findSaving } from '../gateway/evidence.js';
import type { GatewayServer } from '../gateway/server.js';

/** The model calls of one trial: the agent's in every try, and its judges'. */
export class TrialCalls {
  private readonly agentLogs: CallLog[] = [];
  private readonly ownLogs: CallLog[] = [];
  private readonly savings: Spend[] = [];

  constructor(
    private readonly server: GatewayServer,
    private readonly meter: Meter,
    readonly cache?: TrialCache,
  ) {}

  private get logs(): CallLog[] {
    return [...this.agentLogs, ...this.ownLogs];
  }

  /** Starts the log of one try of the agent. `listenOn` is told the token of the process that serves it. */
  watchAgent(): { log: CallLog; listenOn: (token: string) => void; finish: () => Promise<void> } {
    const log = new CallLog(this.meter, this.cache);
    let detach: (() => void) | undefined;
    this.agentLogs.push(log);
    return {
      log,
      listenOn: (token) => (detach = this.server.attach(token, log)),
      finish() {
        detach?.();
        return log.finish();
      },
    };
  }

  /** Notes how much of what a try counts came from the cache, and gives the rest. */
  settle(counted: Spend, log: CallLog): Spend {
    const saved = findSaving(counted, log.calls);
    if (saved) this.savings.push(saved);
    return lessSaved(counted, saved);
  }

  /** Sends one call of our own model client through the gateway. The client prices it, so the gateway does not charge it. */
  readonly route: ModelRoute = async (call, deadline) => {
    const log = new CallLog(undefined, this.cache);
    this.ownLogs.push(log);
    const send = async (url: string, request: RequestInit) => {
      const { origin, pathname, search } = new URL(url);
      const address = this.server.createAddress(new Map([['MODEL', { url: new URL(origin), isDefault: false }]]));
      this.server.attach(address.token, log);
      return fetch(`${address.env.MODEL ?? ''}${pathname}${search}`, request).finally(address.close);
    };
    try {
      const completion = await call(send).finally(() => log.finish());
      const seconds = completion.seconds + log.cachedSeconds;
      if (seconds > deadline.seconds && log.cachedSeconds) throw timedOut(deadline.seconds);
      return { ...completion, seconds, paid: this.settle(completion, log), discard: log.discard.bind(log) };
    } catch (error) {
      log.discard();
      throw log.neededModel ? new CallError('unusable', NOT_CACHED) : error;
    }
  };

  get ranAgent(): boolean {
    return this.agentLogs.length > 0;
  }

  get sawAgent(): boolean {
    return this.agentLogs.some(({ calls, neededModel }) => calls.length > 0 || neededModel);
  }

  get neededModel(): boolean {
    return this.logs.some((log) => log.neededModel);
  }

  /** A live call that is refused after a cached one may refer to something that the provider has since forgotten. */
  get refusedAfterHit(): boolean {
    const calls = this.agentLogs.flatMap((log) => log.calls);
    const firstHit = calls.findIndex(({ cached }) => cached);
    return firstHit >= 0 && calls.slice(firstHit).some(({ refused }) => refused);
  }

  discard(): void {
    for (const log of this.logs) log.discard();
  }

  /** What was really paid for the calls that the gateway saw. */
  get liveSpend(): Spend {
    return totalSpend(this.logs.flatMap(({ live }) => live));
  }

  summarise(): Required<Pick<TrialResult, 'modelCalls'>> &
    Pick<TrialResult, 'modelSeconds' | 'cached' | 'saved' | 'missed'> {
    const calls = this.logs.flatMap((log) => log.calls);
    const cached = calls.filter((call) => call.cached).length;
    const ofAgent = this.agentLogs.flatMap((log) => log.calls.map((call) => call.cached ?? call));
    return {
      modelCalls: { live: calls.length - cached, cached },
      modelSeconds: ofAgent.length ? Number(secondsCovered(ofAgent).toFixed(3)) : undefined,
      cached: (cached > 0 && cached === calls.length && !this.neededModel) || undefined,
      saved: this.savings.length ? totalSpend(this.savings) : undefined,
      missed: this.cache?.missed,
    };
  }
}
