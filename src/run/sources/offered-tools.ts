import type { Baseline } from '../../schema/baseline.js';
import type { Trial, TrialRecord } from '../../schema/trial.js';

// A trial in which no request offered a tool may have been stopped by a guardrail, or its tool loop may go round the
// gateway. Its bans count once there is evidence that the loop does come through.

/**
 * The cases that offered no tool in the baseline either, while others did. If one of those others is selected, this run
 * has to show the evidence itself.
 */
export function findCasesWithNoTools(baseline: Baseline | undefined, selected: { id: string }[]): Set<string> {
  const entries = baseline?.cases ?? [];
  const offering = new Set(entries.filter(({ offeredTools }) => offeredTools).map(({ id }) => id));
  const trusted = offering.size > 0 && !selected.some(({ id }) => offering.has(id));
  return new Set(entries.filter(({ offeredTools }) => trusted && offeredTools === false).map(({ id }) => id));
}

/** Holds back such trials' verdicts until the evidence comes, so that it does not matter which trial finishes first. */
export class OfferedTools {
  private seen: boolean;
  private readonly held = new Map<string, TrialRecord>();

  constructor(
    private readonly noneInBaseline: Set<string>,
    earlier: Trial[],
  ) {
    this.seen = earlier.some(({ offeredTools }) => offeredTools);
  }

  /** The trials to record now. `ifNoneOffered` is the trial as it is graded if no tool was called. */
  settle(key: string, asSeen: TrialRecord, ifNoneOffered?: TrialRecord): TrialRecord[] {
    this.seen ||= asSeen.offeredTools === true;
    this.held.delete(key);
    if (!this.seen && !this.noneInBaseline.has(asSeen.id)) {
      if (ifNoneOffered) this.held.set(key, ifNoneOffered);
      return [asSeen];
    }
    const released = this.seen ? [...this.held.values()] : [];
    if (this.seen) this.held.clear();
    return [ifNoneOffered ?? asSeen, ...released];
  }
}
