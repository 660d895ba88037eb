import type { OpenAgent } from '../agents/open-agent.js';
import { passedMost } from '../gate/case-history.js';
import { type Decision, ungated } from '../gate/gate.js';
import { checkGraders } from '../graders/check-graders.js';
import type { Journal } from '../run/journal.js';
import { redactor } from '../run/redact.js';
import { type Progress, Runner } from '../run/runner.js';
import { openSession } from '../run/session.js';
import type { Baseline } from '../schema/baseline.js';
import type { Finding } from '../schema/results.js';
import type { JournalHead } from '../schema/trial.js';
import type { Mode } from './mode.js';
import { openJournal } from './open-journal.js';
import { isHidden, type RunOptions } from './options.js';
import type { Project } from './project.js';
import type { Selection } from './select-trials.js';

export interface Watcher {
  /** Aborted to cancel the run. */
  signal: AbortSignal;
  progress?: (progress: Progress) => void;
  /** Told what cannot wait for the report. */
  say?: (text: string) => void;
}

export interface RunOutcome {
  decision: Decision;
  /** What the run itself has to report: the budget, an interrupt. */
  findings: Finding[];
  complete: boolean;
  /** How many trials came from an earlier run. */
  reused: number;
  journal?: Journal;
}

/** Runs the trials that the mode's gate asks for. All that can be found wrong without a paid call is found before the journal is touched. */
export async function runTrials(
  { suite, thresholds }: Project,
  { cases, unselected, picked, caps }: Selection,
  { agent, baseline, head }: { agent: OpenAgent; baseline?: Baseline; head: JournalHead },
  options: RunOptions,
  mode: Mode,
  { signal, progress, say }: Watcher,
): Promise<RunOutcome> {
  const concurrency = options.concurrency ?? suite.settings.concurrency;
  const session = openSession(suite, signal, caps, concurrency);
  try {
    await checkGraders(
      cases.flatMap(({ graders }) => graders),
      suite,
      session.createContext(),
    );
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
      cases,
      concurrency,
      journal,
      redact,
      hidden,
      secondTry,
      progress,
    });
    const { decision, cutShort } = await runner.run((trials, stopped) => {
      const sampling = stopped ? 'stopped' : suite.recorded ? 'fixed' : 'open';
      return mode.gate({ cases, trials, baseline, thresholds, unselected, picked, sampling });
    });
    return {
      decision,
      findings: session.stopper.findings(cutShort),
      complete: !cutShort && !session.stopper.halted.aborted,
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
