import type { OpenAgent } from '../../agents/open-agent.js';
import { passedMost } from '../../gate/case-history.js';
import { type Control, withControl } from '../../gate/control.js';
import { type Decision, ungated } from '../../gate/gate.js';
import type { Gateway } from '../../gateway/gateway.js';
import { checkGraders } from '../../graders/check-graders.js';
import { requireKey } from '../../models/keys.js';
import type { TrialStore } from '../../run/journal/journal.js';
import { redactor } from '../../run/secrets/redact.js';
import { type Progress, Runner } from '../../run/sources/agent-source.js';
import { openSession, type Session } from '../../run/session/session.js';
import { requireSimulatorModel } from '../../run/user/simulated-user.js';
import type { Baseline } from '../../schema/baseline.js';
import type { Case } from '../../schema/case.js';
import type { Finding } from '../../schema/results.js';
import type { Suite } from '../../schema/suite.js';
import type { JournalHead, Trial } from '../../schema/trial.js';
import { reportOnGateway } from '../conclude/gateway-findings.js';
import type { Mode } from '../plan/mode.js';
import { openJournal } from '../open/open-journal.js';
import { isHidden, type RunOptions } from '../plan/options.js';
import type { Project } from '../plan/project.js';
import type { Selection } from '../plan/select-trials.js';

export interface Watcher {
  /** Aborted to cancel the run. */
  signal: AbortSignal;
  progress?: (progress: Progress) => void;
  onTrial?: (trial: Trial) => void;
  /** Told what cannot wait for the report. */
  say?: (text: string) => void;
}

export interface RunOutcome {
  decision: Decision;
  /** What the run itself has to report: the budget, an interrupt. */
  findings: Finding[];
  notes?: string[];
  complete: boolean;
  /** How many trials came from an earlier run. */
  reused: number;
  journal?: TrialStore;
}

/** Finds all that can be found wrong without a paid call, before the journal is touched. */
export async function checkBeforePaying(
  suite: Suite,
  cases: Case[],
  session: Session,
  gateway?: Gateway,
): Promise<void> {
  const needsKeys = !gateway?.cacheOnly;
  await checkGraders(
    cases.flatMap(({ graders }) => graders),
    suite,
    session.createContext(),
    needsKeys,
  );
  const simulator = !suite.recorded && cases.some(({ simulatedUser }) => simulatedUser) && requireSimulatorModel(suite);
  if (simulator && needsKeys) requireKey(simulator, 'the simulated user', suite.source.at(['simulatedUser']));
}

/** Runs the trials that the mode's gate asks for. */
export async function runTrials(
  { suite, thresholds }: Project,
  { cases, unselected, picked, caps }: Selection,
  {
    agent,
    gateway,
    baseline,
    control,
    head,
  }: {
    agent: OpenAgent;
    gateway?: Gateway;
    baseline?: Baseline;
    control: Promise<Control | undefined>;
    head: JournalHead;
  },
  options: RunOptions,
  mode: Mode,
  { signal, progress, onTrial, say }: Watcher,
): Promise<RunOutcome> {
  const concurrency = options.concurrency ?? suite.settings.concurrency;
  const session = openSession(suite, signal, caps, concurrency);
  if (gateway) gateway.server.meter = session.budget;
  try {
    await checkBeforePaying(suite, cases, session, gateway);
    const journal = await openJournal(head, suite, cases, options, mode, say);

    const hidden = new Set(cases.filter((item) => isHidden(item, options)).map(({ id }) => id));
    const passed = new Set(baseline?.cases.filter(passedMost).map(({ id }) => id));
    const secondTry = new Set(
      mode.compares && !suite.recorded ? cases.map(({ id }) => id).filter((id) => passed.has(id)) : [],
    );
    const redact = redactor(suite);
    const runner = new Runner({
      suite,
      agent,
      session,
      gateway,
      cases,
      concurrency,
      journal,
      redact,
      hidden,
      secondTry,
      progress,
      onTrial,
    });
    const { decision, cutShort } = await runner.run(async (trials, stopped) => {
      // The first trials are the same with any control, so they do not wait for it.
      const arrived = (trials.length > 0 || stopped) && (await control);
      const gate = arrived ? withControl(mode.gate, arrived) : mode.gate;
      const sampling = stopped ? 'stopped' : suite.recorded ? 'fixed' : 'open';
      return gate({ cases, trials, baseline, thresholds, unselected, picked, sampling });
    });
    // A control gathers its further trials only as far as the budget goes, and has its verdict by then.
    const unfinished = cutShort && (!decision.extended || decision.findings.some(({ rule }) => rule === 'interrupted'));
    const seen = gateway && reportOnGateway(gateway, suite, cases);
    return {
      decision,
      findings: [...session.stopper.findings(unfinished), ...(seen?.findings ?? [])],
      notes: seen?.notes,
      complete: !unfinished && !session.stopper.halted.aborted,
      reused: runner.reused,
      journal,
    };
  } finally {
    session.close();
  }
}

export const skipTrials = ({ thresholds }: Project): RunOutcome => ({
  decision: ungated({ cases: [], trials: [], thresholds, sampling: 'stopped' }),
  findings: [],
  complete: false,
  reused: 0,
});
