import { groupBy, shortHash } from '../../io/json.js';
import { listed } from '../../io/text.js';
import type { PlannedCase } from '../../schema/case.js';
import type { Results } from '../../schema/results.js';
import type { Suite } from '../../schema/suite.js';
import type { Grade, TrialRecord } from '../../schema/trial.js';
import { readJournal, trialKey, type TrialStore } from '../journal/journal.js';
import { runInLanes } from '../session/lanes.js';
import { redactor } from '../secrets/redact.js';
import { canRegrade, isCurrent, regradeTrial, stampGrading, standingGrades } from '../grade/regrade.js';
import type { Session } from '../session/session.js';
import { redacted } from '../journal/stored-trial.js';

type Regraded = Omit<NonNullable<Results['regraded']>, 'from'>;

const NO_REPLY = 'the run has no reply for it.';

function findObstacle(stored: TrialRecord, item: PlannedCase): string | undefined {
  if (stored.error?.endsWith(NO_REPLY)) return NO_REPLY;
  if (stored.given !== item.given) return 'what the agent is given has changed, so it has to run again.';
  if (isCurrent(stored, item) || canRegrade(stored, item)) return undefined;
  if (!stored.reply) return 'no reply was stored, as with a holdout.';
  const standing = standingGrades(stored, item).map(({ name }) => name);
  const open = item.graders.filter(({ name, judged }) => !judged && !standing.includes(name));
  return `${listed(open.map(({ name }) => `\`${name}\``)) || 'a grader'} would need more than the stored reply: the workspace, the agent, text that was redacted, or a whole conversation.`;
}

/** A grader that is new counts as a flip where it fails. */
function findFlips(before: TrialRecord, after: TrialRecord, item: PlannedCase): Regraded['flips'] {
  const earlier = [...standingGrades(before, item), ...before.grades];
  return after.grades.flatMap(({ name, pass }) => {
    const from = earlier.find((grade) => grade.name === name)?.pass ?? null;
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

/** Brings each trial in the journal up to today's graders. One that cannot be becomes an error, and keeps its reply. */
export async function regradeJournal(
  suite: Suite,
  cases: PlannedCase[],
  journal: TrialStore,
  session: Session,
  { concurrency, paid }: { concurrency: number; paid: Map<string, Grade[]> },
): Promise<Regraded> {
  const redact = redactor(suite);
  const read = (name: { id: string; trial: number }) => JSON.parse(journal.readLine(name) ?? '{}') as TrialRecord;
  const reasons = new Map<string, string>();
  const giveUp = (stored: TrialRecord, item: PlannedCase, reason: string) => {
    const standing = standingGrades(stored, item).map(({ name }) => name);
    const grades = stored.grades.map((grade) =>
      standing.includes(grade.name) ? grade : { name: grade.name, pass: null },
    );
    journal.add({ ...stored, status: 'error', error: `not graded again: ${reason}`, grades });
    reasons.set(item.id, reason);
  };

  const byCase = groupBy(journal.trials, ({ id }) => id);
  const open = new Map<string, { item: PlannedCase; trial: number; flips?: Regraded['flips'] }>();
  for (const item of cases) {
    const trials = byCase.get(item.id) ?? [];
    for (let trial = 1; trial <= item.planned; trial++) {
      const name = { id: item.id, trial };
      const blank = {
        schemaVersion: 1,
        ...name,
        planned: true,
        status: 'error',
        tokens: null,
        cost: null,
        seconds: 0,
      } as const;
      if (!journal.has(name)) giveUp({ ...blank, grades: [], given: item.given }, item, NO_REPLY);
    }
    for (const stored of trials.map(read)) {
      const obstacle = findObstacle(stored, item);
      if (obstacle) giveUp(stored, item, obstacle);
      else if (canRegrade(stored, item)) open.set(trialKey(stored), { item, trial: stored.trial });
    }
  }
  await runInLanes([...open.values()], concurrency, session.stopper, async (job) => {
    const { item, trial } = job;
    const stored = read({ id: item.id, trial });
    if (!canRegrade(stored, item)) return;
    const outcome = await regradeTrial(suite, item, stored, session.createContext(), paid.get(replyKey(stored)));
    const record = redacted({ ...stored, ...outcome, ...stampGrading(item) }, redact);
    journal.add(record);
    job.flips = findFlips(stored, record, item);
  });
  for (const { item, trial, flips } of open.values())
    if (!flips)
      giveUp(read({ id: item.id, trial }), item, 'it was stopped first. Run the same command again to go on.');
  return {
    flips: [...open.values()].flatMap(({ flips = [] }) => flips),
    notRedone: Array.from(reasons, ([id, reason]) => ({ id, reason })),
  };
}
