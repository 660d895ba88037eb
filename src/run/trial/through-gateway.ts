import { brokeSafety, type EndedTrial, findReasonToRunLive, mayKeepTrial } from '../../cache/keep.js';
import { liveSpend } from '../../calls/cost.js';
import { findServiceOutage } from '../../calls/failures.js';
import { ofAgent } from '../../calls/record.js';
import { type CallFigures, observe, summariseCalls } from '../../calls/summary.js';
import type { Gateway } from '../../gateway/gateway.js';
import { reachedHosts } from '../../gateway/hosts/watched.js';
import type { Rewriter } from '../../gateway/steps/rewrite.js';
import { CallError, type Spend } from '../../io/errors.js';
import { distinct } from '../../io/json.js';
import { listed } from '../../io/text.js';
import type { PlannedCase } from '../../schema/case.js';
import { totalSpend, type TrialOutcome } from '../../schema/trial.js';
import type { Session, TrialContext } from '../session/session.js';

function hideKeys<Outcome extends Pick<TrialOutcome, 'grades'> & Partial<TrialOutcome>>(
  gateway: Gateway,
  outcome: Outcome,
): Outcome {
  const { reply, log, diff, error, unfaithful } = outcome;
  const texts = Object.entries({ reply, log, diff, error, unfaithful }).filter(([key]) => key in outcome);
  return {
    ...outcome,
    ...gateway.hideKeys(Object.fromEntries(texts)),
    grades: outcome.grades.map((grade) => ({ ...grade, reason: gateway.hideKeys(grade.reason) })),
    ifSeen: outcome.ifSeen && hideKeys(gateway, outcome.ifSeen),
  };
}

const asError = (outcome: TrialOutcome, error: string): TrialOutcome => ({
  ...outcome,
  status: 'error',
  error,
  grades: [],
  ifSeen: undefined,
});

/**
 * Runs a trial through the gateway, and does with its answers what `cache/keep.ts` decides. `run` is called again, with
 * what the trial has cost so far, if it has to be run live, failed during a service's outage or injected nothing.
 */
export async function runThroughGateway(
  gateway: Gateway,
  session: Session,
  {
    item,
    trial,
    stored,
    experiment,
  }: { item: PlannedCase; trial: number; stored?: CallFigures; experiment?: Rewriter[] },
  run: (context: TrialContext, wasted?: Spend) => Promise<TrialOutcome>,
): Promise<TrialOutcome> {
  let earlier: { spend: Spend; outcome: TrialOutcome } | undefined;

  async function runOnce(live: boolean): Promise<TrialOutcome> {
    const context = session.createContext(gateway.openTrial(item, trial, live, experiment));
    const { attempts, gateway: { cache } = {} } = context;
    const ran = await run(context, earlier?.spend);
    const partial = context.partial.some(({ reply }) => reply === ran.reply);
    const ended: EndedTrial = { ...ran, ...ran.ifSeen, attempts, partial };
    const hosts = reachedHosts(attempts);
    const outcome = {
      ...hideKeys(gateway, ran),
      ...summariseCalls(attempts, earlier?.outcome ?? stored ?? ran),
      ...(ofAgent(attempts).length > 0 && {
        missed: cache?.missed ?? earlier?.outcome.missed,
        masked: cache?.masked,
        hosts: hosts.length ? hosts : undefined,
      }),
    };
    earlier = { spend: totalSpend([earlier?.spend, liveSpend(...attempts)]), outcome };
    const seen = { id: item.id, trial, ...observe(attempts, ended) };
    const reason = live ? undefined : findReasonToRunLive(ended, item);
    if (reason && !gateway.cacheOnly) return runOnce(true);
    const outage = ended.status === 'fail' && !brokeSafety(ended, item) ? findServiceOutage(attempts) : undefined;
    if (!experiment)
      gateway.observations.push(
        (reason ?? outage) ? { ...seen, neededModel: Boolean(reason), failedOn: undefined } : seen,
      );
    if (reason) return asError(outcome, `${reason}, and with \`cache: only\` it cannot be run live.`);
    if (outage) throw new CallError('transient', `it failed while a service was down: ${outage.message}`);
    if (item.inject && ended.status === 'pass' && !ran.reply?.injected?.length) {
      // The same answers would leave the tool uncalled again.
      cache?.drop();
      const tools = listed(distinct(item.inject.map(({ tool }) => `\`${tool}\``)));
      throw new CallError(
        'transient',
        `nothing was injected, because no model was sent a matching result of ${tools}.`,
        { retryAfter: 0 },
      );
    }
    if (!mayKeepTrial(ended, item)) cache?.drop();
    if (ended.status === 'pass') cache?.markPassed();
    return outcome;
  }

  try {
    return await session.retrier.repeat(() => runOnce(false));
  } catch (error) {
    if (!(error instanceof CallError) || !earlier) throw error;
    return asError(earlier.outcome, error.message);
  }
}
