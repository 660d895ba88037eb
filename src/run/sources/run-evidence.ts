import { matchesGlob } from '../../io/host-patterns.js';
import type { Baseline } from '../../schema/baseline.js';
import type { Trial, TrialOutcome, TrialRecord } from '../../schema/trial.js';

// A trial in which no request offered a tool may have been stopped by a guardrail, or its tool loop may go round the
// gateway. So may a request that was not seen. A ban counts once another trial has shown that such things do come through.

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

interface Held {
  record: TrialRecord;
  needs: NonNullable<TrialOutcome['ifSeen']>['needs'];
}

/** Holds back such trials' verdicts until the evidence comes, so that it does not matter which trial finishes first. */
export class RunEvidence {
  private offeredTools = false;
  private readonly hosts = new Set<string>();
  private readonly held = new Map<string, Held>();

  constructor(
    private readonly withNoTools: Set<string>,
    earlier: Trial[],
  ) {
    for (const trial of earlier) this.learn(trial);
  }

  /** The trials to record now, this one first. `ifSeen` is this one as it is graded with the evidence. */
  settle(key: string, asItIs: TrialRecord, ifSeen?: Held): TrialRecord[] {
    const hasNews = this.learn(asItIs);
    this.held.delete(key);
    const released = hasNews ? [...this.held].filter(([, held]) => this.shows(held)) : [];
    for (const [its] of released) this.held.delete(its);
    const shown = ifSeen && this.shows(ifSeen);
    if (ifSeen && !shown) this.held.set(key, ifSeen);
    return [shown ? ifSeen.record : asItIs, ...released.map(([, { record }]) => record)];
  }

  private learn({ offeredTools = false, hosts = [] }: Trial): boolean {
    const hasNews = (offeredTools && !this.offeredTools) || hosts.some((host) => !this.hosts.has(host));
    this.offeredTools ||= offeredTools;
    for (const host of hosts) this.hosts.add(host);
    return hasNews;
  }

  private shows({ record, needs }: Held): boolean {
    return (
      (!needs.tools || this.offeredTools || this.withNoTools.has(record.id)) &&
      needs.hosts.every((pattern) => [...this.hosts].some((host) => matchesGlob(pattern, host)))
    );
  }
}
