import { type EndedTrial, findReasonToRunLive, mayKeepTrial } from '../../cache/keep.js';
import { liveSpend } from '../../calls/cost.js';
import { ofAgent } from '../../calls/record.js';
import { observe, summariseCalls } from '../../calls/summary.js';
import type { Gateway } from '../../gateway/gateway.js';
import type { Spend } from '../../io/errors.js';
import type { Case } from '../../schema/case.js';
import type { Session, TrialContext } from '../session/session.js';
import type { TrialOutcome } from './run-trial.js';

const MASKED_AND_NO_MODEL =
  'it failed on answers that were cached for other system text, and with `cache: only` it cannot be run live.';

function hideKeys(gateway: Gateway, outcome: TrialOutcome): TrialOutcome {
  const { reply, log, diff, error, unfaithful } = outcome;
  const grades = outcome.grades.map((grade) => ({ ...grade, reason: gateway.hideKeys(grade.reason) }));
  return { ...outcome, ...gateway.hideKeys({ reply, log, diff, error, unfaithful }), grades };
}

/**
 * Runs a trial through the gateway, and does with its answers what `cache/keep.ts` decides. `run` is called a second
 * time, with what the first cost, if the trial has to be run again live.
 */
export async function runThroughGateway(
  gateway: Gateway,
  session: Session,
  { item, trial }: { item: Case; trial: number },
  run: (context: TrialContext, wasted?: Spend) => Promise<TrialOutcome>,
): Promise<TrialOutcome> {
  async function runOnce(wasted?: { spend: Spend; figures: TrialOutcome }): Promise<TrialOutcome> {
    const context = session.createContext(gateway.openTrial(item, trial, wasted !== undefined));
    const { attempts, gateway: { cache } = {} } = context;
    const ran = await run(context, wasted?.spend).catch((cancel: unknown) => {
      // The answers that a cancelled trial has paid for are valid.
      cache?.commit(false);
      throw cancel;
    });
    const ended: EndedTrial = { ...ran, attempts, partial: context.partial.some(({ reply }) => reply === ran.reply) };
    const outcome = {
      ...hideKeys(gateway, ran),
      ...summariseCalls(attempts, wasted?.figures ?? ran),
      missed: ofAgent(attempts).length ? cache?.missed : ran.missed,
    };
    const seen = { id: item.id, trial, ...observe(attempts, ran) };
    const reason = findReasonToRunLive(ended, item);
    if (reason && gateway.cacheOnly) {
      gateway.observations.push({ ...seen, neededModel: true, failedOn: undefined });
      return { ...outcome, status: 'error', error: MASKED_AND_NO_MODEL, grades: [] };
    }
    if (reason ?? !mayKeepTrial(ended, item)) cache?.drop();
    cache?.commit(ran.status === 'pass');
    if (reason) return runOnce({ spend: liveSpend(...attempts), figures: outcome });
    gateway.observations.push(seen);
    return outcome;
  }
  return runOnce();
}
