import { type GateInput, passedMost } from '../../gate/case-history.js';
import { withControl } from '../../gate/control.js';
import { type Decision, type Gate, ungated } from '../../gate/gate.js';
import { missingPlanned, type TrialWanted } from '../../gate/next-trials.js';
import type { JournalSource, Regraded } from '../../run/sources/journal-source.js';
import type { Trial } from '../../schema/trial.js';
import type { AgentRun } from '../open/open-agents.js';
import type { OpenRun } from '../open/opening.js';
import type { FoundControl } from '../plan/control.js';
import type { PlannedRun } from '../plan/plan-run.js';
import { type Chooser, orderFrom, type RunOutcome } from './collect.js';

// The choosers for a single run. For a baseline or a shard, the mode's gate asks for the planned trials and no others.

function askGate(
  { project, selection, applied, mode }: PlannedRun,
  { used }: FoundControl,
  trials: Trial[],
  sampling: GateInput['sampling'],
): ReturnType<Gate> {
  const { cases, unselected, picked } = selection;
  const gate = used ? withControl(mode.gate, used.control) : mode.gate;
  return gate({
    cases,
    trials,
    baseline: applied?.baseline,
    thresholds: project.thresholds,
    unselected,
    picked,
    sampling,
  });
}

/** The gate has to decide when it is told that no more trials can be had. */
function requireDecision(answer: ReturnType<Gate>): Decision {
  if ('more' in answer) throw new Error('the gate asked for trials that cannot be had');
  return answer;
}

const samplingOf = ({ project }: PlannedRun): GateInput['sampling'] => (project.suite.recorded ? 'fixed' : 'open');

/** A case that mostly passed in the baseline gets one more try if errors have left it with no graded trial. */
function findSecondTries({ project, selection, applied, mode }: PlannedRun, trials: Trial[]): TrialWanted[] {
  if (!mode.compares || project.suite.recorded) return [];
  const passed = new Set(applied?.baseline?.cases.filter(passedMost).map(({ id }) => id));
  const graded = new Set(trials.filter(({ status }) => status !== 'error').map(({ id }) => id));
  return selection.cases.filter(({ id }) => passed.has(id) && !graded.has(id)).map(({ id }) => ({ id, trial: 1 }));
}

/** Asks for the planned trials, the second tries, and then whatever else the gate wants. */
export function chooseByGate(run: AgentRun, fetching: Promise<FoundControl>): Chooser<RunOutcome> {
  const { source, session, selection } = run;
  const planned = new Map(selection.cases.map((item) => [item.id, item.planned]));
  let hadSecondTries = false;
  return async (stopped) => {
    const { trials } = source;
    if (!stopped && !hadSecondTries && !missingPlanned({ cases: selection.cases, trials }).length) {
      hadSecondTries = true;
      const more = findSecondTries(run, trials);
      if (more.length) return { more: orderFrom(source, more) };
    }
    // The first trials are the same with any control, so they do not wait for it.
    const answer = askGate(run, trials.length ? await fetching : { notes: [] }, trials, samplingOf(run));
    const cutShort = 'more' in answer;
    if (cutShort && !stopped) {
      const confirming = answer.more.every(({ id, trial }) => trial > (planned.get(id) ?? 0));
      return { more: orderFrom(source, answer.more), confirming };
    }
    const control = await fetching;
    const decision = cutShort ? requireDecision(askGate(run, control, source.allTrials, 'stopped')) : answer;
    // A control gathers its further trials only as far as the budget goes, and has its verdict by then.
    const unfinished = cutShort && (!decision.extended || decision.findings.some(({ rule }) => rule === 'interrupted'));
    const findings = session.stopper.findings(unfinished);
    const complete = !unfinished && !session.stopper.halted.aborted;
    return { outcome: { decision, findings, complete, reused: source.reused, control } };
  };
}

/** The outcome of a run that the change under test does not touch. */
export const skipTrials = ({ project: { thresholds } }: PlannedRun): RunOutcome => ({
  decision: ungated({ cases: [], trials: [], thresholds, sampling: 'stopped' }),
  findings: [],
  complete: false,
  reused: 0,
});

export interface RegradeOutcome extends RunOutcome {
  regraded: Regraded;
  /** The gate would have asked the agent for more trials. */
  wantsMore: boolean;
}

/** The gate may want trials that only the agent could give. What it has proved without them stands. */
export function decideOnStored(run: OpenRun<JournalSource>, control: FoundControl): RegradeOutcome {
  const { source, session, head } = run;
  const regraded = source.finish();
  const ask = (sampling: GateInput['sampling']) => askGate(run, control, source.trials, sampling);
  const decideWithoutMore = (): Decision => {
    const stopped = requireDecision(ask('stopped'));
    const decision = stopped.findings.some(({ level }) => level === 'fail') ? stopped : requireDecision(ask('fixed'));
    return { ...decision, findings: decision.findings.filter(({ rule }) => rule !== 'interrupted') };
  };
  const answer = ask(samplingOf(run));
  const wantsMore = 'more' in answer;
  const leftOut = regraded.notRedone.length > 0;
  return {
    decision: wantsMore ? decideWithoutMore() : answer,
    findings: session.stopper.findings(leftOut),
    complete: !head.cutShort && !leftOut && !session.stopper.halted.aborted,
    reused: source.reused,
    control,
    regraded,
    wantsMore,
  };
}
