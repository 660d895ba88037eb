import { setTimeout as sleep } from 'node:timers/promises';
import pLimit, { type LimitFunction } from 'p-limit';
import { CallError } from '../../io/errors.js';
import { limits } from '../../io/limits.js';
import { count, number } from '../../io/text.js';

const FIRST_WAIT_SECONDS = 0.5;
const LONGEST_WAIT_SECONDS = 30;
/** Calls in a row that must succeed, for each one allowed at a time, before one more is allowed. */
const RECOVERY = 4;

/**
 * Every paid call of a run goes through here. Infrastructure errors are tried again, and a 429 pauses all calls and
 * halves how many run at once.
 */
export class Retrier {
  private readonly limit: LimitFunction;
  private pausedUntil = 0;
  private successes = 0;

  /** Once `halt` is aborted, nothing is waited for or tried again. */
  constructor(
    private readonly concurrency: number,
    private readonly retries: number,
    private readonly halt: AbortSignal,
  ) {
    this.limit = pLimit(concurrency);
  }

  call<T>(attempt: (tries: number) => Promise<T>): Promise<T> {
    return this.repeat((tries) => this.once(() => attempt(tries)));
  }

  /** One try of one call. */
  once<T>(attempt: () => Promise<T>): Promise<T> {
    return this.limit(() => this.whenUnpaused(attempt));
  }

  /** Tries a piece of work again as a whole. Each of its calls goes through `once`. */
  async repeat<T>(work: (tries: number) => Promise<T>): Promise<T> {
    for (let tries = 0; ; tries++) {
      try {
        return await work(tries);
      } catch (error) {
        if (!(error instanceof CallError) || error.fault !== 'transient') throw error;
        const { retryAfter, status } = error.details;
        if ((retryAfter ?? 0) > limits.retryAfterSeconds) {
          const problem = `the server asks for a wait of ${number(retryAfter ?? 0)} s, over the limit of ${limits.retryAfterSeconds}`;
          throw new CallError('fatal', `${problem}: ${error.message}`, error.details);
        }
        const seconds =
          retryAfter ?? Math.min(LONGEST_WAIT_SECONDS, FIRST_WAIT_SECONDS * 2 ** tries) * (0.5 + Math.random() / 2);
        if (status === 429) this.slowDown(seconds);
        if (tries >= this.retries)
          throw tries
            ? new CallError('transient', `after ${count(tries + 1, 'try', 'tries')}: ${error.message}`, error.details)
            : error;
        await sleep(seconds * 1000, undefined, { signal: this.halt }).catch(() => Promise.reject(error));
      }
    }
  }

  private async whenUnpaused<T>(attempt: () => Promise<T>): Promise<T> {
    while (this.pausedUntil > performance.now())
      await sleep(this.pausedUntil - performance.now(), undefined, { signal: this.halt });
    const result = await attempt();
    if (this.limit.concurrency < this.concurrency && ++this.successes >= RECOVERY * this.limit.concurrency) {
      this.limit.concurrency++;
      this.successes = 0;
    }
    return result;
  }

  private slowDown(seconds: number): void {
    const now = performance.now();
    // Calls that were in flight together are refused together, and count as one refusal.
    if (now >= this.pausedUntil) this.limit.concurrency = Math.ceil(this.limit.concurrency / 2);
    this.pausedUntil = Math.max(this.pausedUntil, now + seconds * 1000);
    this.successes = 0;
  }
}
