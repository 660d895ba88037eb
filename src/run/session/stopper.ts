import { setMaxListeners } from 'node:events';
import type { Finding } from '../../schema/results.js';
import type { Budget } from '../../calls/budget.js';

/** Knows whether, and why, no further work may start: a cancel, a spent budget, or a failure that would only repeat. */
export class Stopper {
  /** Aborted on a cancel, which also stops the calls that are in flight. */
  readonly cancelled: AbortSignal;
  /** Aborted on a cancel and on `stop`. Nothing is waited for or tried again after it. */
  readonly halted: AbortSignal;
  /** The failure that stopped the work, if one did. */
  reason?: string;
  private readonly halt = new AbortController();

  constructor(
    cancel: AbortSignal,
    private readonly budget: Budget,
  ) {
    // Every call in flight listens. The caller's own signal is left as it is.
    this.cancelled = AbortSignal.any([cancel]);
    this.halted = AbortSignal.any([cancel, this.halt.signal]);
    setMaxListeners(0, this.cancelled, this.halted);
  }

  /** Calls in flight are paid for, and go on to their end. */
  stop(reason: string): void {
    this.reason ??= reason;
    this.halt.abort();
  }

  get stopped(): boolean {
    return this.reason !== undefined || this.cancelled.aborted || this.budget.isSpent;
  }

  /** What the budget has to report, and why the work was stopped, if it was. */
  findings(cutShort: boolean): Finding[] {
    const findings = this.budget.findings(cutShort);
    const error = { level: 'error', subject: 'suite' } as const;
    if (this.reason) findings.push({ rule: 'errors', ...error, message: `The run was stopped: ${this.reason}` });
    if (this.cancelled.aborted)
      findings.push({ rule: 'interrupted', ...error, message: 'The run was cancelled. What it finished is kept.' });
    return findings;
  }
}
