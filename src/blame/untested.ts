import type { Change } from '../changes/change.js';
import type { Experiments } from './experiments.js';

const MAX_NEW_CASES = 10;
export const TRIALS_WITHOUT_CHANGES = 3;

export interface NewCase {
  id: string;
  changes?: Change[];
}

/** Gives the new cases that always pass with all their changes undone. One with a change that stays in place proves nothing. */
export function* findUntested(cases: NewCase[]): Experiments<string[]> {
  const chosen = cases
    .flatMap(({ id, changes }) =>
      !changes || changes.some(({ cannotUndo }) => cannotUndo) ? [] : { id, undo: changes.map((change) => change.id) },
    )
    .slice(0, MAX_NEW_CASES);
  if (!chosen.length) return [];
  const { tried } = yield chosen.flatMap((wanted) => Array.from({ length: TRIALS_WITHOUT_CHANGES }, () => wanted));
  return chosen.flatMap(({ id, undo }) => {
    const passes = tried.filter((trial) => trial.id === id && trial.passed);
    const wasUndone = undo.every((change) => passes.some(({ missed }) => !missed.includes(change)));
    return passes.length === TRIALS_WITHOUT_CHANGES && wasUndone ? id : [];
  });
}
