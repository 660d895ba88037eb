import { format1CaseHash } from '../../baseline/format-1.js';
import { checkGraders } from '../../graders/check-graders.js';
import { groupBy } from '../../io/json.js';
import { isCurrent } from '../../run/grade/regrade.js';
import { Journal } from '../../run/journal/journal.js';
import { carryOver } from '../../run/journal/resume.js';
import { withheld } from '../../run/journal/stored-trial.js';
import { JournalSource, readPaidGrades } from '../../run/sources/journal-source.js';
import type { Case, PlannedCase } from '../../schema/case.js';
import type { CaseResult } from '../../schema/results.js';
import type { Trial, TrialRecord } from '../../schema/trial.js';
import { isHidden } from '../plan/options.js';
import type { PlannedRun } from '../plan/plan-run.js';
import type { StoredRun } from '../stored/run-folder.js';
import { type Opening, type OpenRun, startSession } from './opening.js';

/** Older journals do not say how, or for which input, each trial was graded. The results beside them do. */
function createStamper(results: CaseResult[], cases: Case[]): (trial: TrialRecord) => TrialRecord {
  const then = new Map(results.map((each) => [each.id, each]));
  const now = new Map(cases.map((each) => [each.id, each]));
  return (trial) => {
    const result = then.get(trial.id);
    const item = now.get(trial.id);
    if (trial.given || !item) return trial;
    if (trial.hash) return { ...trial, given: trial.hash === item.hash ? item.given : result?.given };
    if (result?.hash !== format1CaseHash(item)) return trial;
    const keys = result.graders.map(
      ({ name, key }) => [name, item.graders.find((each) => each.format1Key === key)?.key ?? key] as const,
    );
    return { ...trial, hash: item.hash, given: item.given, graders: Object.fromEntries(keys) };
  };
}

/** Each case plans as many trials as it did when the replies were given. */
function planAsStored(cases: PlannedCase[], trials: Trial[]): PlannedCase[] {
  const byCase = groupBy(
    trials.filter(({ planned }) => planned),
    ({ id }) => id,
  );
  return cases.map((item) => {
    const numbers = byCase.get(item.id)?.map(({ trial }) => trial);
    return numbers ? { ...item, planned: Math.max(...numbers) } : item;
  });
}

/** Opens a run whose replies come from a stored run's journal, which is copied to `out`. No agent is opened. */
export async function openStored(
  run: PlannedRun,
  stored: StoredRun,
  out: string,
  opening: Opening,
): Promise<OpenRun<JournalSource>> {
  const { project, options, selection, head } = run;
  const { suite } = project;
  const session = startSession(run, opening);
  const graders = selection.cases.flatMap((item) => item.graders);
  await checkGraders(graders, suite, session.createContext());
  const selected = new Map(selection.cases.map((item) => [item.id, item]));
  const paid = await readPaidGrades(out, selected);
  const journal = opening.keep(new Journal(out, head));
  const stamp = createStamper(stored.results?.cases ?? [], suite.cases);
  await carryOver([stored.folder], journal, (trial) => {
    const item = selected.get(trial.id);
    const record = stamp(trial);
    return {
      record: item && isHidden(item, options) ? withheld(record) : record,
      use: item !== undefined,
      planned: trial.planned,
      current: item !== undefined && isCurrent(record, item),
    };
  });
  journal.begin();
  const cases = planAsStored(selection.cases, journal.trials);
  const source = new JournalSource({ suite, session, cases, journal, paid });
  return { ...run, selection: { ...selection, cases }, session, journal, source };
}
