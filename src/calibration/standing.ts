import { errorMessage, shownPath } from '../io/errors.js';
import { groupBy } from '../io/json.js';
import { count } from '../io/text.js';
import {
  CALIBRATION_FILE,
  countAnswers,
  type JudgeAgreement,
  LOWEST_KAPPA,
  nameJudges,
  type SavedJudge,
} from '../schema/calibration.js';
import type { Grader } from '../schema/case.js';
import type { Suite } from '../schema/suite.js';
import { isGated, type Thresholds } from '../schema/thresholds.js';
import { over } from '../stats/statistics.js';
import { measureAgreement } from './agreement.js';
import { hashJudge, isEditedByHand, readCalibration } from './saved.js';

// What a saved calibration says of the judges that the suite has now.

export interface CalibratedProject {
  suite: Suite;
  thresholds: Thresholds;
  calibrationFile: string;
}

export interface Standing {
  /** Absent where the file, or this judge's entry, cannot be used. */
  figures?: JudgeAgreement;
  warning?: string;
}

type JudgeInCase = Grader & { case: string };

/** The judges of the cases that run, by name. */
export const listJudges = ({ cases }: Suite): Map<string, JudgeInCase[]> =>
  groupBy(
    cases.flatMap(({ id, graders }) => graders.flatMap((grader) => (grader.judged ? { ...grader, case: id } : []))),
    ({ name }) => name,
  );

/** Cases come and go, each with a rubric of its own. That is no change, as long as something that was measured is left. */
function hasChanged({ definitions }: SavedJudge, judges: Map<string, JudgeInCase[]>, suite: Suite): boolean {
  const found = definitions.flatMap(({ grader, case: id, hash }) => {
    const named = judges.get(grader) ?? [];
    const same = (each: Grader) => hashJudge(each, suite) === hash;
    const inCase = named.find((each) => each.case === id);
    if (inCase) return same(inCase);
    return named.some(same) || (id === undefined ? false : []);
  });
  return !found.length || found.includes(false);
}

export function assessJudge(saved: SavedJudge, { suite, thresholds }: CalibratedProject): Standing {
  const { graders, date, confusion } = saved;
  const name = nameJudges(saved);
  const again = 'Run `calibrate --save` on your labels again.';
  if (isEditedByHand(saved))
    return { warning: `The figures of ${name} in ${CALIBRATION_FILE} were edited by hand, and are not used. ${again}` };
  const judges = listJudges(suite);
  if (!graders.every((grader) => judges.has(grader)))
    return { warning: `${CALIBRATION_FILE} has figures for ${name}, but the suite has no such judge now. ${again}` };
  const changed = hasChanged(saved, judges, suite);
  const figures = { graders, date, changed, ...measureAgreement(confusion) };
  const gates = graders.some(
    (grader) => isGated(thresholds, grader) || judges.get(grader)?.some(({ required }) => required),
  );
  const { kappa } = figures;
  const weak = kappa !== null && over(LOWEST_KAPPA, kappa);
  if (!gates || !(weak || changed)) return { figures };
  const measured = `${kappa === null ? 'no kappa' : `a kappa of ${kappa.toFixed(2)}`} on ${count(countAnswers(confusion), 'labelled answer')}`;
  const warning = changed
    ? `The judge ${name} has changed since it was calibrated on ${date}, when it had ${measured}. ${again}`
    : `The judge ${name} can decide the verdict, but has ${measured}, which is under ${LOWEST_KAPPA}. Improve its rubric or model, or stop gating on it.`;
  return { figures, warning };
}

/** A file that cannot be read costs the figures and nothing else, so it gives a warning and no error. */
export function assessCalibration(project: CalibratedProject): Standing[] {
  try {
    return readCalibration(project.calibrationFile).map((saved) => assessJudge(saved, project));
  } catch (error) {
    const fix = `Restore ${shownPath(project.calibrationFile)} from git, or delete it and run \`calibrate --save\`.`;
    return [{ warning: `No judge’s agreement is known: ${errorMessage(error).replace(/\.$/, '')}. ${fix}` }];
  }
}
