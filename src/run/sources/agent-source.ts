import type { TrialWanted } from '../../gate/next-trials.js';
import type { Rewriter } from '../../gateway/steps/rewrite.js';
import type { PlannedCase } from '../../schema/case.js';
import type { Trial, TrialOutcome, TrialRecord } from '../../schema/trial.js';
import { canRegrade, isCurrent, stampGrading } from '../grade/regrade.js';
import { readWhole, trialKey, type TrialStore } from '../journal/journal.js';
import { settled } from '../journal/resume.js';
import { redacted, withheld } from '../journal/stored-trial.js';
import { type Redact, redactor } from '../secrets/redact.js';
import { produceTrial, type TrialSetting } from '../trial/produce-trial.js';
import { CircuitBreaker } from './circuit-breaker.js';
import { RunEvidence } from './run-evidence.js';
import { findCase, type Source } from './source.js';

interface AgentSettings extends TrialSetting {
  cases: PlannedCase[];
  /** It already holds the trials of the runs that are being resumed. */
  journal: TrialStore;
  /** The cases whose content must reach no output. */
  hidden: Set<string>;
  /** The cases that the baseline shows to be answered with no tool on offer. */
  withNoTools: Set<string>;
  /** The agent has already answered in this run, so crashes do not tell of a broken setup. */
  proven?: boolean;
  /** Trials of another source, which have shown what comes through the gateway. */
  witnesses?: Trial[];
  /** Changes what the model is asked in all of its trials. */
  experiment?: Rewriter[];
}

const byKey = (trials: Trial[]) => new Map(trials.map((trial) => [trialKey(trial), trial]));

/** Asks the agent, unless a resumed run has already paid for the reply. */
export class AgentSource implements Source {
  readonly outdated: TrialWanted[];
  readonly reused: number;
  private readonly cases: Map<string, PlannedCase>;
  /** The resumed trials that today's graders graded, errors included. */
  private readonly carried: Map<string, Trial>;
  private readonly counted: Map<string, Trial>;
  private readonly breaker: CircuitBreaker;
  private readonly evidence: RunEvidence;
  private readonly redact: Redact;

  constructor(private readonly settings: AgentSettings) {
    const { suite, cases, journal, session } = settings;
    this.cases = new Map(cases.map((item) => [item.id, item]));
    this.redact = redactor(suite);
    const earlier = journal.trials.map((trial) => {
      const item = findCase(this.cases, trial.id);
      const stored = readWhole(journal, trial);
      return { trial, current: isCurrent(stored, item), regradable: canRegrade(stored, item) };
    });
    // A verdict by other graders counts for nothing, even if the run stops before it is redone.
    const current = earlier.filter((each) => each.current).map(({ trial }) => trial);
    const stale = earlier.length - current.length;
    const regradable = earlier.filter((each) => each.regradable);
    this.carried = byKey(current);
    this.counted = byKey(settled(current, stale > 0));
    // A trial that today's graders left as an error waits until it is asked for.
    this.outdated = regradable
      .filter((each) => !each.current || each.trial.status !== 'error')
      .map(({ trial }) => trial);
    this.reused = this.counted.size + stale;
    this.breaker = new CircuitBreaker(
      settings.proven || this.reused > 0 || regradable.length > 0 || Boolean(suite.recorded),
    );
    this.evidence = new RunEvidence(settings.withNoTools, [...current, ...(settings.witnesses ?? [])]);
    session.budget.carry(journal.trials, this.trials);
  }

  get trials(): Trial[] {
    return [...this.counted.values()];
  }

  /** With the resumed errors that were not tried again, for a run that has had to stop. */
  get allTrials(): Trial[] {
    return [...new Map([...this.carried, ...this.counted]).values()];
  }

  async produce({ id, trial }: TrialWanted): Promise<Trial> {
    const { session, gateway, journal, experiment } = this.settings;
    const item = findCase(this.cases, id);
    const hidden = this.settings.hidden.has(id);
    const stored = journal.has({ id, trial }) ? readWhole(journal, { id, trial }) : undefined;
    const outcome = await produceTrial(this.settings, { item, trial, stored, hidden, experiment });
    const planned = trial <= item.planned;
    const toRecord = (graded: TrialOutcome) => {
      const record: TrialRecord = { ...graded, schemaVersion: 1, id, trial, planned, ...stampGrading(item) };
      return redacted(hidden ? withheld(record) : record, this.redact);
    };
    const asItIs = toRecord(outcome);
    const ifSeen = outcome.ifSeen && {
      record: toRecord({ ...outcome, ...outcome.ifSeen }),
      needs: outcome.ifSeen.needs,
    };
    const [own = asItIs, ...released] = this.evidence.settle(trialKey(asItIs), asItIs, ifSeen);
    const kept = journal.add(own);
    for (const each of [kept, ...released.map((record) => journal.add(record))]) this.counted.set(trialKey(each), each);
    // With only the cache, nothing is paid for, and every case that needs a key should be named.
    const broken = !gateway?.cacheOnly && this.breaker.note(ifSeen?.record ?? kept, item);
    if (broken) session.stopper.stop(broken);
    return kept;
  }
}
