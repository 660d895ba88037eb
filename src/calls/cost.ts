import type { Spend } from '../io/errors.js';
import { lessSaved, totalSpend, type Trial } from '../schema/trial.js';
import { type Attempt, type CallRecord, isCached, modelCalls } from './record.js';

// What a call costs. A trial's figures count its cached calls as they were when live, and the budget only what was paid.

/** Unknown is not zero: one response without a count leaves the whole unknown. */
export const spendOf = (calls: CallRecord[]): Spend =>
  calls.some(({ tokens }) => tokens === null) ? { tokens: null, cost: null } : totalSpend(calls);

export const liveSpend = (...attempts: Attempt[]): Spend =>
  totalSpend(modelCalls(...attempts).filter((call) => !isCached(call)));

/** What an attempt adds to its trial's figures: what it reported, or else what the gateway saw it pay. */
const counted = (attempt: Attempt): Spend | undefined =>
  attempt.reported ?? (modelCalls(attempt).length ? liveSpend(attempt) : undefined);

/** The part of what an attempt reported that the cache answered. */
export function saved(attempt: Attempt): Spend | undefined {
  const { reported } = attempt;
  const calls = modelCalls(attempt);
  const cached = calls.filter(isCached);
  if (!reported || !cached.length) return undefined;
  const seen = spendOf(cached);
  const share =
    seen.tokens !== null && reported.tokens ? Math.min(1, seen.tokens / reported.tokens) : cached.length / calls.length;
  const pricedHere = reported.cost === spendOf(calls).cost;
  return {
    tokens: reported.tokens === null ? null : Math.round(reported.tokens * share),
    cost: pricedHere ? seen.cost : reported.cost === null ? null : reported.cost * share,
  };
}

/** What an attempt costs the budget. An agent may report more than the gateway saw, from calls that went round it. */
export function paid(attempt: Attempt): Spend {
  const live = liveSpend(attempt);
  if (!attempt.reported) return live;
  const own = lessSaved(attempt.reported, saved(attempt));
  const larger = (kind: keyof Spend) => (live[kind] ? Math.max(live[kind], own[kind] ?? 0) : own[kind]);
  return { tokens: larger('tokens'), cost: larger('cost') };
}

/** What a trial of an earlier run costs the budget of the run that resumes it. */
export const paidEarlier = ({ tokens, cost, overhead, saved: part }: Trial): (Spend | undefined)[] => [
  lessSaved({ tokens, cost }, part),
  overhead,
];

/** All that one trial has asked for. */
export interface Ledger {
  attempts: Attempt[];
  /** What was spent on the trial before these attempts, as by the run that is being resumed. */
  carried: Spend[];
}

/** What a trial spent besides the attempts that gave its graded reply. */
export function findOverhead({ attempts, carried }: Ledger, graded: Attempt[] = []): Spend | undefined {
  const others = attempts.filter((attempt) => !graded.includes(attempt)).flatMap((attempt) => counted(attempt) ?? []);
  return carried.length + others.length ? totalSpend([...carried, ...others]) : undefined;
}
