import { completed, type Trial, type TrialRecord } from '../../schema/trial.js';
import { readJournal, trialKey, type TrialStore } from './journal.js';

const decided = ({ status, grades }: Pick<Trial, 'status' | 'grades'>): number =>
  status === 'error' ? 0 : grades.some(({ pass }) => pass === null) ? 1 : 2;

/** How a resumed run takes an earlier trial. */
export interface Adoption {
  /** The trial as the new journal is to have it. */
  record: TrialRecord;
  /** A trial that this run does not use is still kept. */
  use: boolean;
  planned: boolean;
  /** It was graded by today's graders. */
  current: boolean;
}

/**
 * Copies earlier trials into the journal, one for each trial number. The first verdict stands, so running again can
 * never trade a failure for a pass.
 */
export async function carryOver(
  folders: string[],
  journal: TrialStore,
  adopt: (trial: TrialRecord) => Adoption,
): Promise<void> {
  const best = new Map<string, { rank: number; position: number }>();
  const pass = async (visit: (adoption: Adoption, key: string, position: number) => void) => {
    let position = 0;
    for (const folder of folders)
      for await (const trial of readJournal(folder)) {
        const adoption = adopt(trial);
        visit(adoption, `${adoption.use} ${trialKey(trial)}`, position++);
      }
  };
  await pass(({ record, current }, key, position) => {
    const rank = decided(record) + (current ? 3 : 0);
    const rival = best.get(key);
    // Of several errors the last is kept, as it has counted what the others cost.
    if (!rival || rank > rival.rank || (rank === rival.rank && record.status === 'error'))
      best.set(key, { rank, position });
  });
  await pass(({ record, use, planned }, key, position) => {
    if (best.get(key)?.position !== position) return;
    if (use) journal.add(record, planned);
    else journal.keep(record);
  });
}

/** The carried trials that count as done. The gate asks for the others again, if it still wants them. */
export function settled(trials: Trial[], othersAnswered: boolean): Trial[] {
  // Crashes with nothing beside them tell of a broken setup, such as a missing key, and not of the agent.
  if (!othersAnswered && !trials.some(completed)) return [];
  const lastGraded = new Map<string, number>();
  for (const { id, trial, status } of trials)
    if (status !== 'error') lastGraded.set(id, Math.max(trial, lastGraded.get(id) ?? 0));
  // An extra trial that a later one has made up for stays as it is: another try would be a second chance to clear the case.
  return trials.filter(
    ({ id, trial, status, planned }) => status !== 'error' || (!planned && trial < (lastGraded.get(id) ?? 0)),
  );
}
