import type { Gateway } from '../../gateway/gateway.js';
import type { TrialCalls } from '../../calls/summary.js';
import type { Spend } from '../../io/errors.js';
import type { Case } from '../../schema/case.js';
import { totalSpend } from '../../schema/trial.js';
import type { Budget } from '../../calls/budget.js';
import type { TrialOutcome } from './run-trial.js';

// The cache must never be the reason for a verdict. These rules decide what a trial leaves in it, and when it is drawn again.

/** Where only judges gave no verdict, their answers are already dropped, and the agent's are sound. */
const onlyJudgesErred = ({ grades, unfaithful }: TrialOutcome, { graders }: Case): boolean =>
  grades.length > 0 &&
  !unfaithful &&
  grades.every(({ name, pass }) => pass !== null || graders.some((grader) => grader.name === name && grader.judged));

const brokeSafety = ({ grades }: TrialOutcome, { graders }: Case): boolean =>
  grades.some(({ name, pass }) => pass === false && graders.some((grader) => grader.name === name && grader.safety));

/** Runs a trial through the gateway. `run` may be called twice, the second time with nothing read from the cache. */
export async function runThroughGateway(
  gateway: Gateway,
  item: Case,
  trial: number,
  budget: Budget,
  run: (calls: TrialCalls, wasted?: Spend) => Promise<TrialOutcome>,
): Promise<TrialOutcome> {
  let calls = gateway.openTrial(item, trial, budget);
  const attempt = async (wasted?: Spend) => {
    const { reply, log, diff, error, unfaithful, grades, ...rest } = await run(calls, wasted).catch(
      (cancel: unknown) => {
        // The calls that a cancelled trial has paid for are sound.
        calls.cache?.commit(false);
        throw cancel;
      },
    );
    const reasons = grades.map((grade) => ({ ...grade, reason: gateway.hideKeys(grade.reason) }));
    return { ...rest, ...gateway.hideKeys({ reply, log, diff, error, unfaithful }), grades: reasons };
  };
  let outcome = await attempt();
  const masked = outcome.status === 'fail' && calls.cache?.usedMaskedPass;
  if (masked && gateway.cacheOnly) {
    gateway.needKey.add(item.id);
    const error =
      'it failed on answers that were cached for other system text, and with `cache: only` it cannot be run live.';
    return { ...outcome, ...calls.summarise(), status: 'error', error, grades: [] };
  }
  if (masked || (calls.refusedAfterHit && !brokeSafety(outcome, item))) {
    const [wasted, first] = [calls.liveSpend, calls.summarise()];
    calls.discard();
    calls.cache?.commit(false);
    calls = gateway.openTrial(item, trial, budget, true);
    outcome = await attempt(wasted);
    outcome.modelCalls = first.modelCalls;
  }
  if (outcome.status === 'error' && !onlyJudgesErred(outcome, item)) calls.discard();
  calls.cache?.commit(outcome.status === 'pass');
  if (outcome.status === 'fail' && calls.cache && trial < (gateway.failures.get(item.id)?.trial ?? Infinity))
    gateway.failures.set(item.id, { trial, keys: calls.cache.keys });
  if (calls.neededModel) gateway.needKey.add(item.id);
  // An agent that crashed may not have got as far as its first call.
  gateway.sawAgent ||= calls.ranAgent && (calls.sawAgent || outcome.reply) ? calls.sawAgent : gateway.sawAgent;
  const summary = calls.summarise();
  const before = outcome.modelCalls;
  return {
    ...outcome,
    ...summary,
    // A trial that was only graded again keeps what its agent's calls came to.
    modelCalls: {
      live: summary.modelCalls.live + (before?.live ?? 0),
      cached: summary.modelCalls.cached + (calls.ranAgent ? 0 : (before?.cached ?? 0)),
    },
    ...(!calls.ranAgent && {
      modelSeconds: outcome.modelSeconds,
      cached: summary.modelCalls.live ? undefined : outcome.cached,
      saved: (outcome.saved ?? summary.saved) && totalSpend([outcome.saved, summary.saved]),
      missed: outcome.missed,
    }),
  };
}
