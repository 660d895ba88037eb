import { ConfigError } from '../io/errors.js';
import { completed, type JournalHead, type Trial, type TrialRecord } from '../schema/trial.js';
import { type Journal, readHead, readJournal, trialKey } from './journal.js';

/** Refuses a journal whose trials are of something else. Gives whether the agent or the working tree has changed since. */
export function checkResumable(folder: string, now: JournalHead): boolean {
  const then = readHead(folder);
  for (const key of ['suite', 'dataset', 'commit'] as const) {
    if (then[key] === now[key]) continue;
    const shown = (head: JournalHead) => (key === 'suite' ? head.suite : (head[key]?.slice(0, 12) ?? 'none'));
    throw new ConfigError(
      `this run is of another ${key} (${shown(then)}, and now it is ${shown(now)}), so its trials say nothing of this one. Run without \`--resume\`.`,
      { file: folder },
    );
  }
  return then.agent !== now.agent || then.uncommitted !== now.uncommitted;
}

const decided = ({ status, grades }: Pick<Trial, 'status' | 'grades'>): number =>
  status === 'error' ? 0 : grades.some(({ pass }) => pass === null) ? 1 : 2;

/**
 * Copies earlier trials into the journal, one for each trial number. The first verdict stands, so running again can
 * never trade a failure for a pass. `adopt` may change a trial or turn it down.
 */
export async function carryOver(
  folders: string[],
  journal: Journal,
  adopt: (trial: TrialRecord) => TrialRecord | undefined,
): Promise<void> {
  const best = new Map<string, { rank: number; position: number }>();
  const pass = async (visit: (trial: TrialRecord, position: number) => void) => {
    let position = 0;
    for (const folder of folders) for await (const trial of readJournal(folder)) visit(trial, position++);
  };
  await pass((trial, position) => {
    const [rank, held] = [decided(trial), best.get(trialKey(trial))];
    if (!held || rank > held.rank || rank + held.rank === 0) best.set(trialKey(trial), { rank, position });
  });
  await pass((trial, position) => {
    const adopted = best.get(trialKey(trial))?.position === position && adopt(trial);
    if (adopted) journal.add(adopted);
  });
}

/** The carried trials that count as done. The gate asks for the others again, if it still wants them. */
export function settled(trials: Trial[]): Trial[] {
  // Crashes with nothing beside them tell of a broken setup, such as a missing key, and not of the agent.
  if (!trials.some(completed)) return [];
  const lastGraded = new Map<string, number>();
  for (const { id, trial, status } of trials)
    if (status !== 'error') lastGraded.set(id, Math.max(trial, lastGraded.get(id) ?? 0));
  // An extra trial that a later one has made up for stays as it is: another try would be a second chance to clear the case.
  return trials.filter(
    ({ id, trial, status, planned }) => status !== 'error' || (!planned && trial < (lastGraded.get(id) ?? 0)),
  );
}
