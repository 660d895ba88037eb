import { measureAgreement } from '../../calibration/agreement.js';
import { isEditedByHand, parseCalibration, readCalibration } from '../../calibration/saved.js';
import { assessJudge, listJudges } from '../../calibration/standing.js';
import { errorMessage } from '../../io/errors.js';
import { canonical } from '../../io/json.js';
import { pathFrom } from '../../io/paths.js';
import { count } from '../../io/text.js';
import { CALIBRATION_FILE, countAnswers, nameJudges, type SavedJudge } from '../../schema/calibration.js';
import type { Finding } from '../../schema/results.js';
import type { Project } from './project.js';

// A pull request is reported with its own calibration.json, so all that it does to that file is said.

type Change = { weakened: string } | { note: string };

function describe({ confusion }: SavedJudge): string {
  const { kappa } = measureAgreement(confusion);
  return `${kappa === null ? 'no kappa' : `kappa ${kappa.toFixed(2)}`} on ${count(countAnswers(confusion), 'answer')}`;
}

function compareEntries(base: SavedJudge, own: SavedJudge | undefined, project: Project): Change[] {
  if (canonical(base) === canonical(own)) return [];
  const name = nameJudges(base);
  const { figures, warning } = assessJudge(base, project);
  const hidden = warning ? ` The base branch’s would have warned: ${warning}` : '';
  if (!own) return [{ weakened: `This change drops the calibration of ${name} (${describe(base)}).${hidden}` }];
  if (isEditedByHand(own)) return [{ weakened: `This change edits the calibration of ${name} by hand.${hidden}` }];
  const move = `from ${describe(base)} to ${describe(own)}`;
  return warning && figures?.changed === false && !assessJudge(own, project).warning
    ? [{ weakened: `This change takes ${name} ${move}, with no change to the judge.${hidden}` }]
    : [{ note: `This change calibrates ${name} again, ${move}.` }];
}

function readOwn({ calibrationFile }: Project): SavedJudge[] {
  try {
    return readCalibration(calibrationFile);
  } catch {
    // The run warns of the broken file. Here it counts as dropping every judge.
    return [];
  }
}

async function listChanges(project: Project, readBase: (path: string) => Promise<string | undefined>) {
  const { suite, calibrationFile } = project;
  try {
    const text = await readBase(pathFrom(suite.root, calibrationFile));
    const own = new Map(readOwn(project).map((judge) => [nameJudges(judge), judge]));
    const base = text === undefined ? [] : parseCalibration(text, calibrationFile);
    return base.flatMap((judge) => compareEntries(judge, own.get(nameJudges(judge)), project));
  } catch (error) {
    const weakened = `The base branch’s ${CALIBRATION_FILE} could not be read, so what this change does to it is not known: ${errorMessage(error)}`;
    return [{ weakened }];
  }
}

/** `readBase` gives a file of the base branch, or nothing if it is surely not there. */
export async function calibrationChanges(
  project: Project,
  readBase: (path: string) => Promise<string | undefined>,
): Promise<{ findings: Finding[]; notes: string[] }> {
  const changes: Change[] = listJudges(project.suite).size ? await listChanges(project, readBase) : [];
  return {
    findings: changes.flatMap((change): Finding[] =>
      'weakened' in change
        ? [{ rule: 'weakened', level: 'warn', subject: 'calibration', message: change.weakened }]
        : [],
    ),
    notes: changes.flatMap((change) => ('note' in change ? change.note : [])),
  };
}
