import { type EndedTrial, findReasonToRunLive, mayKeepTrial } from '../../cache/keep.js';
import { liveSpend } from '../../calls/cost.js';
import { ofAgent } from '../../calls/record.js';
import { observe, summariseCalls } from '../../calls/summary.js';
import type { Gateway } from '../../gateway/gateway.js';
import type { Spend } from '../../io/errors.js';
import type { PlannedCase } from '../../schema/case.js';
import type { TrialOutcome } from '../../schema/trial.js';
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
    ifNoneOffered: outcome.ifNoneOffered && hideKeys(gateway, outcome.ifNoneOffered),
  };
}

/**
 * Runs a trial through the gateway, and does with its answers what `cache/keep.ts` decides. `run` is called a second
 * time, with what the first cost, if the trial has to be run again live.
 */
export async function runThroughGateway(
  gateway: Gateway,
  session: Session,
  { item, trial }: { item: PlannedCase; trial: number },
  run: (context: TrialContext, wasted?: Spend) => Promise<TrialOutcome>,
): Promise<TrialOutcome> {
  async function runOnce(first?: { spend: Spend; outcome: TrialOutcome }): Promise<TrialOutcome> {
    const context = session.createContext(gateway.openTrial(item, trial, first !== undefined));
    const { attempts, gateway: { cache } = {} } = context;
    const ran = await run(context, first?.spend);
    const partial = context.partial.some(({ reply }) => reply === ran.reply);
    const ended: EndedTrial = { ...ran, ...ran.ifNoneOffered, attempts, partial };
    const outcome = {
      ...hideKeys(gateway, ran),
      ...summariseCalls(attempts, first?.outcome ?? ran),
      ...(ofAgent(attempts).length > 0 && { missed: cache?.missed ?? first?.outcome.missed, masked: cache?.masked }),
    };
    const seen = { id: item.id, trial, ...observe(attempts, ended) };
    const reason = first ? undefined : findReasonToRunLive(ended, item);
    if (reason && gateway.cacheOnly) {
      gateway.observations.push({ ...seen, neededModel: true, failedOn: undefined });
      const error = `${reason}, and with \`cache: only\` it cannot be run live.`;
      return { ...outcome, status: 'error', error, grades: [], ifNoneOffered: undefined };
    }
    if (reason) return runOnce({ spend: liveSpend(...attempts), outcome });
    if (!mayKeepTrial(ended, item)) cache?.drop();
    if (ended.status === 'pass') cache?.markPassed();
    gateway.observations.push(seen);
    return outcome;
  }
  return runOnce();
}
