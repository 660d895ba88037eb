import { pairGraders } from '../../baseline/match.js';
import type { TrialWanted } from '../../gate/next-trials.js';
import { groupBy, own, shortHash } from '../../io/json.js';
import { listed } from '../../io/text.js';
import type { PlannedCase } from '../../schema/case.js';
import type { Results } from '../../schema/results.js';
import type { Suite } from '../../schema/suite.js';
import type { Grade, Trial, TrialRecord } from '../../schema/trial.js';
import { readJournal, readWhole, trialKey, type TrialStore } from '../journal/journal.js';
import { type Redact, redactor } from '../secrets/redact.js';
import { canRegrade, isCurrent, regradeTrial, stampGrading, standingGrades } from '../grade/regrade.js';
import type { Session } from '../session/session.js';
import { redacted } from '../journal/stored-trial.js';
import { findCase, type Source } from './source.js';

export type Regraded = Omit<NonNullable<Results['regraded']>, 'from'>;

const NO_REPLY = 'the run has no reply for it.';

function findObstacle(stored: TrialRecord, item: PlannedCase): string | undefined {
  if (stored.unanswered) return NO_REPLY;
  if (stored.given !== item.given) return 'what the agent is given has changed, so it has to run again.';
  if (isCurrent(stored, item) || canRegrade(stored, item)) return undefined;
  if (!stored.reply) return 'no reply was stored, as with a holdout.';
  const standing = standingGrades(stored, item).map(({ name }) => name);
  const open = item.graders.filter(({ name, judged }) => !judged && !standing.includes(name));
  return `${listed(open.map(({ name }) => `\`${name}\``)) || 'a grader'} would need more than the stored reply: the workspace, the agent, text that was redacted, or a whole conversation.`;
}

/** A grader that is new counts as a flip where it fails. */
function findFlips(before: TrialRecord, after: TrialRecord, item: PlannedCase): Regraded['flips'] {
  // An unnamed grader is named by its place, so one that is inserted takes the name of another.
  const { shared } = pairGraders(before.graders ?? {}, item.graders);
  const nameBefore = (name: string) => shared.get(name) ?? (own(before.graders, name) ? undefined : name);
  return after.grades.flatMap(({ name, pass }) => {
    const from = before.grades.find((grade) => grade.name === nameBefore(name))?.pass ?? null;
    return pass === null || pass === (from ?? true)
      ? []
      : { id: after.id, trial: after.trial, grade: name, from, to: pass };
  });
}

const replyKey = ({ id, trial, reply, diff }: TrialRecord): string => shortHash([id, trial, reply, diff]);

/** The verdicts of today's judges that a folder already holds, by the reply that each is of. */
export async function readPaidGrades(folder: string, cases: Map<string, PlannedCase>): Promise<Map<string, Grade[]>> {
  const paid = new Map<string, Grade[]>();
  for await (const stored of readJournal(folder)) {
    const item = cases.get(stored.id);
    const grades = item && standingGrades(stored, { ...item, graders: item.graders.filter(({ judged }) => judged) });
    if (grades?.length) paid.set(replyKey(stored), grades);
  }
  return paid;
}

interface JournalSettings {
  suite: Suite;
  session: Session;
  cases: PlannedCase[];
  journal: TrialStore;
  paid: Map<string, Grade[]>;
}

const unansweredTrial = ({ id, given }: PlannedCase, trial: number): TrialRecord => ({
  schemaVersion: 1,
  id,
  trial,
  planned: true,
  status: 'error',
  tokens: null,
  cost: null,
  seconds: 0,
  grades: [],
  given,
  unanswered: true,
});

/** Brings each trial in a journal up to today's graders. One that cannot be becomes an error, and keeps its reply. */
export class JournalSource implements Source {
  readonly outdated: TrialWanted[] = [];
  readonly reused = 0;
  private readonly cases: Map<string, PlannedCase>;
  private readonly redact: Redact;
  /** For each trial that was graded again, its grades that changed. */
  private readonly flips = new Map<string, Regraded['flips']>();
  /** For each case that could not be graded again, why. */
  private readonly reasons = new Map<string, string>();

  constructor(private readonly settings: JournalSettings) {
    const { suite, cases, journal } = settings;
    this.cases = new Map(cases.map((item) => [item.id, item]));
    this.redact = redactor(suite);
    const byCase = groupBy(journal.trials, ({ id }) => id);
    for (const item of cases) {
      for (let trial = 1; trial <= item.planned; trial++)
        if (!journal.has({ id: item.id, trial })) this.giveUp(unansweredTrial(item, trial), NO_REPLY);
      for (const { id, trial } of byCase.get(item.id) ?? []) {
        const stored = readWhole(journal, { id, trial });
        const obstacle = findObstacle(stored, item);
        if (obstacle) this.giveUp(stored, obstacle);
        else if (canRegrade(stored, item)) this.outdated.push({ id, trial });
      }
    }
  }

  get trials(): Trial[] {
    return this.settings.journal.trials;
  }

  async produce(wanted: TrialWanted): Promise<Trial> {
    const { suite, session, journal, paid } = this.settings;
    const item = findCase(this.cases, wanted.id);
    const stored = readWhole(journal, wanted);
    if (!canRegrade(stored, item)) throw new Error(`trial ${wanted.trial} of ${wanted.id} cannot be graded again`);
    const outcome = await regradeTrial(suite, item, stored, session.createContext(), paid.get(replyKey(stored)));
    const record = redacted({ ...stored, ...outcome, ...stampGrading(item) }, this.redact);
    const kept = journal.add(record);
    this.flips.set(trialKey(wanted), findFlips(stored, record, item));
    return kept;
  }

  /** Gives up the trials that a stop left outdated, and tells what changed. */
  finish(): Regraded {
    for (const wanted of this.outdated.filter((each) => !this.flips.has(trialKey(each))))
      this.giveUp(
        readWhole(this.settings.journal, wanted),
        'it was stopped first. Run the same command again to go on.',
      );
    return {
      flips: this.outdated.flatMap((each) => this.flips.get(trialKey(each)) ?? []),
      notRedone: Array.from(this.reasons, ([id, reason]) => ({ id, reason })),
    };
  }

  private giveUp(stored: TrialRecord, reason: string): void {
    const standing = standingGrades(stored, findCase(this.cases, stored.id)).map(({ name }) => name);
    const grades = stored.grades.map((grade) =>
      standing.includes(grade.name) ? grade : { name: grade.name, pass: null },
    );
    this.settings.journal.add({ ...stored, status: 'error', error: `not graded again: ${reason}`, grades });
    this.reasons.set(stored.id, reason);
  }
}
