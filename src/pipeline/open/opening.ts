import type { TrialStore } from '../../run/journal/journal.js';
import { openSession, type Session } from '../../run/session/session.js';
import type { Source } from '../../run/sources/source.js';
import type { Watcher } from '../job.js';
import type { PlannedRun } from '../plan/plan-run.js';

export interface Closable {
  close: () => void;
}

/** A run whose trials can be asked for. */
export interface OpenRun<Replies extends Source = Source> extends PlannedRun {
  /** The same for all the runs of a command, so that they share one budget. */
  session: Session;
  journal: TrialStore;
  source: Replies;
}

/** What the runs of one command are opened with. */
export interface Opening {
  watcher: Watcher;
  /** Has a thing closed once the report is written. */
  keep: <Thing extends Closable | undefined>(thing: Thing) => Thing;
}

/** What is to be closed is added to `opened`. */
export const startOpening = (watcher: Watcher, opened: Closable[]): Opening => ({
  watcher,
  keep(thing) {
    if (thing) opened.push(thing);
    return thing;
  },
});

export const startSession = ({ project, selection }: PlannedRun, { watcher, keep }: Opening): Session =>
  keep(openSession(project.suite, watcher.signal, selection.caps, selection.concurrency));
