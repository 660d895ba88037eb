import type { OpenAgent } from '../agents/open-agent.js';
import { gate, plannedOnly } from '../gate/gate.js';
import { shownPath } from '../records/errors.js';
import type { Finding } from '../records/results.js';
import { count, shellWord } from '../records/text.js';
import type { Trial, WholeTrial } from '../records/trial.js';
import { Budget } from '../run/budget.js';
import { Grading } from '../run/grading.js';
import { Journal, setAside } from '../run/journal.js';
import type { Redact } from '../run/redact.js';
import { carryOver, checkResumable } from '../run/resume.js';
import { type Progress, Runner } from '../run/runner.js';
import { redacted, withheld } from '../run/stored-trial.js';
import type { Plan } from './plan.js';
import { type Ending, isHidden } from './results.js';

export interface Watcher {
  /** Aborted to cancel the run. */
  signal: AbortSignal;
  progress?: (progress: Progress) => void;
  /** Told what cannot wait for the report. */
  say?: (text: string) => void;
}

const mixed: Finding = {
  rule: 'config',
  level: 'warn',
  subject: 'resume',
  message:
    'Files have changed since the reused trials ran, so this run mixes two versions of the agent. Run without `--resume` to test the present one alone.',
};

async function openJournal({ options, head, cases }: Plan, { say }: Watcher): Promise<Journal> {
  const { out, resume = [] } = options;
  const aside = resume.some((folder) => shownPath(folder) === shownPath(out)) ? undefined : setAside(out);
  if (aside) {
    const command = `agent-evals ${options.command} ${shellWord(options.suite)} --resume ${shellWord(shownPath(aside))}`;
    say?.(`The last run here did not finish, and its trials were moved aside. To go on with it: ${command}`);
  }
  const journal = new Journal(out, head);
  const byId = new Map(cases.map((item) => [item.id, item]));
  await carryOver(resume, journal, (trial) => {
    const item = byId.get(trial.id);
    // A baseline holds planned trials only: extra ones were run because of how the first went.
    if (!item || (options.command === 'baseline' && !trial.planned)) return undefined;
    return { ...(isHidden(item, options) ? withheld(trial) : trial), planned: trial.trial <= item.planned };
  });
  journal.begin();
  return journal;
}

/** Runs a plan's trials. Everything that can be found wrong without a paid call is found before the journal is touched. */
export async function execute(
  plan: Plan,
  agent: OpenAgent,
  watcher: Watcher,
  redact: Redact,
): Promise<Ending & { journal: Journal }> {
  const { suite, options, cases, thresholds, comparison, unselected } = plan;
  const concurrency = options.concurrency ?? suite.settings.concurrency;
  const grading = new Grading(suite, new Budget(plan.caps), watcher.signal, concurrency);
  try {
    await grading.check(cases.flatMap(({ graders }) => graders));
    const edited = (options.resume ?? []).filter((folder) => checkResumable(folder, plan.head));
    const journal = await openJournal(plan, watcher);
    const hidden = new Set(cases.filter((item) => isHidden(item, options)).map(({ id }) => id));
    const store = (trial: WholeTrial) => redacted(hidden.has(trial.id) ? withheld(trial) : trial, redact);
    const runner = new Runner({
      suite,
      agent,
      grading,
      cases,
      concurrency,
      journal,
      store,
      progress: watcher.progress,
    });
    if (runner.reused)
      plan.notes.push(
        `${count(runner.reused, 'finished trial')} reused from an earlier attempt or a shard, and not paid for again.`,
      );
    const rules = options.command === 'run' && !options.shard ? gate : plannedOnly;
    const picked = plan.head.selection.cases !== undefined;
    const decide = (trials: Trial[], stopped: boolean) =>
      rules({
        cases,
        trials,
        baseline: comparison.baseline,
        thresholds,
        unselected,
        picked,
        supply: stopped ? 'stopped' : suite.recorded ? 'fixed' : 'open',
      });
    const { decision, cutShort } = await runner.run(decide);
    const findings = [...grading.stopFindings(cutShort), ...(edited.length && runner.reused ? [mixed] : [])];
    return {
      decision,
      findings,
      cutShort: cutShort || watcher.signal.aborted || grading.stoppedBy !== undefined,
      reused: runner.reused,
      journal,
    };
  } finally {
    grading.close();
  }
}
