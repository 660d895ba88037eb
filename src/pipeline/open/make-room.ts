import { mkdirSync, renameSync } from 'node:fs';
import { shownPath } from '../../io/errors.js';
import { isUnfinished, nameAsideFolder, setAside } from '../../run/journal/journal.js';
import type { Watcher } from '../job.js';
import type { PlannedRun } from '../plan/plan-run.js';
import { type PlannedVariant, variantFolder } from '../plan/plan-variants.js';
import { resumeCommand, whyNotResumable } from '../plan/resumable.js';
import { findSavedControl, removeOutputs } from '../stored/run-folder.js';

// Trials that were paid for are never overwritten while their run is unfinished. They are moved aside.

const isAmong = (folders: string[], out: string): boolean =>
  folders.some((folder) => shownPath(folder) === shownPath(out));

/** Says where the trials went, and suggests a command only where it would resume them. */
function describeAside(folder: string, obstacle: string | undefined, run: Parameters<typeof resumeCommand>[1]): string {
  const ended = `The last ${run.command === 'compare' ? 'comparison' : 'run'} here did not finish or ended in an error`;
  return obstacle
    ? `${ended}, so its trials were moved to ${shownPath(folder)}. This one cannot resume it, because it ${obstacle}.`
    : `${ended}, so its trials were moved aside. To go on with it: ${resumeCommand(shownPath(folder), run)}`;
}

export function makeRoomForRun({ project, options, head }: PlannedRun, { say }: Watcher): void {
  const { command, out, files, resume } = options;
  const aside = out === undefined || isAmong(resume.folders, out) ? undefined : setAside(out);
  if (!aside) return;
  const obstacle = whyNotResumable(aside, head, project.suite);
  const saved = obstacle || command !== 'run' ? undefined : findSavedControl(aside);
  say?.(describeAside(aside, obstacle, { ...files, command, control: saved ?? options.control.path }));
}

/** An unfinished comparison is moved as a whole, so that it can still be resumed. */
export function makeRoomForVariants(
  variants: PlannedVariant[],
  { suite, out, resumed }: { suite: string; out: string; resumed: string[] },
  { say }: Watcher,
): void {
  const unfinished = isAmong(resumed, out) ? [] : variants.filter(({ folder }) => isUnfinished(folder));
  if (unfinished.length) {
    const obstacle = unfinished
      .map(({ folder, head, project }) => whyNotResumable(folder, head, project.suite))
      .find(Boolean);
    const aside = nameAsideFolder(out);
    mkdirSync(aside);
    renameSync(variantFolder(out, ''), variantFolder(aside, ''));
    say?.(describeAside(aside, obstacle, { command: 'compare', suite }));
  }
  for (const { folder } of variants) {
    mkdirSync(folder, { recursive: true });
    removeOutputs(folder);
  }
}
