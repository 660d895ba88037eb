import { distinct } from '../io/json.js';
import type { Stub } from '../schema/stubs.js';
import { totalSpend, type Trial, type TrialResult } from '../schema/trial.js';
import { saved } from './cost.js';
import { type Attempt, isCached, modelCalls, ofAgent, secondsCovered, wasRefused } from './record.js';

// What is kept of a trial's calls once it has ended.

export type CallFigures = Pick<Trial, 'modelCalls' | 'modelSeconds' | 'cached' | 'saved' | 'offeredTools' | 'offered'>;

export const neededModel = (attempts: Attempt[]): boolean =>
  attempts.some((attempt) => wasRefused(attempt, 'not cached'));

/** The figures in the trial's result. A trial that was only graded again keeps what its agent's calls came to, in `before`. */
export function summariseCalls(attempts: Attempt[], before: CallFigures): CallFigures {
  const calls = modelCalls(...attempts);
  const cached = calls.filter(isCached).length;
  const live = calls.length - cached;
  const savings = attempts.flatMap((attempt) => saved(attempt) ?? []);
  const allLive = live + (before.modelCalls?.live ?? 0);
  if (!ofAgent(attempts).length) {
    const allSavings = before.saved ? [before.saved, ...savings] : savings;
    return {
      modelCalls: { live: allLive, cached: cached + (before.modelCalls?.cached ?? 0) },
      modelSeconds: before.modelSeconds,
      offeredTools: before.offeredTools,
      offered: before.offered,
      cached: live ? undefined : before.cached,
      saved: allSavings.length ? totalSpend(allSavings) : undefined,
    };
  }
  const agentCalls = modelCalls(...ofAgent(attempts));
  const waits = agentCalls.map((call) => call.recorded ?? call);
  const offered = distinct(agentCalls.flatMap((call) => call.offered)).sort();
  return {
    modelCalls: { live: allLive, cached },
    modelSeconds: waits.length ? Number(secondsCovered(waits).toFixed(3)) : undefined,
    offeredTools: offered.length > 0,
    offered: agentCalls.length ? offered : undefined,
    cached: (cached > 0 && !live && !neededModel(attempts)) || undefined,
    saved: savings.length ? totalSpend(savings) : undefined,
  };
}

/** What one trial's calls tell of the run as a whole. */
export interface Observation {
  id: string;
  trial: number;
  /** The names of the tools that its requests offered. */
  offered: string[];
  /** It could not be decided without a model, and none may be called. */
  neededModel: boolean;
  /** Whether the agent's calls came through. It is absent if the agent did not run, or may have crashed before its first. */
  sawAgent?: boolean;
  stubsUsed: Stub[];
  /** For a trial that failed, the cache entries of the agent's calls. */
  failedOn?: string[];
}

export function observe(
  attempts: Attempt[],
  { status, reply }: Pick<TrialResult, 'status'> & { reply?: unknown },
): Omit<Observation, 'id' | 'trial'> {
  const agent = ofAgent(attempts);
  const calls = modelCalls(...agent);
  // What an MCP server offers a model of its own is no tool of the agent's.
  const own = agent.flatMap((attempt) => modelCalls(attempt).filter((call) => call.ownClient === attempt.ownClient));
  const seen = calls.length > 0 || neededModel(agent);
  return {
    offered: distinct(own.flatMap(({ offered }) => offered)),
    neededModel: neededModel(attempts),
    stubsUsed: distinct(agent.flatMap((attempt) => attempt.calls).flatMap(({ stub }) => stub ?? [])),
    sawAgent: seen || (agent.length > 0 && reply) ? seen : undefined,
    failedOn: status === 'fail' ? calls.flatMap(({ entry }) => entry?.key ?? []) : undefined,
  };
}
