import type { OpenAgent } from '../../agents/open-agent.js';
import type { Gateway } from '../../gateway/gateway.js';
import type { Rewriter } from '../../gateway/steps/rewrite.js';
import type { Spend } from '../../io/errors.js';
import { type PlannedCase, WITHHELD } from '../../schema/case.js';
import type { Suite } from '../../schema/suite.js';
import { sumSpend, type TrialOutcome, type TrialRecord } from '../../schema/trial.js';
import { awaitsReview, canRegrade, regradeTrial } from '../grade/regrade.js';
import type { Session, TrialContext } from '../session/session.js';
import { runTrial } from './run-trial.js';
import { runThroughGateway } from './through-gateway.js';

export interface TrialSetting {
  suite: Suite;
  agent: OpenAgent;
  session: Session;
  gateway?: Gateway;
}

export interface TrialOrder {
  item: PlannedCase;
  trial: number;
  /** What the journal already has of this trial. */
  stored?: TrialRecord;
  /** The case's content must reach no output. */
  hidden: boolean;
  /** Changes what the model is asked. Such a trial tells nothing of the agent as it is. */
  experiment?: Rewriter[];
}

/** Grades the stored reply again where that is enough, and otherwise asks the agent. */
export function produceTrial(
  { suite, agent, session, gateway }: TrialSetting,
  { item, trial, stored, hidden, experiment }: TrialOrder,
): Promise<TrialOutcome> {
  const stopUnseen = () => {
    session.stopper.stop(
      `${item.id} met a failure that every trial would, such as a refused key. Its message is ${WITHHELD}.`,
    );
  };
  const produce = (shared: TrialContext, wastedNow?: Spend) => {
    const context = hidden ? { ...shared, stop: stopUnseen } : shared;
    if (stored && canRegrade(stored, item)) return regradeTrial(suite, item, stored, context);
    const unreviewed = stored && !wastedNow && awaitsReview(stored, item) ? stored : undefined;
    for (const wasted of [unreviewed ? unreviewed.overhead : stored && sumSpend([stored]), wastedNow])
      if (wasted && (wasted.tokens ?? wasted.cost) !== null) context.carried.push(wasted);
    return runTrial(suite, agent, item, trial, context, unreviewed);
  };
  return gateway
    ? runThroughGateway(gateway, session, { item, trial, stored, experiment }, produce)
    : produce(session.createContext());
}
