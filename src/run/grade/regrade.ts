import { findOverhead } from '../../calls/cost.js';
import { decideStatus } from '../../graders/grade-reply.js';
import { graderTypes } from '../../graders/types.js';
import { canonical, own } from '../../io/json.js';
import { REDACTED } from '../../io/secret-names.js';
import type { Case, Grader } from '../../schema/case.js';
import type { Reply } from '../../schema/reply.js';
import type { Suite } from '../../schema/suite.js';
import { crashed, type Grade, type TrialOutcome, type TrialRecord } from '../../schema/trial.js';
import { gradeTrial } from './grade-trial.js';
import type { TrialContext } from '../session/session.js';

// A reply that was paid for is graded again, and the agent is not called, wherever the stored reply is enough.

/** What a trial is graded by. The journal keeps it with the trial. */
export const stampGrading = ({ hash, given, graders }: Case): Pick<TrialRecord, 'hash' | 'given' | 'graders'> => ({
  hash,
  given,
  graders: Object.fromEntries(graders.map(({ name, key }) => [name, key])),
});

/** The stored verdicts that still stand: those of graders that have not changed, on a case that has not. */
export function standingGrades({ hash, graders: keys, grades }: TrialRecord, item: Case): Grade[] {
  if (hash !== item.hash) return [];
  return item.graders.flatMap(({ name, key }) => {
    // A grader that was only renamed keeps its verdict.
    const same = grades.filter((grade) => grade.pass !== null && own(keys, grade.name) === key);
    const grade = same.find((each) => each.name === name) ?? same[0];
    return grade ? { ...grade, name } : [];
  });
}

/** Whether a stored trial's grades and status are what today's case and graders would give. */
export function isCurrent(stored: TrialRecord, item: Case): boolean {
  // No grader had a say in a trial that ended without a reply.
  if (!stored.grades.length || (crashed(stored) && stored.reply?.finished !== false)) return true;
  const { hash, graders } = stampGrading(item);
  return (
    stored.hash === hash &&
    canonical(stored.graders) === canonical(graders) &&
    stored.status === decideStatus(stored.grades, item.graders).status
  );
}

/** False for a reply that must not be graded as a whole: a conversation whose simulated user was unfaithful, or that was broken off. */
const isValid = ({ unfaithful, simulator, reply }: TrialRecord): boolean =>
  !unfaithful &&
  !simulator?.failed &&
  (!reply?.turns?.some(({ finished }) => finished === false) || reply.finished === false);

/** A custom grader may look at the workspace, which is gone, and a check for a leaked secret would not see a redacted one. */
const isEnoughFor = ({ reply, diff }: TrialRecord, { type, judged }: Grader): boolean =>
  judged ||
  !(graderTypes[type]?.live || (type === 'custom' && diff !== undefined) || JSON.stringify(reply).includes(REDACTED));

/** Whether a trial is a whole conversation whose review failed, and which need not be run again. */
export function awaitsReview(stored: TrialRecord, item: Case): stored is TrialRecord & { reply: Reply } {
  const { reply, status, endedBy, unfaithful, simulator } = stored;
  return (
    Boolean(reply && status === 'error' && endedBy && !unfaithful && simulator?.failed) &&
    item.graders.every((grader) => isEnoughFor(stored, grader))
  );
}

/** Whether grading the stored reply again could give the trial the verdicts that it lacks. */
export function canRegrade(stored: TrialRecord, item: Case): stored is TrialRecord & { reply: Reply } {
  const { reply, grades } = stored;
  if (!reply || !grades.length || !isValid(stored)) return false;
  const standing = new Set(standingGrades(stored, item).map(({ name }) => name));
  const open = item.graders.filter(({ name }) => !standing.has(name));
  const possible = (grader: Grader) => isEnoughFor(stored, grader);
  if (!isCurrent(stored, item)) return open.every(possible);
  // Any other grader would find the same evidence missing again.
  return (
    !crashed(stored) &&
    open.length > 0 &&
    open.every((grader) => possible(grader) && (grader.judged || grader.type === 'custom'))
  );
}

export async function regradeTrial(
  suite: Suite,
  item: Case,
  stored: TrialRecord & { reply: Reply },
  context: TrialContext,
  alsoKept: Grade[] = [],
): Promise<TrialOutcome> {
  if (stored.overhead) context.carried.push(stored.overhead);
  const grades = await gradeTrial(suite, item, stored, context, {
    kept: [...standingGrades(stored, item), ...alsoKept],
  });
  return {
    ...stored,
    error: undefined,
    ...decideStatus(grades, item.graders),
    grades,
    overhead: findOverhead(context),
  };
}
